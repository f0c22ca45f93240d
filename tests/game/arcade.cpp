#include "rig.hpp"
#include "support/allocations.hpp"

#include <game/arcade/cabinets.hpp>
#include <game/terminal/painter.hpp>

#include <climits>

namespace arcade_test {

using namespace rig;
using namespace game::arcade;

// A round that notes what reaches it, and ends when told to.
struct Probe : Round {
  static inline Probe* latest = nullptr;
  Input seen;
  int steps = 0, bombs = 0;
  std::vector<Drag> drags;
  bool ended = false;
  Game& game;

  explicit Probe(Game& owner) : Round(20), game(owner) { latest = this; }
  void step(const Input& input) override {
    seen = input;
    ++steps;
  }
  void release(const Drag& drag) override { drags.push_back(drag); }
  void lay_out(Bars& bars, Widgets& widgets) override {
    bars.add_button(widgets, "", {{}, "Bomb", [this] { ++bombs; }});
  }
  void draw(Frame& /*frame*/, const Input& /*input*/, Millis /*ahead*/) override {}
  void write_status(Line& line) const override { line.write(ink::text, "Steps ", steps); }
  [[nodiscard]] std::string_view message() const override { return ""; }
  void explain(Guide& guide) const override { guide.entries.push_back({"How to play"}); }
  [[nodiscard]] bool over() const override { return ended; }
  Outcome finish() override {
    game.records.raise("wins", game.records["wins"] + 1);
    return {true, "Won", "", "Next"};
  }
};

Probe& open_probe(Game& game) {
  open_round(game, {"Probe", make_round<Probe>, nullptr}, true);
  game.advance(200);
  return *Probe::latest;
}

TEST_CASE("a round keeps its step at any frame rate, pauses, restarts and ends once") {
  Rig rig;
  Probe& probe = open_probe(rig.game);
  for (int frame = 0; frame < 100; ++frame) rig.game.advance(7);
  for (const Event pause : {Event{Event::typed, escape_key}, Event{Event::typed, 'p'},
                            Event{Event::blur}, Event{Event::back}}) {
    rig.game.handle({Event::key_down, 'd'});
    rig.game.handle(pause);
    CHECK_THAT(rig.text(), has("|How to play|Resume|Restart|Leave|"));
    rig.click("Resume");
  }
  rig.wait(800); // a resumed round holds still
  CHECK(probe.steps == 45);
  rig.wait(20);
  CHECK(probe.steps == 46);
  CHECK(probe.seen.keys.wasd() == Vec2{}); // its release may have come in the pause

  rig.type(U"p");
  rig.click("Restart");
  CHECK_THAT(rig.text(), has("|Steps 0|"));
  Probe::latest->ended = true;
  rig.wait(1000);
  CHECK_THAT(rig.text(), has("|Won|"));
  rig.click("Next");
  CHECK((rig.game.depth() == 2 && rig.game.records["wins"] == 1));
}

TEST_CASE("keys are held until they are released, or in a terminal until they stop repeating") {
  HeldKeys keys;
  for (const char32_t key : {U'D', U'w', U'←'}) keys.handle({Event::key_down, key});
  keys.advance(60'000);
  CHECK((keys.wasd() == Vec2{1, -1} / std::sqrt(2.0) && keys.arrows() == Vec2{-1, 0}));
  keys.handle({Event::key_up, 'W'});
  CHECK(keys.wasd() == Vec2{1, 0});

  keys = {};
  const auto hold = [&](char32_t key, Vec2 way) {
    for (int stroke = 0; stroke < 30; ++stroke) {
      keys.handle({Event::typed, key});
      keys.advance(stroke == 0 ? 490 : 33);
      REQUIRE(keys.wasd() == way);
    }
  };
  hold(U'ц', {0, -1});
  hold('a', {-1, 0});
  hold(U'↓', {-1, 0});
  CHECK(keys.arrows() == Vec2{0, 1});
  keys.advance(Controls::repeat_gap);
  CHECK((keys.wasd() == Vec2{} && keys.arrows() == Vec2{}));
}

TEST_CASE("the mouse hovers, clicks and drags in the field, but not from a button") {
  Rig rig;
  Probe& probe = open_probe(rig.game);
  rig.game.handle({Event::pointer_move, 0, {30, 20}});
  rig.wait(20);
  CHECK((probe.seen.mouse == Vec2{30, 20} && !probe.seen.drag));
  rig.drag({30, 20}, {31, 20});
  rig.drag({30, 20}, {10, 47});
  rig.drag(rig.place_of("Bomb"), {30, 20});
  REQUIRE(probe.drags.size() == 2);
  CHECK((!probe.drags[0].moved && probe.drags[1].moved));
  CHECK((probe.drags[1].box().low == Vec2{10, 20} && probe.drags[1].box().high == Vec2{30, 47}));
}

TEST_CASE("two thumbs are independent, and a button works beside them") {
  Rig rig;
  rig.game.resize(phone(390, 844));
  Probe& probe = open_probe(rig.game);
  for (const Event event :
       {Event{Event::finger_down, 7, {8, 60}}, Event{Event::finger_down, 8, {35, 60}},
        Event{Event::finger_move, 7, {38, 60}}, // into the other half
        Event{Event::finger_move, 8, {35, 57.5}},
        Event{Event::finger_down, 9, rig.place_of("Bomb")},
        Event{Event::side_tap, 0, rig.place_of("Bomb")}, Event{Event::finger_up, 9, {}}})
    rig.game.handle(event);
  rig.wait(20);
  REQUIRE((probe.seen.left_thumb && probe.seen.right_thumb));
  CHECK(probe.seen.left_thumb->tilt == Vec2{1, 0});
  CHECK(probe.seen.right_thumb->tilt == Vec2{0, -0.5});
  CHECK(probe.bombs == 1);
  rig.game.handle({Event::finger_up, 7, {}});
  rig.wait(20);
  CHECK((!probe.seen.left_thumb && probe.seen.right_thumb));
}

TEST_CASE("a finger on a laptop's screen is no mouse") {
  Rig rig;
  Probe& probe = open_probe(rig.game);
  rig.game.handle({Event::pointer_move, 0, {50, 20}});
  rig.game.handle({Event::finger_down, 7, {20, 20}});
  rig.game.handle({Event::pointer_down, 0, {20, 20}});
  rig.wait(20);
  CHECK((probe.seen.left_thumb && !probe.seen.mouse));
}

TEST_CASE("Lanes hops by a tap anywhere, but not by the rest of a double tap, nor unseen") {
  Rig rig;
  rig.game.resize(phone(390, 844));
  const auto tap = [&](Vec2 at) {
    for (const auto kind :
         {Event::finger_down, Event::pointer_down, Event::finger_up, Event::pointer_up})
      rig.game.handle({kind, 0, at});
  };
  const auto at_start = [&] { return rig.text().find("|Tap to hop") != std::string::npos; };
  for (const char* label : {"Arcade", "Lanes"}) rig.click(label);
  const Vec2 start = rig.place_of("Start");
  rig.click("Start");
  tap(start);
  CHECK(at_start());

  rig.game.resize({.pixels = {10, 6}});
  rig.type(U" ");
  rig.game.resize(phone(390, 844));
  REQUIRE(at_start());

  SECTION("in the lower bar") { tap({5, rig.place_of("Pause").y}); }
  SECTION("beside a resting thumb") { rig.game.handle({Event::side_tap, 0, {5, 20}}); }
  CHECK(!at_start());
}

TEST_CASE("two games keep each other's records, after a failed write and a damaged save too") {
  Memory memory;
  Records one{memory}, two{memory};
  one.raise("rows", 5);
  memory.full = true;
  two.raise("rows", 3);
  two.raise("level", INT_MAX);
  CHECK_THAT(two.news, has("the disk is full"));
  memory.full = false;
  one.raise("rows", 6);
  for (Records* records : {&two, &one}) records->refresh();
  CHECK((two["rows"] == 6 && one["level"] == Records::most && two.news.empty()));

  const std::optional<std::string> whole = std::exchange(memory.text, "{");
  one.refresh();
  CHECK((memory.text == whole && memory.aside == "{"));
}

TEST_CASE("damaged records are set aside, and newer ones are left alone") {
  for (const char* text : {"", "[]", R"({"version": 1})", R"({"version": 1, "figures": {"wins": )",
                           R"({"version": 1, "figures": {"wins": -1}})",
                           R"({"version": 1, "figures": {"wins": 1e30}})",
                           R"({"version": 1, "figures": {"wins": 99999999999}})"}) {
    Rig rig;
    rig.records.text = text;
    rig.click("Arcade");
    CHECK(rig.records.aside == text);
    CHECK_THAT(rig.text(), has("set aside"));
  }
  Memory memory;
  Records records{memory};
  memory.text = R"({"version": 1, "figures": {}})" + std::string(100'000, ' ');
  records.refresh();
  CHECK(std::exchange(memory.aside, std::nullopt).has_value());
  memory.text = R"({"version": 2})";
  records.raise("wins", 1);
  CHECK_THAT(records.news, has("newer version"));
  CHECK((memory.text == R"({"version": 2})" && !memory.aside && records["wins"] == 1));
}

TEST_CASE("Lanes saves its best as it is reached, and touches no other save") {
  Rig rig;
  for (const char* label : {"Arcade", "Lanes", "Start"}) rig.click(label);
  for (int tries = 0; tries < 20; ++tries) {
    rig.type(U" ");
    if (rig.text().find("|Rows 1|") != std::string::npos) break;
    rig.wait(1500);
    rig.click("Retry");
  }
  CHECK((!rig.memory.text && !rig.place.text));
  Rig after = rig.restarted();
  after.click("Arcade");
  CHECK_THAT(after.text(), has("|Lanes|Best 1|"));
  rig.wait(20'000);
  CHECK_THAT(rig.text(), has("|1 row: a new best!|You rode off the edge.|Retry|Leave|"));
}

TEST_CASE("a round that is left waits, and a long one asks before it restarts") {
  Rig rig;
  for (const char* label : {"Arcade", "Lanes", "Start"}) rig.click(label);
  rig.wait(31'000);
  const std::vector<Box> blocks = rig.shapes_in(Colour::from_hex(0x2C77B8));
  rig.type(U"p");
  for (const char* label : {"Leave", "←", "Arcade", "Lanes", "Restart"}) rig.click(label);
  CHECK_THAT(rig.text(), has("|Resume|Really?|"));
  rig.click("Resume");
  CHECK(rig.shapes_in(Colour::from_hex(0x2C77B8)).at(1).low == blocks.at(1).low);
}

TEST_CASE("a warm frame of the arcade allocates nothing") {
  for (const Cabinet* const cabinet : cabinets) {
    CAPTURE(cabinet->title);
    Rig rig;
    Painter painter{true};
    painter.reset(80, 24);
    Random random{1};
    std::size_t allocations = 0, counted = 0;
    for (int frame = 0, age = 0; frame < 150; ++frame, ++age) {
      if (!rig.game.animated()) {
        while (rig.game.depth() > 0) rig.game.back();
        open_round(rig.game, *cabinet, true);
        age = 0;
      }
      const auto used = support::allocations_in([&] {
        const Vec2 at{double(random.below(80)), 4.0 + random.below(36)};
        rig.game.handle({Event::typed, U"wasd←↑→↓ b"[random.below(10)]});
        if (frame % 5 == 0) rig.drag(at, frame % 10 == 0 ? at : Vec2{40, 22});
        rig.game.advance(110);
        painter.paint(rig.game.draw());
      });
      rig.game.keep();
      if (age == 0 || !rig.game.animated()) continue;
      allocations += used.count;
      ++counted;
    }
    CHECK(allocations == 0);
    CHECK(counted > 50);
  }
}

} // namespace arcade_test
