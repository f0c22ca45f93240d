#include "rig.hpp"
#include "support/allocations.hpp"

#include <game/arcade/skirmish/opponent.hpp>
#include <game/arcade/skirmish/picture.hpp>

namespace skirmish_test {

using namespace rig;
using namespace game::skirmish;

constexpr Millis step_time = 100;

// An open field, with homes at (1, 5) and (20, 5), and a wall east of (10, 0) to (10, 3).
struct Scene : Battle {
  Scene() : Battle(field(), 1) {}

  static Level field() {
    Level open = build_level({.width = 22, .height = 12, .loops = 1000});
    const AnyGrid& grid = open.maze.topology();
    for (int y = 0; y < 4; ++y) open.maze.close(grid.cell(10, y), Direction{RectGrid::east});
    open.ends = {grid.cell(1, 5), grid.cell(20, 5)};
    return open;
  }
  AgentId put(Team team, Vec2 point, const Kind& kind = unit) {
    return add(team, kind, position_at(grid(), point));
  }
  void order(AgentId who, Vec2 point) {
    select((*this)[who].team, [&](AgentId id) { return id == who; });
    send((*this)[who].team, point);
  }
  void wait(Millis time) {
    for (; time > 0; time -= step_time) advance(step_time);
  }
  [[nodiscard]] double distance(AgentId id, Vec2 point) const {
    return length(crowd().position(id).point - point);
  }
};

TEST_CASE("skirmish: the field is mirrored, with each home in a room") {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Level field = battlefield(seed);
    const Mirror mirror = *Mirror::create(field.maze.topology(), Symmetry::mirror_x);
    const auto from_blue = distances(field.maze, field.ends.start);
    const auto from_red = distances(field.maze, field.ends.exit);
    int unfair = 0;
    for (Cell cell = 0; cell < from_blue.size(); ++cell)
      unfair += from_blue[cell] == unreachable || from_blue[cell] != from_red[mirror.twin(cell)];
    CHECK(unfair == 0);
    CHECK(field.maze.passages(field.ends.start).size() == 4);
  }
}

TEST_CASE("skirmish: only the selected units go, round walls and as a crowd") {
  Scene scene;
  const AgentId first = scene.put(blue, {9.5, 0.5}), second = scene.put(blue, {9.5, 1.5});
  const AgentId left = scene.put(blue, {5.5, 0.5});
  const Box box{{9, 0}, {22, 12}};
  scene.select(blue, [&](AgentId id) { return box.contains(scene.crowd().position(id).point); });
  CHECK(!scene.send(blue, {-3, 2}));
  CHECK(scene.count(blue, Task::march) == 0);
  scene.send(blue, {12.5, 0.5});
  scene.wait(8000);
  CHECK(scene.distance(first, {12.5, 0.5}) < 0.7);
  CHECK(scene.distance(second, {12.5, 0.5}) < 0.7);
  CHECK(scene.distance(first, scene.crowd().position(second).point) > 1.8 * unit.body.radius);
  CHECK(scene.distance(left, {5.5, 0.5}) < 0.01);
  CHECK(scene.count(blue, Task::march) == 0);
}

TEST_CASE("skirmish: a piece hurts only an enemy that is in range and in sight") {
  const auto damage_between = [](Vec2 mine, Vec2 theirs) {
    Scene scene;
    const AgentId friendly = scene.put(blue, mine), enemy = scene.put(red, theirs);
    scene.wait(step_time);
    CHECK(scene[friendly].health == scene[enemy].health);
    return unit.health - scene[enemy].health;
  };
  CHECK(damage_between({10, 8}, {10 + unit.range - 0.1, 8}) == 1);
  CHECK(damage_between({10, 8}, {10 + unit.range + 0.1, 8}) == 0);
  CHECK(damage_between({10.5, 1}, {11.5, 1}) == 0);
}

TEST_CASE("skirmish: a unit is shot before a base that is nearer") {
  Scene scene;
  scene.put(blue, {9, 9});
  const AgentId fort = scene.put(red, {10, 9}, base), guard = scene.put(red, {9, 11});
  scene.wait(step_time);
  CHECK((scene[fort].health == base.health && scene[guard].health < unit.health));
}

