// Shooter: each rule in a small arena, scripted players in real ones, the controls and the save.
#include "rig.hpp"
#include "support/allocations.hpp"

#include <game/arcade/shooter/picture.hpp>

namespace shooter_tests {

using namespace rig;
using namespace game::shooter;

constexpr Vec2 east{1, 0}, west{-1, 0}, north{0, -1}, south{0, 1};

// Two corridors of 9 cells, joined at their east ends. The ship is at the west end of the upper.
// A base that nothing can reach keeps the level going, walled up in a third row.
Sortie hairpin() {
  const AnyGrid grid{GridShape::rect, 9, 3};
  Maze<AnyGrid> maze{grid};
  for (int x = 0; x < 8; ++x)
    for (int y = 0; y < 2; ++y) maze.open(grid.cell(x, y), RectGrid::east);
  maze.open(grid.cell(8, 0), RectGrid::south);
  return {{maze, grid.cell(0, 0), {grid.cell(8, 2)}}, 1, {}, 1};
}

Position at(const Sortie& sortie, int x, int y) {
  return position_of(sortie.maze.topology(), sortie.maze.topology().cell(x, y));
}
int health(const Sortie& sortie) { return sortie.craft(sortie.player).health; }

void play(Sortie& sortie, Millis time, const Helm& helm = {}) {
  for (; time > 0; time -= Sortie::step_time) sortie.step(helm);
}

// It flies to the nearest drop or base, and fires at whatever is nearest, with a shaky hand. It
// neither dodges nor throws bombs.
struct Pilot {
  bool by_keys = false; // it has four ways to fly, and four to aim
  FlowField field{};
  std::vector<Cell> goals{};
  Random hand{1};

  Helm decide(const Sortie& sortie) {
    const Position me = sortie.position();
    goals.clear();
    for (const Drop& drop : sortie.drops) goals.push_back(drop.position.cell);
    for (const AgentId id : sortie.crowd)
      if (sortie.craft(id).kind == base) goals.push_back(sortie.crowd.position(id).cell);
    field.update(sortie.maze, goals);
    Helm helm{sortie.maze.topology().centre(field.next_cell(sortie.maze, me.cell)) - me.point};
    helm.thrust = helm.thrust / std::max(0.1, length(helm.thrust));
    const auto enemy = [&](AgentId id) { return id != sortie.player; };
    if (const AgentId target = sortie.crowd.nearest_in_sight(sortie.maze, me, 4, enemy)) {
      helm.aim = sortie.crowd.position(target).point - me.point;
      if (length(helm.aim) < 2) helm.thrust = {};
      helm.aim = helm.aim + unit_vector(hand.below(360)) * (0.2 * length(helm.aim));
      helm.fire = true;
    }
    if (!by_keys) return helm;
    const Vec2 thrust = nearest_key(helm.thrust);
    return helm.fire ? Helm{thrust, nearest_key(helm.aim), 0.85, true} : Helm{thrust, thrust};
  }

  static Vec2 nearest_key(Vec2 way) {
    way = std::abs(way.x) > std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y};
    return way / std::max(1e-9, length(way));
  }

