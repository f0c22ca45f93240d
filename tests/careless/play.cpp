#include "careless/values.hpp"
#include "support/catch.hpp"

#include <mazelib/draw/session_shapes.hpp>
#include <mazelib/play/autoplay.hpp>
#include <mazelib/play/bots.hpp>
#include <mazelib/play/swipes.hpp>

#include <chrono>
#include <cmath>

namespace careless::play_tests {

Aim any_aim(Random& random) {
  const Aim aims[] = {any_direction(random), static_cast<Key>(random.below(16)), any_point(random)};
  return aims[random.below(3)];
}

TimeSpan any_time(Random& random) {
  const TimeSpan times[] = {std::chrono::duration<double>{any_number(random)}, INT64_MAX,
                            INT64_MIN};
  return times[random.chance(900) ? 0 : 1 + random.below(2)];
}

// Smaller, larger, or of the same size and another shape.
Maze<AnyGrid> other_maze(Random& random) {
  const AnyGrid grids[] = {
      {GridShape::rect, 2, 2}, {GridShape::hex, 9, 9}, {GridShape::rect, 8, 2}};
  return support::with_loops(grids[random.below(3)], random.next(), 500);
}

bool is_finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

TEST_CASE("a trail and a fog take in only cells") {
  on_every_maze([](const Maze<AnyGrid>& maze, Random& random) {
    const AnyGrid& grid = maze.topology();
    const Cell cell = any_cell(grid, random);
    const Direction way = any_direction(random);
    const bool real = is_cell(grid, cell);
    Trail trail{grid, cell};
    REQUIRE((trail.contains(cell) == real && trail.head() == (real ? cell : no_cell)));
    REQUIRE_FALSE(trail.way_back(cell));
    REQUIRE(Trail{trail}.walk(maze, way) == maze.is_open(cell, way));
    const bool beside = neighbour(grid, cell, way) != no_cell;
    REQUIRE(trail.walk(grid, way) == beside);
    REQUIRE(std::ssize(trail.cells()) == int{real} + int{beside});
    REQUIRE_FALSE(Trail{}.walk(grid, way));

    Fog fog{grid};
    REQUIRE(fog.reveal(cell, any_time(random)) == real);
    REQUIRE(fog.see(cell, any_time(random)) == real);
    fog.look(std::span{&cell, 1});
    fog.look(maze, cell, any_time(random));
    REQUIRE((fog.is_revealed(cell) == real && fog.in_view(cell) == real));
    REQUIRE((fog.view().empty() == !real && (fog.revealed_count() == 0) == !real));
    const double opacity = fog.opacity(cell, any_time(random), any_time(random));
    REQUIRE((opacity >= 0 && opacity <= (real ? 1 : 0)));
    fog.look(other_maze(random), cell);
    for (const Cell seen : fog.view()) REQUIRE(is_cell(grid, seen));
    REQUIRE_FALSE(Fog{}.see(cell));
  });
}

TEST_CASE("aims and moves lead only through passages") {
  on_every_maze([](const Maze<AnyGrid>& maze, Random& random) {
    const AnyGrid& grid = maze.topology();
    const Passage passage{any_cell(grid, random), any_direction(random)};
    if (const auto way = any_aim(random).resolve(maze, passage.cell))
      REQUIRE(maze.is_open(passage.cell, *way));
    REQUIRE_FALSE(Aim{static_cast<Key>(12 + random.below(244))}.resolve(maze, passage.cell));
    REQUIRE_FALSE(Aim{Vec2{std::nan(""), 1}}.resolve(maze, passage.cell));
    if (const auto move = continue_move(maze, Move::through(passage), no_cell, PathMove{})) {
      REQUIRE(move->passage.cell == neighbour(grid, passage.cell, passage.direction));
      REQUIRE(can_pass(maze, move->passage));
    }
    REQUIRE(is_finite(position_in(grid, passage, any_number(random))));
    REQUIRE(side_offset(grid, no_cell, Side{}) == Vec2{});

    Swipes swipes;
    swipes.begin(any_point(random));
    if (const auto swipe = swipes.end(any_point(random), any_number(random)))
      REQUIRE(std::abs(length(*swipe) - 1) < 1e-6);
  });
}

TEST_CASE("a walker and the bots outlive a change of maze") {
  on_every_maze([](Maze<AnyGrid> maze, Random& random) {
    const Endpoints ends{any_cell(maze.topology(), random), any_cell(maze.topology(), random)};
    const bool real = is_cell(maze.topology(), ends.start);
    Walker walker{maze, ends, PathMove{}};
    WallFollower follower{maze, ends};
    Tremaux tremaux{maze, ends};
    REQUIRE(walker.at_exit() == (real && ends.start == ends.exit));
    REQUIRE((follower.state() == SearchState::failed) == !real);
    REQUIRE((tremaux.state() == SearchState::failed) == !real);
    for (int turn = 0; turn < 12; ++turn) {
      const Direction way = any_direction(random);
      const bool open = maze.is_open(walker.cell(), way);
      REQUIRE(walker.can_move(way) == open);
      const auto swap = [&](Cell) {
        if (random.chance(200)) maze = other_maze(random);
      };
      REQUIRE((walker.move(way, PathMove{}, swap) > 0) == open);
      REQUIRE(walker.trail().contains(walker.cell()) == real);
      follower.step(maze);
      tremaux.step(maze);
    }
    maze = other_maze(random);
    REQUIRE(support::is_walk(maze, run_bot(maze, follower)));
    REQUIRE(support::is_walk(maze, run_bot(maze, tremaux)));
    REQUIRE(tremaux.marks(no_cell).empty());
  });
}

TEST_CASE("a session keeps to its maze, whatever its ends, input, time and restored state") {
  on_every_maze(
      [](const Maze<AnyGrid>& maze, Random& random) {
        const AnyGrid& grid = maze.topology();
        const Endpoints ends{any_cell(grid, random), any_cell(grid, random)};
        Session session{maze, ends, {.dark = random.chance(500)}};
        Session other{other_maze(random), {0, 3}, {.dark = true}};
        for (int turn = 0; turn < 6; ++turn) {
          const Millis before = session.now();
          session.tap(any_aim(random), static_cast<Gait>(random.below(3)));
          session.type(any_aim(random));
          session.advance(any_time(random));
          REQUIRE(session.now() >= before);
        }
        autoplay(session, distances(other.maze(), 1), INT64_MAX);
        if (!is_cell(grid, ends.start)) REQUIRE((session.moves() == 0 && !session.won()));
        REQUIRE(session.restore(SessionState{session.state()}));

        autoplay(other, distances(other.maze(), 3), 100);
        const SessionState before = session.state();
        if (session.restore(other.state()))
          REQUIRE(grid.index_count() == other.maze().topology().index_count());
        else
          REQUIRE(session.state() == before);
        REQUIRE_FALSE(session.restore({}));
        session.advance(100);
        REQUIRE(support::is_walk(maze, session.trail().cells()));
        REQUIRE((is_finite(session.position()) && std::isfinite(session.angle())));

        ShapeList shapes;
        draw_session(shapes, Pen{grid, View::fitting(grid.bounds(), {{}, {99, 99}})}, session);
        REQUIRE(minimap_shade(session, no_cell) == 0);
      },
      3);
}

TEST_CASE("a key held through an endless frame stops after an hour") {
  const AnyGrid ring{GridShape::rect, 5, 1, {.wrap = Wrap::x}};
  Session session{support::random_walls(ring, 0, 1000), {0, no_cell}, {.step_time = 60'000}};
  session.press(Key::right);
  session.advance(INT64_MAX);
  CHECK(session.moves() == 60);
}

} // namespace careless::play_tests