TEST_CASE("skirmish: guards go for an enemy and return, and an order breaks off a fight") {
  Scene scene;
  const AgentId guard = scene.put(blue, {9, 9}), victim = scene.put(red, {13, 9});
  scene.put(blue, {9, 9.5});
  scene.wait(10'000);
  CHECK(!scene.crowd().contains(victim));
  CHECK(scene.army(red).units == 3);
  CHECK(scene.distance(guard, {9, 9}) < 0.5);

  const AgentId runner = scene.put(red, {10, 9});
  scene.order(runner, {16, 9});
  scene.wait(1000);
  CHECK(scene.distance(runner, {10, 9}) > 1.5);
}

TEST_CASE("skirmish: gold appears in mirrored pairs, and is picked up on touch") {
  Scene scene;
  const Pile& pile = scene.piles()[8];
  CHECK(pile.taken);
  scene.wait(3000);
  REQUIRE(!pile.taken);
  const Vec2 place = scene.grid().centre(pile.cell);
  CHECK(scene.grid().centre(scene.piles()[9].cell) == Vec2{22 - place.x, place.y});

  int gold = scene.army(blue).gold;
  for (const Pile& it : scene.piles()) gold += it.cell == pile.cell && !it.taken ? pile_worth : 0;
  scene.put(blue, place);
  scene.wait(2 * step_time);
  CHECK(scene.army(blue).gold == gold);

  CHECK(scene.gather(red));
  scene.wait(15'000);
  CHECK(scene.army(red).gold >= 20 + 6 + 2 * pile_worth); // its first gold, its pay and two piles
}

TEST_CASE("skirmish: only sight tells that the enemy has taken gold") {
  Scene scene;
  const Pile& pile = scene.piles()[scene.sees(blue, scene.piles()[0].cell) ? 1 : 0];
  const Vec2 place = scene.grid().centre(pile.cell);
  scene.put(red, place);
  scene.wait(step_time);
  CHECK((pile.taken && pile.known[blue] && !pile.known[red]));
  scene.put(blue, place);
  scene.wait(step_time);
  CHECK(!pile.known[blue]);
}

TEST_CASE("skirmish: a site does not give away an enemy round the corner") {
  Scene scene;
  scene.put(blue, {10.3, 3.7});
  const AgentId hidden = scene.put(red, {11.5, 2.9}, base);
  scene.wait(step_time);
  REQUIRE(!scene.sees(blue, hidden));
  CHECK(scene.objection_to_site(blue, scene.grid().cell(11, 4)).empty());
}

TEST_CASE("skirmish: a base costs gold, and needs free ground near a unit") {
  Scene scene;
  const auto objection = [&](int x, int y) {
    return std::string{scene.objection_to_base(blue, scene.grid().cell(x, y))};
  };
  scene.put(blue, {10.5, 0.5});
  scene.put(blue, {10.5, 10.5});
  scene.put(red, {12.5, 10.5});
  scene.wait(step_time);
  scene.grant(blue, 19 - scene.army(blue).gold);
  CHECK_THAT(objection(9, 1), has("gold"));
  scene.grant(blue, 96);
  CHECK_THAT(objection(10, 0), has("open ground"));
  CHECK_THAT(objection(-1, 0), has("open ground"));
  CHECK_THAT(objection(6, 1), has("units near"));
  CHECK_THAT(objection(11, 1), has("units near")); // behind the wall
  CHECK_THAT(objection(2, 6), has("another base"));
  CHECK_THAT(objection(12, 10), has("not free"));
  scene.buy_base(blue, scene.grid().cell(6, 1));
  CHECK((scene.army(blue).bases == 1 && scene.army(blue).gold == 115));
  scene.buy_base(blue, scene.grid().cell(9, 1));
  CHECK((scene.army(blue).bases == 2 && scene.army(blue).gold == 95));
}

TEST_CASE("skirmish: the bases take turns to make units, and each supports eight") {
  Scene scene;
  scene.grant(blue, 80);
  for (int i = 0; i < 9; ++i) scene.buy_unit(blue);
  CHECK((scene.army(blue).units == 8 && scene.army(blue).gold == 100 - 5 * unit_price));
  scene.put(blue, {8.5, 9.5}, base);
  for (int i = 0; i < 4; ++i) scene.buy_unit(blue);
  CHECK(scene.army(blue).units == 12);
  CHECK(scene.count(blue,
                    [](const Piece& it) { return it.kind == &unit && it.post.point.x > 7; }) == 2);
}

TEST_CASE("skirmish: a fallen home lifts the fog, and the last team with a base or a unit wins") {
  Scene scene;
  const AgentId hidden = scene.put(red, {11.5, 0.5});
  CHECK(!scene.sees(blue, hidden));
  for (int i = 0; i < 20; ++i) scene.put(blue, {19, 3.5 + 0.2 * i});
  scene.wait(8000);
  REQUIRE(scene.army(red).bases == 0);
  CHECK((scene.sees(blue, hidden) && !scene.over()));
  scene.select(blue, [](AgentId) { return true; });
  scene.send(blue, {11.5, 0.5});
  scene.wait(8000);
  CHECK((scene.army(red).beaten() && !scene.army(blue).beaten()));
}

TEST_CASE("skirmish: the opponent hunts down units that have no base") {
  Scene scene;
  Opponent opponent{scene, 1};
  scene.put(blue, {10.5, 0.5});
  for (int i = 0; i < 12; ++i) scene.put(red, {3, 4 + 0.3 * i});
  for (; !scene.over() && scene.now() < 120'000; opponent.play()) scene.wait(step_time);
  CHECK(scene.army(blue).beaten());
}

// Keeps three units gathering and the rest together, spends its gold, and attacks in strength. It
// decides once a second, and knows only its own pieces and the enemies in sight.
void play_well(Battle& battle) {
  if (battle.now() % 1000 != 0) return;
  const Army& army = battle.army(blue);
  if (battle.count(blue, Task::gather) < 3) battle.gather(blue);
  if (army.units >= army.most_units() - 2)
    for (const Cell cell : army.fog.view())
      if (battle.grid().coord(cell).x < 8) battle.buy_base(blue, cell);
  battle.buy_unit(blue);

  const int guards = battle.count(blue, Task::guard);
  const bool strong = guards >= 14 || battle.army(red).exposed;
  if (!strong) return;
  Vec2 goal = battle.grid().centre(battle.army(red).home);
  for (const AgentId id : battle.crowd())
    if (battle.sees(blue, id) && battle[id].team == red) goal = battle.crowd().position(id).point;
  battle.select(blue, [&](AgentId id) { return battle[id].task != Task::gather; });
  battle.send(blue, goal);
}

Battle fought(Seed seed, int level, void (*player)(Battle&)) {
  Battle battle{battlefield(seed), seed};
  Opponent opponent{battle, level};
  bool early_squad = false;
  int shot_unseen = 0;
  while (!battle.over() && battle.now() < 600'000) {
    battle.advance(step_time);
    opponent.play();
    player(battle);
    early_squad |= battle.now() < opponent.grace && battle.count(red, Task::march) > 0;
    for (const AgentId id : battle.crowd())
      shot_unseen += battle[id].hurt_at == battle.now() && !battle.sees(blue, id);
  }
  CHECK(shot_unseen == 0);
  CHECK(!early_squad);
  return battle;
}

TEST_CASE("skirmish: the opponent beats a player who does nothing, and loses to a good one") {
  for (Seed seed = 1; seed <= 4; ++seed) {
    CAPTURE(seed);
    const Battle idle = fought(seed, 1, [](Battle&) {});
    CHECK((idle.army(blue).beaten() && idle.now() < 240'000));
    const Battle good = fought(seed, 1, play_well);
    CHECK((good.army(red).beaten() && good.now() < 300'000));
  }
}

TEST_CASE("skirmish: an enemy's looks do not tell its orders") {
  const auto layers = [](const Piece& piece) {
    ShapeList shapes;
    draw_piece(shapes, {RectGrid{1, 1}, {.screen = {{}, {40, 40}}, .scale = 40}}, piece, {});
    return shapes.size();
  };
  CHECK(layers({.team = red, .selected = true}) == layers({.team = red}));
  CHECK(layers({.selected = true}) > layers({}));
}

struct Arcade : Rig {
  explicit Arcade(const Display& display = {}) {
    game.resize(display);
    for (const char* const button : {"Arcade", "Skirmish", "Start"}) click(button);
    wait(600);
  }
  // The middle of the first such shape, in units.
  std::optional<Vec2> find(Colour colour, ShapeKind kind, std::size_t points) {
    for (const Shape& shape : game.draw().shapes)
      if (shape.colour == colour && shape.kind == kind && shape.points.size() == points) {
        Vec2 sum;
        for (const Vec2 point : shape.points) sum = sum + point;
        return sum / (double(points) * game.display.unit);
      }
    return {};
  }
  Vec2 soldier() { return find(team_colours[blue], ShapeKind::disc, 1).value_or(Vec2{}); }
  void tap(std::optional<Vec2> at) {
    if (at) drag(*at, *at);
  }
};

TEST_CASE("skirmish: a click or a box selects, and a click sends, by mouse and by touch") {
  for (const Display& display : {Display{}, phone(390, 844)}) {
    Arcade arcade{display};
    const Vec2 soldier = arcade.soldier();
    arcade.drag(soldier, soldier);
    CHECK_THAT(arcade.text(), has("Selected 1"));
    arcade.drag(soldier + Vec2{9, -2}, soldier + Vec2{-3, 9});
    CHECK_THAT(arcade.text(), has("Selected 3"));
    arcade.drag(soldier + Vec2{14, 0}, soldier + Vec2{14, 0});
    arcade.wait(2000);
    CHECK(length(arcade.soldier() - soldier) > 3);
  }
}

TEST_CASE("skirmish: keys alone select, buy and build, and a bad site's outline is red") {
  Arcade arcade;
  arcade.type(U"↑x↓↓→ ");
  CHECK_THAT(arcade.text(), has("Selected 3"));

  arcade.type(U"g");
  CHECK_THAT(arcade.text(), has("Gathering 1"));
  arcade.type(U"←b");
  CHECK(arcade.shapes_in(team_colours[red]).size() >= 4);
  CHECK_THAT(arcade.text(), has("Choose a green cell"));
  arcade.type(U" ");
  CHECK_THAT(arcade.text(), has("too near another base"));
  arcade.type(U"bu");
  CHECK_THAT(arcade.text(), has("Units 4/8"));
  arcade.type(U"b");
  CHECK_THAT(arcade.text(), has("Not enough gold"));
}

TEST_CASE("skirmish: in a terminal, gold on the map fills whole pixels") {
  int crisp = 0;
  for (const Box& box : Arcade{}.shapes_in(gold_colour))
    crisp += box.low.x == std::floor(box.low.x) && box.low.y == std::floor(box.low.y);
  CHECK(crisp >= 4);
}

TEST_CASE("skirmish: a pause drops a half-drawn box, and a click outside the maze is refused") {
  Arcade arcade{{.pixels = {1024, 640}, .unit = 9, .cell = 34}};
  arcade.game.handle({Event::pointer_down, 0, {60, 8}});
  arcade.game.handle({Event::pointer_move, 0, {40, 20}});
  arcade.type(U"p");
  arcade.click("Resume");
  arcade.type(U"\t ");
  CHECK_THAT(arcade.text(), has("Selected 3"));
  arcade.tap(Vec2{40, 5});
  CHECK_THAT(arcade.text(), has("outside the maze"));
}

TEST_CASE("skirmish: a player wins by what is on screen, and no frame allocates") {
  Arcade arcade{{.pixels = {1280, 720}, .unit = 9, .cell = 34}}; // the whole field, and the map
  CHECK(arcade.shapes_in(team_colours[red]).empty());
  arcade.type(U"gg");
  std::size_t allocations = 0;
  for (int second = 1; arcade.game.animated(); ++second) {
    arcade.type(U"u");
    if (second == 30) {
      arcade.type(U"b");
      arcade.tap(arcade.find(site_tint, ShapeKind::patch, 4));
    }
    if (second >= 80 && second % 10 == 0) {
      auto enemy = arcade.find(team_colours[red], ShapeKind::polygon, 6);
      if (!enemy) enemy = arcade.find(team_colours[red], ShapeKind::polygon, 4);
      arcade.type(U"\t");
      arcade.tap(enemy ? enemy : arcade.find(home_colour(red), ShapeKind::patch, 4));
    }
    const auto used = support::allocations_in([&] {
      for (int frame = 0; frame < 4; ++frame) arcade.game.advance(250);
      arcade.game.draw();
    });
    if (second > 1 && arcade.game.animated()) allocations += used.count;
  }
  CHECK(allocations == 0);
  CHECK_THAT(arcade.text(), has("Victory"));
  Rig later = arcade.restarted();
  later.click("Arcade");
  CHECK_THAT(later.text(), has("Level 2"));
}

} // namespace skirmish_test
