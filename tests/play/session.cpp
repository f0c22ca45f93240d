#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/play/session.hpp>
#include <mazelib/topology/rect_grid.hpp>

namespace session_test {

using namespace mazelib;

Session<RectGrid> corridor(Cell length = 50) {
  return {support::random_walls(RectGrid{length, 1}, 0, 1000), {0, length - 1}};
}

TEST_CASE("the player glides and spins, twice as fast on a path") {
  auto session = corridor();
  session.tap(Key::up);
  session.tap(Key::right);
  session.advance(70);
  CHECK(session.position() == Vec2{1, 0.5});
  CHECK(session.angle() < 0);
  session.tap(Key::left);
  session.advance(70);
  CHECK(session.cell() == 1);
  const double turned = session.angle();
  session.advance(35);
  CHECK(session.angle() > turned);
  session.advance(500);
  CHECK((session.cell() == 0 && session.moves() == 2 && session.idle()));
  session.tap(Vec2{9, 1}, Gait::path);
  session.advance(700);
  CHECK(session.cell() == 10);
}

TEST_CASE("one long frame reports every cell, the win and the end") {
  auto session = corridor(4);
  std::vector<SessionEvent> events;
  session.tap(RectGrid::east, Gait::path);
  session.tap(RectGrid::west);
  session.advance(60'000, [&](SessionEvent event) { events.push_back(event); });
  using E = SessionEvent;
  CHECK(events == std::vector<E>{{E::entered, 1, 70},
                                 {E::entered, 2, 140},
                                 {E::entered, 3, 210},
                                 {E::stopped, 3, 210},
                                 {E::won, 3, 210},
                                 {E::over, 3, 910}});
  CHECK((session.play_time() == 210 && session.scale() == 0 && session.over()));

  auto single = corridor(1);
  single.advance(350);
  CHECK((single.won() && single.scale() == 0.5));
}

TEST_CASE("a held key moves steadily and stops on release") {
  auto session = corridor();
  session.press(Key::right);
  session.advance(130);
  session.release(Key::right);
  session.advance(1000);
  CHECK(session.cell() == 1);
  for (int frame = 0; frame < 70; ++frame) {
    session.press(Key::right);
    session.advance(20);
  }
  session.release(Key::right);
  session.advance(1000);
  CHECK(session.cell() == 11);
}

TEST_CASE("a terminal's repeats are a held key, and its taps and pastes are all kept") {
  for (const Millis gap : {15, 33, 90}) {
    auto session = corridor();
    while (session.now() < 2000) {
      session.type(Key::right);
      session.advance(gap);
    }
    const Cell at_release = session.cell();
    CHECK(at_release == 14);
    session.advance(1000);
    CHECK(session.cell() <= at_release + 2);
  }
  for (const Millis gap : {0, 110, 400}) {
    auto session = corridor();
    for (int tap = 0; tap < 20; ++tap) {
      session.type(Key::right);
      session.advance(gap);
    }
    session.advance(gap == 0 ? 2000 : 500);
    CHECK(session.cell() == 20);
  }
}

TEST_CASE("hooks hold back a session's moves") {
  struct Door {
    static bool may_pass(Passage passage) { return passage.cell != 5; }
    static bool stop_here(Cell cell) { return cell == 2; }
  };
  auto session = corridor();
  for (const Cell stop : {2U, 5U, 5U}) {
    session.tap(Key::right, Gait::path);
    session.advance(1000, [](SessionEvent) {}, Door{});
    CHECK(session.cell() == stop);
  }
}

TEST_CASE("frame lengths change nothing, a copy plays on alike, and no frame allocates") {
  Session coarse{generate(RectGrid{12, 12}, 7), {0, no_cell}, {.dark = true}};
  auto fine = coarse;
  Random random{3};
  std::size_t allocated = 0;
  for (int turn = 0; turn < 600; ++turn) {
    const auto key = static_cast<Key>(random.below(4) * 2);
    const auto gait = static_cast<Gait>(random.below(2));
    const auto action = random.below(5);
    for (auto* session : {&coarse, &fine}) {
      if (action == 0) session->press(key, gait);
      if (action == 1) session->tap(key, gait);
      if (action > 1) session->release(key);
    }
    const Millis wait = random.below(60) * Millis{10};
    allocated += support::allocations_in([&] { coarse.advance(wait); }).count;
    for (Millis left = wait; left > 0; left -= 5) fine.advance(5);
  }
  CHECK(fine.state() == coarse.state());
  CHECK(coarse.moves() > 100);
  CHECK(coarse.fog()->in_view(coarse.cell()));
  CHECK(allocated == 0);
}

TEST_CASE("a session runs on a topology with no place in the plane, and is restored") {
  const auto maze = support::random_walls(support::Plain<RectGrid>{{4, 1}}, 0, 1000);
  Session session{maze, {0, 3}, {.dark = true}};
  const SessionState saved = session.state();
  session.tap(RectGrid::east, Gait::path);
  session.advance(1000);
  CHECK(session.over());
  session.restore(saved);
  CHECK((session.cell() == 0 && !session.won() && session.fog()->revealed_count() == 4));
  CHECK_THROWS_WITH((Session{maze, {0, 3}, {.step_time = 0}}),
                    "step_time is 0, but must be from 4 to 3600000");
}

} // namespace session_test
