#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/crowds.hpp"

#include <mazelib/navigate/shortest_path.hpp>

#include <chrono>

namespace crowd_test {

using namespace support;

using AnyMaze = Maze<AnyGrid>;

template <class Time>
concept CanAdvanceBy =
    requires(Crowd crowd, AnyMaze maze, Time time) { crowd.advance(maze, time); };
static_assert(CanAdvanceBy<double> && CanAdvanceBy<float> && CanAdvanceBy<TimeSpan> &&
              CanAdvanceBy<std::chrono::milliseconds> && !CanAdvanceBy<int>);

// Adds agents that do not touch, in the cells nearest to a field's goal.
std::vector<AgentId> gather(Crowd& crowd, const AnyMaze& maze, const FlowField& field,
                            std::size_t count, std::size_t cells, Random& random) {
  std::vector<AgentId> ids;
  while (ids.size() < count) {
    const Cell cell = field.cells()[random.below(static_cast<Cell>(cells))];
    const Position at = random_spot(maze, cell, random);
    if (crowd.within(maze, at, 0.3).empty()) ids.push_back(crowd.add(at));
  }
  return ids;
}

bool settles(Crowd& crowd, const AnyMaze& maze, const FlowField& field = {}) {
  CrowdRecord record{maze};
  const bool rests = run_until([&](double seconds) { crowd.advance(maze, field, seconds); },
                               [&] { return record.note(crowd), is_at_rest(crowd); });
  return rests && record.in_wall < 0.001;
}

AnyMaze open_maze(GridShape shape, int width, int height) {
  return random_walls(AnyGrid{shape, width, height}, 0, 1000);
}

TEST_CASE("on every shape a crowd arrives, keeps apart and off the walls, and stands still") {
  Random random{18};
  for (const AnyGrid& grid : crowd_grids())
    for (const bool is_sent : {false, true}) {
      INFO(describe(grid) << (is_sent ? ", sent" : ""));
      const AnyMaze maze = with_loops(grid, random.next(), is_sent ? 300 : 0);
      const Position goal = position_of(grid, random_cell(grid, random));
      const FlowField field{maze, goal.cell};
      Crowd crowd;
      for (const AgentId id : gather(crowd, maze, field, 24, field.cells().size(), random))
        if (is_sent) REQUIRE(crowd.send(maze, id, goal));
      const auto step = [&](double seconds) {
        is_sent ? crowd.advance(maze, seconds) : crowd.advance(maze, field, seconds);
      };
      CrowdRecord record{maze};
      REQUIRE(run_until(step, [&] { return record.note(crowd), is_at_rest(crowd); }));
      CHECK(record.in_wall < 0.001);
      CHECK(record.overlap < 0.45);
      for (const AgentId id : crowd) CHECK(field.distance(crowd.position(id).cell) <= 6);

      const Crowd rested = crowd;
      step(1.0);
      CrowdRecord at_rest{maze};
      for (const AgentId id : crowd) {
        at_rest.note(crowd);
        CHECK(crowd.position(id) == rested.position(id));
      }
      CHECK(at_rest.overlap < 0.05);
    }
}

TEST_CASE("on every shape two streams pass each other, and each agent gets to its goal") {
  Random random{19};
  for (const AnyGrid& grid : crowd_grids()) {
    INFO(describe(grid));
    const AnyMaze maze = generate(grid, random.next());
    const FlowField here{maze, FlowField{maze, 0}.cells().back()};
    const FlowField there{maze, here.cells().back()};
    Crowd crowd;
    for (const FlowField* home : {&here, &there})
      for (const AgentId id : gather(crowd, maze, *home, 10, 4, random))
        crowd.send(maze, id, position_of(grid, (home == &here ? there : here).cells()[0]));
    CrowdRecord record{maze};
    CHECK(run_until([&](double seconds) { crowd.advance(maze, seconds); },
                    [&] {
                      record.note(crowd);
                      for (const AgentId id : crowd)
                        if ((id.index < 10 ? there : here).distance(crowd.position(id).cell) == 0)
                          crowd.remove(id);
                      return crowd.size() == 0;
                    }));
    CHECK(record.in_wall < 0.001);
    CHECK(record.overlap < 0.5);
  }
}

TEST_CASE("two streams of a hundred pass in a perfect maze, and hardly overlap") {
  const AnyMaze maze = generate(AnyGrid{GridShape::rect, 8, 8}, 1);
  const FlowField ends[] = {
      {maze, FlowField{maze, 0}.cells().back()},
      {maze, FlowField{maze, FlowField{maze, 0}.cells().back()}.cells().back()}};
  Random random{25};
  Crowd crowd;
  for (const unsigned side : {0U, 1U})
    for (const AgentId id : gather(crowd, maze, ends[side], 100, 30, random))
      crowd.send(maze, id, position_of(maze.topology(), ends[1 - side].cells()[0]));
  double nearest = 1;
  CHECK(run_until([&](double seconds) { crowd.advance(maze, seconds); },
                  [&] {
                    for (const AgentId id : crowd) {
                      const Position at = crowd.position(id);
                      for (const AgentId other : crowd.within(maze, at, 0.3))
                        if (other != id)
                          nearest =
                              std::min(nearest, length(crowd.position(other).point - at.point));
                      if (ends[id.index < 100].distance(at.cell) == 0) crowd.remove(id);
                    }
                    return crowd.size() == 0;
                  }));
  CHECK(nearest > 0.6 * 0.3);
}

TEST_CASE("squads that want the same ground come to rest too") {
  Random random{23};
  for (const GridShape shape : {GridShape::rect, GridShape::hex, GridShape::triangle}) {
    const AnyMaze maze = with_loops(AnyGrid{shape, 5, 4}, random.next(), 400);
    const FlowField field{maze, 7};
    Crowd crowd;
    for (const AgentId id : gather(crowd, maze, field, 24, 20, random))
      crowd.send(maze, id, random_spot(maze, field.cells()[id.index % 2], random));
    CHECK(settles(crowd, maze));
    for (const AgentId id : crowd) CHECK(field.distance(crowd.position(id).cell) <= 4);
  }
}

TEST_CASE("two who fill a corridor squeeze past, and one who rests there makes way") {
  const AnyMaze maze = open_maze(GridShape::rect, 7, 1);
  const auto at = [&](Cell cell) { return position_of(maze.topology(), cell); };
  Crowd crowd;
  const Cell errands[][2] = {{0, 6}, {6, 0}, {4, 4}};
  for (const auto& [from, to] : errands)
    crowd.send(maze, crowd.add(at(from), {.radius = 0.45}), at(to));
  REQUIRE(settles(crowd, maze));
  for (const AgentId id : crowd) CHECK(crowd.position(id).cell == errands[id.index][1]);
}

TEST_CASE("no time step takes an agent into a wall, or faster than its speed") {
  Random random{20};
  for (const AnyGrid& grid : crowd_grids()) {
    const AnyMaze maze = with_loops(grid, random.next(), 200);
    const FlowField field{maze, 0};
    Crowd crowd;
    for (const double radius : {0.01, 0.1, 0.2, 0.28})
      crowd.add(random_spot(maze, random_cell(grid, random), random, radius), {.radius = radius});
    const AgentId ship = crowd.add(position_of(grid, 0), {.radius = 0.2, .speed = 20});
    CrowdRecord record{maze};
    for (const double seconds : {0.001, 0.02, 0.1, 0.7, 0.05, 0.3, 0.01, 2.0}) {
      crowd.steer(ship, unit_vector(random.below(63) / 10.0) * 1000);
      crowd.advance(maze, field, seconds);
      for (int turn = 0; turn < 4; ++turn) record.note(crowd);
      CHECK(length(crowd.velocity(ship)) < 21);
    }
    CHECK(record.in_wall < 0.001);
  }
}

TEST_CASE("an agent cuts corners, in a smooth curve") {
  const AnyMaze maze = generate(AnyGrid{GridShape::rect, 8, 8}, 3);
  const FlowField field{maze, 63};
  Crowd crowd;
  const AgentId id = crowd.add(position_of(maze.topology(), 0), {.radius = 0.15, .speed = 3});
  double way = 0;
  Vec2 last;
  while (!crowd.arrived(id) && way < 100) {
    crowd.advance(maze, field, 1 / 60.0);
    const Vec2 velocity = crowd.velocity(id);
    if (field.distance(crowd.position(id).cell) > 0) REQUIRE(length(velocity - last) < 1.8);
    way += length(last = velocity) / 60;
  }
  CHECK(way < 0.8 * field.distance(0));
  CHECK(length(crowd.position(id).point - Vec2{7.5, 7.5}) < 0.003);
}

TEST_CASE("one that is sent across a room goes nearly straight") {
  for (const GridShape shape : {GridShape::rect, GridShape::hex, GridShape::triangle}) {
    const AnyMaze maze = open_maze(shape, 12, 10);
    const Position from = position_of(maze.topology(), 13);
    const Position to = position_of(maze.topology(), 106);
    Crowd crowd;
    const AgentId id = crowd.add(from);
    crowd.send(maze, id, to);
    crowd.advance(maze, 1.08 * length(to.point - from.point) / 3);
    CHECK(crowd.position(id).cell == to.cell);
  }
}

TEST_CASE("one that is too large for a passage goes round, on a field too") {
  // A wall down the middle has a gap of one cell in row 1, and one of two at the bottom.
  AnyMaze maze = open_maze(GridShape::rect, 6, 7);
  const AnyGrid& grid = maze.topology();
  for (const int y : {0, 2, 3, 4}) maze.close(grid.cell(2, y), to_direction(0));
  const Position goal = position_of(grid, grid.cell(4, 1));
  const FlowField field{maze, goal.cell};
  for (const double radius : {0.3, 0.55, 0.9})
    for (const int order : {0, 1, 2}) {
      INFO(radius << ", order " << order);
      Crowd crowd;
      const AgentId id = crowd.add(position_of(grid, grid.cell(1, 1)), {.radius = radius});
      if (order == 1) REQUIRE(crowd.send(maze, id, goal));
      if (order == 2) crowd.follow(maze, id, shortest_path(maze, grid.cell(1, 1), goal.cell));
      double lowest = 0;
      CrowdRecord record{maze};
      REQUIRE(run_until([&](double seconds) { crowd.advance(maze, field, seconds); },
                        [&] {
                          record.note(crowd);
                          lowest = std::max(lowest, crowd.position(id).point.y);
                          return crowd.arrived(id);
                        }));
      CHECK(crowd.position(id).cell == goal.cell);
      CHECK((lowest > 5) == (radius > 0.5));
      CHECK(record.in_wall < 0.001);
    }
  Crowd crowd;
  CHECK_FALSE(crowd.send(maze, crowd.add(position_at(grid, {1.5, 1.5}), {.radius = 1.1}), goal));
}

TEST_CASE("a wall that shuts or opens is seen at once, though the field is stale") {
  for (const bool is_sent : {false, true}) {
    // A ring road, whose top is the short way from the left to the right.
    AnyMaze maze = open_maze(GridShape::rect, 6, 2);
    const AnyGrid& grid = maze.topology();
    for (Cell x = 1; x < 5; ++x) maze.close(x, to_direction(3));
    const FlowField field{maze, 5};
    Crowd crowd;
    const AgentId id = crowd.add(position_of(grid, 2));
    if (is_sent) crowd.send(maze, id, position_of(grid, 5));
    const auto speed_after = [&](double seconds) {
      crowd.advance(maze, field, seconds);
      crowd.advance(maze, field, 0.02);
      return crowd.velocity(id).x;
    };
    CHECK(speed_after(0.1) > 2);
    const Cell door = is_sent ? 4 : crowd.position(id).cell;
    maze.close(door, to_direction(0));
    CHECK(speed_after(0.15) < -2);
    maze.close(8, to_direction(0));
    CHECK(speed_after(0.1) == 0);
    CHECK_FALSE(crowd.arrived(id));
    maze.open(8, to_direction(0));
    CHECK(speed_after(0.15) < -2);
    Crowd the_long_way = crowd;
    CHECK(settles(the_long_way, maze, field));
    maze.open(door, to_direction(0));
    CHECK(speed_after(0.15) > 2);
  }
}

TEST_CASE("a distant wall of a large maze is seen at once by enough agents") {
  AnyMaze maze = open_maze(GridShape::rect, 20'000, 1);
  Crowd crowd;
  for (Cell cell = 0; cell < 4; ++cell)
    crowd.send(maze, crowd.add(position_of(maze.topology(), cell)),
               position_of(maze.topology(), 19'999));
  crowd.advance(maze, 0.1);
  for (const Cell door : {10'000U, 19'000U}) {
    maze.close(door, to_direction(0));
    crowd.advance(maze, 0.1);
    CHECK(crowd.velocity(*crowd.begin()).x == 0);
    maze.open(door, to_direction(0));
    for (int turn = 0; turn < 4; ++turn) crowd.advance(maze, 0.1); // one long search a step
    CHECK(crowd.velocity(*crowd.begin()).x > 1);
  }
}

TEST_CASE("a wall that shuts on an agent pushes it clear") {
  AnyMaze maze = open_maze(GridShape::rect, 2, 1);
  Crowd crowd;
  const AgentId id = crowd.add(position_at(maze.topology(), {0.95, 0.5}));
  crowd.advance(maze, 0.01);
  maze.close(0, to_direction(0));
  crowd.advance(maze, 0.01);
  CHECK(crowd.position(id).point.x == Approx(0.85));
}

TEST_CASE("a route that doubles back is followed to its end") {
  const AnyMaze maze = open_maze(GridShape::rect, 5, 1);
  Crowd crowd;
  const AgentId id = crowd.add(position_of(maze.topology(), 1));
  crowd.follow(maze, id, std::vector<Cell>{1, 2, 3, 4, 3, 2, 1, 0, 1});
  std::vector<Cell> seen{1};
  REQUIRE(run_until([&](double seconds) { crowd.advance(maze, seconds); },
                    [&] {
                      if (crowd.position(id).cell != seen.back())
                        seen.push_back(crowd.position(id).cell);
                      return crowd.arrived(id);
                    }));
  CHECK(seen == std::vector<Cell>{1, 2, 3, 4, 3, 2, 1, 0, 1});
}

TEST_CASE("a pile spreads out, rests round what stands on its goal, and follows a new field") {
  const AnyMaze maze = open_maze(GridShape::rect, 7, 7);
  const auto at = [&](Cell cell) { return position_of(maze.topology(), cell); };
  for (const double speed : {0, 3}) {
    Crowd crowd;
    for (int count = 0; count < 20; ++count) crowd.add(at(8));
    const AgentId post = crowd.add(at(24), {.radius = 0.4, .speed = speed});
    crowd.steer(post, {});
    crowd.advance(maze, FlowField{maze, 24}, 6.0);
    crowd.advance(maze, FlowField{maze, 24}, 0.1);
    CHECK(crowd.position(post) == at(24));
    CHECK(crowd.within(maze, at(24), 0.53).size() == 1);
    crowd.remove(post);
    CHECK(is_at_rest(crowd));
    CHECK(settles(crowd, maze, FlowField{maze, 48}));
    CHECK(crowd.within(maze, at(48), 2).size() == 20);
  }
}

TEST_CASE("a pile in a maze spreads round the corners") {
  const AnyMaze maze = generate(AnyGrid{GridShape::rect, 6, 6}, 1);
  Crowd crowd;
  for (int count = 0; count < 60; ++count)
    crowd.add(position_of(maze.topology(), 14), {.radius = 0.24});
  REQUIRE(settles(crowd, maze, FlowField{maze, 14}));
  CrowdRecord record{maze};
  for (int turn = 0; turn < 4; ++turn) record.note(crowd);
  CHECK(record.overlap < 0.3);
}

TEST_CASE("a small agent gets round the ends of walls on rings") {
  for (const int first : {1, 3}) {
    const AnyMaze maze = with_loops(AnyGrid{GridShape::polar, first, 3}, 2, 500);
    Crowd crowd;
    for_each_cell(maze.topology(), [&](Cell cell) {
      crowd.add(position_of(maze.topology(), cell), {.radius = 0.03, .speed = 1});
    });
    CHECK(settles(crowd, maze, FlowField{maze, maze.topology().index_count() - 1}));
  }
}

TEST_CASE("fixed agents that bar the way are walked round") {
  AnyMaze road = open_maze(GridShape::rect, 7, 3);
  for (Cell x = 1; x < 6; ++x) road.close(x, to_direction(3));
  const AnyMaze room = open_maze(GridShape::rect, 7, 3);
  const auto at = [&](Cell cell) { return position_of(room.topology(), cell); };
  for (const AnyMaze& maze : {road, room})
    for (const int order : {0, 1, 2, 3}) {
      INFO(order);
      Crowd crowd;
      const AgentId id = crowd.add(at(1));
      for (const Cell cell : {3U, 10U}) crowd.add(at(cell), {.radius = 0.45, .speed = 0});
      if (order == 1) crowd.send(maze, id, at(6));
      if (order == 2) crowd.follow(maze, id, shortest_path(maze, 1, 6));
      for (int step = 0; step < 100; ++step) {
        if (order == 3) crowd.send(maze, id, at(6));
        crowd.advance(maze, FlowField{maze, 6}, 0.1);
      }
      CHECK((crowd.arrived(id) && crowd.position(id).cell == 6));
    }
}

TEST_CASE("squads that rest behind each other walk on when those in front go") {
  const AnyMaze maze = open_maze(GridShape::hex, 8, 1);
  Random random{24};
  Crowd crowd;
  for (const AgentId id : gather(crowd, maze, FlowField{maze, 7}, 24, 8, random))
    crowd.send(maze, id, position_of(maze.topology(), id.index % 2));
  REQUIRE(settles(crowd, maze));
  for (const AgentId id : crowd)
    if (crowd.position(id).cell < 3) crowd.remove(id);
  REQUIRE(crowd.size() > 0);
  crowd.advance(maze, 6.0);
  CHECK_FALSE(crowd.within(maze, position_of(maze.topology(), 1), 0.5).empty());
}

TEST_CASE("ids stay good when others go, and a stale one names nobody") {
  const AnyGrid grid{GridShape::rect, 3, 1};
  Crowd crowd;
  const AgentId first = crowd.add(position_of(grid, 0));
  const AgentId second = crowd.add(position_of(grid, 1), {.radius = 0.2, .speed = 1});
  CHECK(crowd.remove(first));
  const AgentId third = crowd.add(position_of(grid, 2));
  CHECK((third.index == first.index && !crowd.contains(first) && !crowd.remove(first)));
  CHECK(crowd.position(second) == position_of(grid, 1));
  CHECK(crowd.options(second) == AgentOptions{0.2, 1});
  CHECK(std::vector<AgentId>(crowd.begin(), crowd.end()) == std::vector{third, second});
  crowd.clear();
  CHECK((crowd.size() == 0 && crowd.add({}) != third));
}

TEST_CASE("a warm crowd allocates nothing, and its memory does not follow the maze") {
  AnyMaze maze = with_loops(AnyGrid{GridShape::hex, 8, 8}, 1, 300);
  const FlowField field{maze, 0};
  Crowd crowd;
  crowd.reserve(40);
  crowd.advance(maze, field, 0.01);
  Random random{21};
  const auto spot = [&] { return position_of(maze.topology(), random.below(64)); };
  const auto play = [&] {
    for (int step = 0; step < 200; ++step) {
      const AgentId id = crowd.add(spot());
      if (step % 2 == 0) crowd.send(maze, id, spot());
      if (crowd.size() == 40) crowd.remove(crowd.within(maze, spot(), unlimited)[0]);
      if (step % 9 == 0) maze.close(spot().cell, to_direction(0));
      crowd.advance(maze, field, 0.03);
      crowd.remove(crowd.cast_shot(maze, spot(), {step % 20 == 0 ? 1.0 : 0.0, 0}).agent);
    }
  };
  CHECK(allocations_in(play).count == 0);

  const AnyMaze large{AnyGrid{GridShape::rect, 1000, 1000}};
  CHECK(allocations_in([&] {
          Crowd few;
          few.add(position_of(large.topology(), 500'500));
          few.advance(large, 0.1);
        }).bytes < 100'000);
}

TEST_CASE("a crowd's queries agree with a look at every agent") {
  Random random{22};
  for (const AnyGrid& grid : crowd_grids()) {
    INFO(describe(grid));
    const AnyMaze maze = with_loops(grid, random.next(), 700);
    const std::vector<Copy> copies = copies_of(grid, 1);
    const std::vector<Copy> far_copies = copies_of(grid, 4);
    const auto spot = [&] { return random_spot(maze, random_cell(grid, random), random, 0.25); };
    const auto is_foe = [](AgentId id) { return id.index % 3 != 0; };
    Crowd crowd;
    for (int round = 0; round < 60; ++round) {
      crowd.add(spot(), {.radius = 0.05 + random.below(20) / 100.0});
      if (round % 3 == 0) crowd.remove(crowd.nearest_in_sight(maze, spot()));
      if (round % 20 == 19) crowd.advance(maze, FlowField{maze, 0}, 0.1);

      const Position eye = spot();
      const double reach = random.below(1200) / 100.0 / (1 + round % 4);
      const Vec2 way = unit_vector(random.below(6283) / 1000.0);
      const auto wall = cast_ray(maze, eye, way, reach);
      std::vector<AgentId> close;
      AgentId seen;
      double seen_at = reach;
      AgentId shot;
      double shot_at = wall ? wall->distance : reach;
      for (const AgentId id : crowd) {
        const Position at = crowd.position(id);
        if (!is_foe(id) || floor_of(grid, at.cell) != floor_of(grid, eye.cell)) continue;
        if (distance_between(grid, copies, eye, at) <= reach) close.push_back(id);
        for (const Copy& copy : copies)
          if (const Vec2 line = at.point + copy.offset - eye.point;
              length(line) < seen_at && !cast_ray(maze, eye, line, length(line))) {
            seen = id;
            seen_at = length(line);
          }
        for (const Copy& copy : far_copies) {
          const Vec2 line = at.point + copy.offset - eye.point;
          const double radius = crowd.options(id).radius;
          const double entry =
              length(line) < radius
                  ? 0
                  : dot(way, line) - std::sqrt(radius * radius - std::pow(cross(way, line), 2));
          if (entry >= 0 && entry < shot_at) {
            shot = id;
            shot_at = entry;
          }
        }
      }
      const auto found = crowd.within(maze, eye, reach, is_foe);
      CHECK(std::is_permutation(found.begin(), found.end(), close.begin(), close.end()));
      CHECK(crowd.nearest_in_sight(maze, eye, reach, is_foe) == seen);
      const ShotEnd end = crowd.cast_shot(maze, eye, way * reach, is_foe);
      CHECK((end.agent == shot || shot_at == 0));
      CHECK(end.distance == Approx(shot_at).margin(1e-9));
      CHECK(end.hit == (shot || wall));
      if (shot && shot_at > 0)
        CHECK(distance_between(grid, copies, end.position, crowd.position(shot)) ==
              Approx(crowd.options(shot).radius));
    }
  }
}

// Cells of 20 by 10 that lean to the right.
struct Leaning : Adaptor<RectGrid> {
  static Vec2 lean(Vec2 point) { return {20 * point.x + 6 * point.y, 10 * point.y}; }

  [[nodiscard]] Box bounds() const { return {{}, lean(base().bounds().high)}; }
  [[nodiscard]] Vec2 centre(Cell cell) const { return lean(base().centre(cell)); }
  [[nodiscard]] Vec2 corner(CornerId id) const { return lean(base().corner(id)); }
  [[nodiscard]] Cell cell_at(Vec2 point) const {
    return base().cell_at({(point.x - 0.6 * point.y) / 20, point.y / 10});
  }

  using Adaptor::Adaptor;
};

TEST_CASE("a crowd crosses a topology of the user's own, at another scale") {
  const auto maze = generate(Leaning{RectGrid{5, 4}}, 2);
  const FlowField field{maze, 7};
  Crowd crowd;
  for (Cell cell = 0; cell < 20; ++cell)
    crowd.add(position_of(maze.topology(), cell), {.radius = 2, .speed = 40});
  REQUIRE(run_until([&](double seconds) { crowd.advance(maze, field, seconds); },
                    [&] { return is_at_rest(crowd); }));
  for (const AgentId id : crowd) CHECK(field.distance(crowd.position(id).cell) <= 3);
}

} // namespace crowd_test
