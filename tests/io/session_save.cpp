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

} // namespace session_save_test
