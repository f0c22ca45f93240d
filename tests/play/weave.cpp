#include "support/catch.hpp"
#include "support/weaves.hpp"

#include <mazelib/play/session.hpp>

namespace weave_test {

using namespace support;

TEST_CASE("a key glides through a tunnel at an even pace, and reveals its far end alone") {
  Session session{one_crossing(), {0, 5}, {.dark = true}};
  session.tap(Key::right);
  session.advance(140);
  CHECK((session.fog()->in_view(7) && !session.fog()->is_revealed(4)));
  session.tap(Key::down);
  for (const double y : {1.0, 1.5, 2.0, 2.5}) {
    session.advance(70);
    CHECK(session.position() == Vec2{1.5, y});
  }
  CHECK((session.cell() == 7 && !session.trail().contains(4)));
}

TEST_CASE("a swipe runs under and over a crossing, and no key leaves a bridge by its side") {
  Session session{one_crossing(), {0, 5}};
  session.tap(Vec2{5, 0}, Gait::path);
  session.advance(1000);
  CHECK(session.won());
  CHECK(std::vector(session.trail().cells().begin(), session.trail().cells().end()) ==
        std::vector<Cell>{0, 1, 7, 6, 3, 4, 5});
  CHECK((!Aim{Key::up}.resolve(session.maze(), 4) && !Aim{Key::down}.resolve(session.maze(), 4)));
}

} // namespace weave_test