  void fly(Sortie& sortie) {
    while (!sortie.over() && sortie.now < 240'000) play(sortie, 200, decide(sortie));
  }
};

TEST_CASE("shooter: arenas are connected, grow, change shape, and have their bases apart") {
  for (const int level : {1, 2, 3, 4, 8, 11, Records::most})
    for (Seed seed = 0; seed < 4; ++seed) {
      CAPTURE(level, seed);
      const Arena arena = make_arena(level, seed);
      const FlowField field{arena.maze, arena.start};
      CHECK(field.cells().size() == arena.maze.topology().index_count());
      CHECK(arena.bases.size() == std::size_t(2 + std::min(level, 12) / 2));
      for (const Cell cell : arena.bases) CHECK(field.distance(cell) > 3);
    }
  CHECK(make_arena(3, 1).maze.topology().shape() == GridShape::hex);
  CHECK(make_arena(4, 1).maze.topology().shape() == GridShape::polar);
}

TEST_CASE("shooter: the ship slides along walls, and faces its aim wherever it flies") {
  Sortie sortie = hairpin();
  play(sortie, 1000, {.thrust = Vec2{1, 1} * 0.7, .aim = west * 5});
  CHECK(sortie.position().cell == at(sortie, 2, 0).cell);
  CHECK(sortie.craft(sortie.player).facing == west);
}

TEST_CASE("shooter: shots wreck what is in line, stop at walls, and go back to the pool") {
  Sortie sortie = hairpin();
  const AgentId in_line = sortie.add(gunner, at(sortie, 4, 0));
  const AgentId behind_wall = sortie.add(brute, at(sortie, 0, 1));
  play(sortie, 300, {.aim = south, .fire = true});
  play(sortie, 1200, {.aim = east, .fire = true});
  CHECK(!sortie.crowd.contains(in_line));
  CHECK(sortie.kills == 1);
  CHECK(sortie.craft(behind_wall).hurt_at == long_ago);
  CHECK(!sortie.shots.empty());
  play(sortie, 700);
  CHECK(sortie.shots.empty());
}

TEST_CASE("shooter: aim is helped only within its angle") {
  const auto facing = [](double assist) {
    Sortie sortie = hairpin();
    sortie.add(brute, at(sortie, 3, 0));
    sortie.step({.aim = east + north, .assist = assist});
    return sortie.craft(sortie.player).facing;
  };
  CHECK(facing(0.85) == east);
  CHECK(facing(0.7).y < -0.7);
}

TEST_CASE("shooter: a dart hunts round corners and rams, and a gunner fires from afar") {
  Sortie sortie = hairpin();
  const AgentId rammer = sortie.add(dart, at(sortie, 6, 1));
  play(sortie, 5500);
  CHECK(!sortie.crowd.contains(rammer));
  CHECK(health(sortie) == 9);

  const AgentId sniper = sortie.add(gunner, at(sortie, 4, 0));
  play(sortie, 5000);
  CHECK(health(sortie) < 9);
  CHECK(length(sortie.crowd.position(sniper).point - sortie.position().point) > 2);
}

TEST_CASE("shooter: a bomb opens an inner wall, which fog and hunters see at once") {
  Sortie sortie = hairpin();
  const AgentId hunter = sortie.add(dart, at(sortie, 3, 1));
  CHECK(!sortie.fog.is_revealed(at(sortie, 0, 1).cell));
  sortie.step({.aim = south, .bomb = true});
  play(sortie, 100);
  CHECK(sortie.maze.is_open(at(sortie, 0, 0).cell, RectGrid::south));
  CHECK(sortie.fog.in_view(at(sortie, 0, 1).cell));
  CHECK(sortie.bombs == 2);
  CHECK(health(sortie) == 10);
  play(sortie, 2500);
  CHECK(!sortie.crowd.contains(hunter));
  CHECK(health(sortie) == 9);
}

TEST_CASE("shooter: a bomb spares the outer wall and what a wall hides, and bombs run out") {
  Sortie sortie = hairpin();
  const Maze<AnyGrid> before = sortie.maze;
  const AgentId beside = sortie.add(brute, at(sortie, 1, 0));
  const AgentId hidden = sortie.add(dart, at(sortie, 0, 1));
  play(sortie, 200, {.aim = north, .bomb = true});
  CHECK(!sortie.crowd.contains(beside));
  CHECK(sortie.crowd.contains(hidden));
  CHECK(sortie.bombs == 0);
  CHECK(sortie.shots.empty());
  CHECK(sortie.maze == before);
}

TEST_CASE("shooter: a wrecked base drops an upgrade, and the last one wins the level") {
  Sortie sortie = hairpin();
  sortie.add(base, at(sortie, 3, 0));
  while (sortie.bases == 2 && sortie.now < 20'000) sortie.step({.aim = east, .fire = true});
  CHECK(!sortie.won());
  CHECK(sortie.upgrades == Upgrades{});
  play(sortie, 1200, {.thrust = east});
  CHECK(sortie.upgrades == Upgrades{1, 0, 0, 0});

  sortie.crowd.place(sortie.player, at(sortie, 8, 1));
  sortie.step({.aim = south, .bomb = true});
  while (!sortie.over() && sortie.now < 40'000) sortie.step({.aim = south, .fire = true});
  CHECK(sortie.won());
  CHECK(!sortie.lost());
  CHECK(sortie.upgrades[rate] + sortie.upgrades[hull] + sortie.upgrades[engine] == 1);
}

TEST_CASE("shooter: each prize does what it says") {
  const auto after = [](Prize prize) {
    Sortie sortie = hairpin();
    sortie.add(brute, at(sortie, 1, 0));
    play(sortie, 1000);
    sortie.drops.push_back({prize, sortie.position()});
    play(sortie, 450, {.thrust = east, .aim = east, .fire = true});
    return sortie;
  };
  const Sortie plain = after(bomb);
  CHECK(plain.bombs == 4);
  CHECK(health(plain) == 7);
  CHECK(health(after(repair)) == 10);
  CHECK(after(hull).craft(plain.player).full_health == 12);
  CHECK(after(guns).shots.size() > plain.shots.size());
  CHECK(after(rate).craft(plain.player).ready_at < plain.craft(plain.player).ready_at);
  CHECK(after(engine).position().point.x > plain.position().point.x);
}

TEST_CASE("shooter: whatever a shot can reach is in view") {
  for (int level = 2; level <= 4; ++level) {
    Sortie sortie{make_arena(level, 5), level, {}, 5};
    Pilot pilot;
    int hidden = 0, hits = 0;
    for (int turn = 0; turn < 100 && !sortie.lost(); ++turn) {
      play(sortie, 100, pilot.decide(sortie));
      for (int angle = 0; angle < 20; ++angle) {
        const ShotEnd end = sortie.crowd.cast_shot(sortie.maze, sortie.position(),
                                                   unit_vector(angle + turn) * sight,
                                                   [&](AgentId id) { return id != sortie.player; });
        hidden += !sortie.fog.in_view(end.position.cell) || (end.agent && !sortie.sees(end.agent));
        hits += end.agent ? 1 : 0;
      }
    }
    CHECK(hits > 0);
    CHECK(hidden == 0);
  }
}

// At 10 pixels to a cell, round the ship.
ShapeList picture(const Sortie& sortie, Millis ahead = 0) {
  ShapeList shapes;
  draw_sortie(shapes, {.screen = {{-40, -40}, {40, 40}}, .scale = 10}, sortie, ahead);
  return shapes;
}
std::optional<Vec2> find(const ShapeList& shapes, Colour colour, ShapeKind kind) {
  for (const Shape& shape : shapes)
    if (shape.colour == colour && shape.kind == kind) return shape.points.back();
  return {};
}

TEST_CASE("shooter: a wing round a corner shows, but no enemy or blast behind a wall") {
  Sortie sortie = hairpin();
  const AnyGrid& grid = sortie.maze.topology();
  const AgentId enemy = sortie.add(brute, position_at(grid, {1.5, 1.25}));
  sortie.shots.push_back({Shot::theirs, at(sortie, 3, 1), east * 100});
  play(sortie, 80);
  CHECK(sortie.shots.empty());
  CHECK(sortie.blasts.latest()[0].time == long_ago);
  CHECK(!find(picture(sortie), violet, ShapeKind::polygon));

  sortie.crowd.place(sortie.player, at(sortie, 7, 1));
  sortie.crowd.place(enemy, position_at(grid, {8.5, 0.9}));
  sortie.fog.look(std::array{grid.cell(8, 1)});
  CHECK(find(picture(sortie), violet, ShapeKind::polygon));
}

TEST_CASE("shooter: an enemy in sight beyond the screen is marked at its edge") {
  Sortie sortie = hairpin();
  sortie.add(dart, at(sortie, 6, 0));
  CHECK(std::abs(find(picture(sortie), red, ShapeKind::disc).value_or(Vec2{}).x - 40) < 1);
}

TEST_CASE("shooter: no shot is drawn beyond the wall that it is about to hit") {
  Sortie sortie = hairpin();
  double highest = 0;
  for (int step = 0; step < 5; ++step) {
    sortie.step({.aim = north, .fire = true});
    highest =
        std::min(highest, find(picture(sortie, 15), cyan, ShapeKind::line).value_or(Vec2{}).y);
  }
  CHECK((highest < -2 && highest >= -5));
}

TEST_CASE("shooter: an idle player dies, and a decent one wins the first levels") {
  int wins = 0;
  for (Seed seed = 1; seed <= 3; ++seed) {
    CAPTURE(seed);
    Sortie idle{make_arena(1, seed), 1, {}, seed};
    while (!idle.over() && idle.now < 90'000) idle.step({});
    CHECK(idle.lost());
    CHECK(idle.now > 12'000);

    Upgrades upgrades{};
    for (int level = 1; level <= 4; ++level) {
      CAPTURE(level);
      Sortie sortie{make_arena(level, seed), level, upgrades, seed};
      Pilot{.by_keys = seed == 1}.fly(sortie);
      CHECK((level == 1 ? sortie.won() : sortie.over()));
      wins += sortie.won() ? 1 : 0;
      upgrades = sortie.upgrades;
    }
  }
  CHECK(wins >= 10); // of 12: rounding differs between platforms, and with it a close fight
}

TEST_CASE("shooter: after the first, no step of a large level allocates") {
  Sortie sortie{make_arena(11, 1), 11, {5, 5, 5, 5}, 1};
  sortie.step({});
  Pilot pilot;
  std::size_t allocations = 0;
  while (sortie.now < 20'000) {
    const Helm helm = pilot.decide(sortie);
    allocations += support::allocations_in([&] { play(sortie, 200, helm); }).count;
  }
  CHECK(sortie.kills > 10);
  CHECK(allocations == 0);
}

void open_shooter(Rig& rig) {
  for (const char* const label : {"Arcade", "Shooter", "Start"}) rig.click(label);
}

// The ship's gun is the white line from the middle of the field.
Vec2 gun_on_screen(Rig& rig) {
  for (const Shape& shape : rig.game.draw().shapes)
    if (shape.kind == ShapeKind::line && shape.colour == ink::text)
      return (shape.points[1] - shape.points[0]) / length(shape.points[1] - shape.points[0]);
  return {};
}
bool is_firing(Rig& rig) {
  for (const Shape& shape : rig.game.draw().shapes)
    if (shape.kind == ShapeKind::line && shape.colour == cyan) return true;
  return false;
}

TEST_CASE("shooter: won by keys alone, with no allocation, and saved before the result") {
  Rig rig;
  // The pilot watches a twin of the game's sortie, which gets the same helm.
  const Seed seed = Rig{}.game.fresh_seed();
  Sortie twin{make_arena(1, seed), 1, {}, seed};
  Pilot pilot{.by_keys = true};
  open_shooter(rig);
  const auto hold = [&](std::u32string_view keys, Vec2 wanted) {
    for (std::size_t index = 0; const Vec2 way : {east, north, west, south})
      rig.game.handle({way == wanted ? Event::key_down : Event::key_up, keys[index++]});
  };
  std::size_t allocations = 0;
  while (!twin.won() && twin.now < 90'000) {
    const Helm helm = pilot.decide(twin);
    hold(U"dwas", helm.thrust);
    hold(U"→↑←↓", helm.fire ? helm.aim : Vec2{});
    play(twin, 10 * Sortie::step_time, helm);
    const auto frame = support::allocations_in([&] {
      rig.game.advance(10 * Sortie::step_time);
      rig.game.draw();
    });
    if (twin.now > 200) allocations += frame.count;
    rig.game.keep();
    REQUIRE(rig.game.records["shooter.guns"] == twin.upgrades[guns]);
  }
  CHECK(allocations == 0);

  Rig again = rig.restarted();
  again.click("Arcade");
  CHECK_THAT(again.text(), has("|Level 2|"));
  CHECK(again.game.records["shooter.guns"] == 1);

  rig.wait(1500);
  CHECK_THAT(rig.text(), has("Level 1 is clear"));
  rig.click("Next");
  CHECK_THAT(rig.text(), has("|Bases 3|") && has("|Level 2|"));
}

TEST_CASE("shooter: a loss keeps the level and the upgrades, whose ranks have a limit") {
  Rig rig;
  rig.game.records.raise("shooter.level", 9);
  rig.game.records.raise("shooter.hull", 1000);
  const Memory before = rig.records;
  open_shooter(rig);
  CHECK_THAT(rig.text(), has("|Hull 20/20|") && has("|Level 9|"));
  for (int second = 0; second < 90 && rig.game.animated(); ++second) rig.wait(1000);
  CHECK_THAT(rig.text(), has("Your ship is lost") && has("|Retry|"));
  CHECK(rig.records.text == before.text);
}

TEST_CASE("shooter: the ship turns to the cursor, and the buttons fire and throw") {
  Rig rig;
  open_shooter(rig);
  rig.game.handle({Event::pointer_move, 0, {2, 22}});
  rig.wait(50);
  CHECK(gun_on_screen(rig).x < -0.99);
  CHECK(!is_firing(rig));
  rig.drag({78, 22}, {78, 22});
  rig.wait(32);
  CHECK(gun_on_screen(rig).x > 0.99);
  CHECK(is_firing(rig));
  rig.game.handle({Event::right_click, 0, {78, 22}});
  rig.wait(32);
  CHECK_THAT(rig.text(), has("|Bombs 2|"));
}

TEST_CASE("shooter: a held mouse leads the ship, until keys have flown it") {
  const auto moves = [](std::u32string_view keys) {
    Rig rig;
    open_shooter(rig);
    rig.type(keys);
    rig.wait(1600);
    const std::vector<Box> walls = rig.shapes_in(ink::maze.wall);
    rig.game.handle({Event::pointer_down, 0, {2, 4}});
    rig.wait(300);
    return rig.shapes_in(ink::maze.wall) != walls;
  };
  CHECK(moves(U""));
  CHECK(!moves(U"d"));
}

TEST_CASE("shooter: one thumb flies while the other aims and fires") {
  Rig rig;
  rig.game.resize(phone(390, 844));
  rig.wait(400);
  open_shooter(rig);
  rig.wait(400); // for the walls to fade in
  const std::vector<Box> walls = rig.shapes_in(ink::maze.wall);
  for (const Event& event : {Event{Event::finger_down, 1, {10, 60}},
                             {Event::finger_down, 2, {30, 60}},
                             {Event::finger_move, 1, {15, 60}},
                             {Event::finger_move, 2, {30, 55}}})
    rig.game.handle(event);
  rig.wait(280);
  CHECK(gun_on_screen(rig).y < -0.99);
  CHECK(is_firing(rig));
  CHECK(rig.shapes_in(ink::maze.wall) != walls);
}

} // namespace shooter_tests
