#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/play/autoplay.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <functional>

namespace hooks_test {

using namespace mazelib;

struct Asked {
  std::vector<Passage> passages;
  std::vector<Cell> cells;

  friend bool operator==(const Asked&, const Asked&) = default;
};

// Slides as on ice, and notes what its hooks are asked.
struct Skates {
  Asked* asked;
  Direction barred{max_directions};

  static std::optional<Direction> onward(const Arrival& at) { return at.heading; }
  [[nodiscard]] bool may_pass(Passage passage) const {
    asked->passages.push_back(passage);
    return passage.direction != barred;
  }
  [[nodiscard]] bool stop_here(Cell cell) const {
    asked->cells.push_back(cell);
    return false;
  }
};

constexpr Direction east = RectGrid::east, south = RectGrid::south;
const Asked first_row{{{0, east}, {1, east}, {2, east}}, {1, 2, 3}};

Maze<RectGrid> rink() { return support::random_walls(RectGrid{4, 4}, 0, 1000); }

template <class Way>
constexpr int calls_that_take() {
  int calls = 0;
  if (requires(Walker<HexGrid> walker, Way way) { walker.move(way); }) ++calls;
  if (requires(Walker<HexGrid> walker, Way way) { walker.move(way, PathMove{}); }) ++calls;
  if (requires(Walker<HexGrid> walker, Way way) { walker.can_move(way); }) ++calls;
  if (requires(Session<HexGrid> session, Way way) { session.tap(way); }) ++calls;
  if (requires(Session<HexGrid> session, Way way) { session.press(way, Gait::path); }) ++calls;
  if (requires(Session<HexGrid> session, Way way) { session.release(way); }) ++calls;
  if (requires(Session<HexGrid> session, Way way) { session.type(way); }) ++calls;
  if (requires(Trail trail, Maze<HexGrid> maze, Way way) { trail.walk(maze, way); }) ++calls;
  return calls;
}

static_assert(calls_that_take<decltype(RectGrid::south)>() == 0);
static_assert(calls_that_take<decltype(HexGrid::south)>() == 8 &&
              calls_that_take<Direction>() == 8);

TEST_CASE("a walker asks each hook once a step, by whichever call it moves") {
  const auto maze = rink();
  Asked asked;
  const Skates skates{&asked};
  Walker walker{maze, {0, 3}, skates};
  SECTION("its own policy") { walker.move(east); }
  SECTION("a copy of it") {
    walker.move(east, skates, [](Cell) {});
  }
  SECTION("another") {
    while (walker.move(east, StepMove{}) > 0) {
    }
  }
  CHECK(asked == first_row);
}

struct Gate {
  Cell shut;

  static std::optional<Direction> onward(const Arrival& at) { return at.heading; }
  [[nodiscard]] bool may_pass(Passage passage) const { return passage.cell != shut; }
};

TEST_CASE("a walker's hooks apply beside others of the same type") {
  const auto maze = rink();
  const auto steps = [&](auto own, auto other) {
    return Walker{maze, {0, 3}, own}.move(east, other);
  };
  CHECK(steps(Gate{1}, Gate{2}) == 1);
  CHECK(steps(Gate{2}, Gate{1}) == 1);

  const auto gate = [](Cell shut) {
    return Hooked{Gate{no_cell}, std::function{[shut](Passage way) { return way.cell != shut; }},
                  [](Cell) { return false; }};
  };
  CHECK(steps(gate(1), gate(2)) == 1);

  int keys = 9;
  const Hooked doors{Gate{no_cell}, [&](Passage) { return keys-- > 0; },
                     [](Cell) { return false; }};
  CHECK(steps(doors, doors) == 3);
  CHECK(keys == 6);
}

TEST_CASE("a session follows its policy, and asks each hook once a step") {
  for (const Gait gait : {Gait::step, Gait::path})
    for (const Aim aim : {Aim{east}, Aim{Key::right}, Aim{Vec2{5, 1}}}) {
      Asked own, extra;
      Session session{rink(), {0, 3}, Skates{&own}};
      for (int tap = 0; tap < (gait == Gait::path ? 1 : 3); ++tap) session.tap(aim, gait);
      session.advance(1000, [](SessionEvent) {}, Skates{&extra});
      CHECK(session.won());
      CHECK(own == first_row);
      CHECK(extra == first_row);
    }
}

TEST_CASE("a swipe between two sides tries the farther only if the nearer is barred") {
  Asked asked;
  CHECK(Aim{Vec2{10, 9}}.resolve(rink(), 5, Skates{&asked, east}) == south);
  CHECK(asked.passages == std::vector<Passage>{{5, east}, {5, south}});
  asked = {};
  CHECK_FALSE(Aim{Vec2{10, 1}}.resolve(rink(), 5, Skates{&asked, east}));
  CHECK(asked.passages == std::vector<Passage>{{5, east}});
}

TEST_CASE("a session with a policy of its own plays itself, and in the dark") {
  Asked asked;
  Session session{rink(), {0, 10}, Skates{&asked}, {.dark = true}};
  autoplay(session, distances(session.maze(), 10), 1000);
  CHECK((session.won() && session.moves() == 4 && session.fog()->in_view(10)));
  CHECK(Session<RectGrid>{rink(), {0, 10}, {}}.fog() == nullptr);
}

} // namespace hooks_test
