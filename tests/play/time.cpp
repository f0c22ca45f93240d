#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/play/session.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <chrono>

namespace time_test {

using namespace mazelib;
using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

template <class Time>
constexpr int calls_that_take() {
  int calls = 0;
  if (requires(Session<RectGrid> session, Time time) { session.advance(time); }) ++calls;
  if (requires(Fog fog, Time time) { fog.reveal(0, time); }) ++calls;
  if (requires(Fog fog, Time time) { fog.opacity(0, time); }) ++calls;
  if (requires(Controls controls, Time time) { controls.press({}, time); }) ++calls;
  if (requires(SessionOptions options, Time time) { options.vanish_time = time; }) ++calls;
  if (requires(Time time) { progress(time, 100); }) ++calls;
  return calls;
}

static_assert(calls_that_take<double>() == 0 && calls_that_take<float>() == 0);
static_assert(calls_that_take<int>() == 6 && calls_that_take<std::uint32_t>() == 6);
static_assert(calls_that_take<Seconds>() == 6 && calls_that_take<std::chrono::nanoseconds>() == 6);

Session<RectGrid> corridor(SessionOptions options = {}) {
  return {support::random_walls(RectGrid{50, 1}, 0, 1000), {0, 49}, options};
}

TEST_CASE("144 frames of 1/144 s are a second, in any unit") {
  const TimeSpan frames[] = {Seconds{1 / 144.0}, std::chrono::duration<float>{1 / 144.0F},
                             std::chrono::duration<double, std::milli>{1000 / 144.0},
                             std::chrono::duration<int, std::ratio<1, 144>>{1}, 6'944'444ns};
  auto at_once = corridor();
  at_once.press(Key::right);
  at_once.advance(1s);
  for (const TimeSpan frame : frames) {
    auto session = corridor();
    session.press(Key::right);
    for (int count = 0; count < 144; ++count) session.advance(frame);
    CHECK(session.now() == 1000);
    CHECK(session.position() == at_once.position());
  }
}

TEST_CASE("the rest of a frame is kept for an hour, and in a restored state") {
  TimeSpan remainder;
  Millis clock = 0;
  for (int frame = 0; frame < 60 * 3600; ++frame) clock += remainder.carry(Seconds{1 / 60.0});
  CHECK(clock == 3'600'000);

  auto session = corridor(), later = corridor();
  session.advance(999us);
  CHECK(session.now() == 0);
  later.restore(session.state());
  later.advance(1us);
  CHECK(later.now() == 1);
}

TEST_CASE("options take durations, and still do sums in milliseconds") {
  SessionOptions options{.step_time = Seconds{0.4}};
  options.step_time /= 2;
  CHECK(options.step_time + 1 == 201);
  auto session = corridor(options);
  session.tap(Key::right);
  session.advance(100ms);
  CHECK(session.position() == Vec2{1, 0.5});
}

} // namespace time_test
