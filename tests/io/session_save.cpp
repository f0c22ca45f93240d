#include <mazelib/io/session_save.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

namespace session_save_test {

using namespace mazelib;

Session<AnyGrid> fresh(GridShape shape, Seed seed = 1, Cell start = 7) {
  return {support::random_walls(AnyGrid{shape, 6, 5}, seed, 800), {start, no_cell}, {.dark = true}};
}

void wander(Session<AnyGrid>& session, Seed seed) {
  Random random{seed};
  for (int move = 0; move < 30; ++move) {
    session.tap(to_direction(random.below(6)));
    session.advance(150);
  }
}

TEST_CASE("a resumed session goes on as the saved one does") {
  for (const GridShape shape : support::all_shapes) {
    Session<AnyGrid> saved = fresh(shape), resumed = fresh(shape);
    wander(saved, 1);
    REQUIRE(saved.moves() > 0);
    REQUIRE(resume(resumed, save(saved)));
    for (int round = 0; round < 2; ++round) {
      CHECK(resumed.state().walker == saved.state().walker);
      CHECK((resumed.play_time() == saved.play_time() && resumed.angle() == saved.angle()));
      for (Cell cell = 0; cell < saved.maze().topology().index_count(); ++cell) {
        CHECK(resumed.fog()->is_revealed(cell) == saved.fog()->is_revealed(cell));
        CHECK(resumed.fog()->in_view(cell) == saved.fog()->in_view(cell));
      }
      wander(saved, 2);
      wander(resumed, 2);
    }
  }
}

TEST_CASE("a session's save that is damaged, or of another level, changes nothing") {
  Session<AnyGrid> saved = fresh(GridShape::hex);
  wander(saved, 1);
  const std::string text = save(saved);
  Session<AnyGrid> other = fresh(GridShape::hex);
  const SessionState before = other.state();
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    REQUIRE_FALSE(resume(other, text.substr(0, at)));
    REQUIRE_FALSE(resume(other, std::string{text}.replace(at, 1, text[at] == '1' ? "2" : "1")));
  }
  CHECK(other.state() == before);
  for (Session<AnyGrid> level : {fresh(GridShape::hex, 2), fresh(GridShape::hex, 1, 8)})
    CHECK(resume(level, text).error().message() == "the saved game is of another level");
}

TEST_CASE("a resumed fog is the saved one, whatever it held before") {
  Random random;
  for (const AnyGrid& grid : support::every_grid(4, 4)) {
    Fog saved{grid}, resumed{grid};
    const unsigned share = random.below(3) * 500;
    for_each_cell(grid, [&](Cell cell) {
      if (random.chance(static_cast<int>(share)))
        random.chance(300) ? saved.see(cell) : saved.reveal(cell);
      if (random.chance(500)) resumed.see(cell, 70);
    });
    REQUIRE(resume(resumed, save(saved)));
    REQUIRE(resumed == saved);
  }
}

TEST_CASE("a fog's save that is damaged, or of other cells, changes nothing") {
  Fog saved{RectGrid{4, 4}};
  saved.reveal(3);
  saved.see(9);
  const std::string text = save(saved);
  CHECK(text == "mazelib-fog-save 1 16 5 3 1 5 1 6\n1 9\n54131048212879431\n");
  Fog other{RectGrid{4, 4}};
  other.see(1);
  const Fog before = other;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    REQUIRE_FALSE(resume(other, text.substr(0, at)));
    REQUIRE_FALSE(resume(other, std::string{text}.replace(at, 1, text[at] == '1' ? "2" : "1")));
  }
  CHECK(other == before);
  Fog larger{RectGrid{5, 4}};
  CHECK(resume(larger, text).error().message() == "the saved game is of another level");
  CHECK(resume(other, "\xEF\xBB\xBF" + text + "\r\n"));
}

} // namespace session_save_test
