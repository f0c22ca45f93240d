#include "battle.hpp"

#include <algorithm>

namespace game::skirmish {
namespace {

constexpr std::size_t most_pieces = std::size_t{2} * most_bases * (units_per_base + 1);
constexpr Millis turn_time = 100, pay_period = 3000;
// A unit follows an order for this long before it stops to fight, so it can retreat.
constexpr Millis obedience = 1500;

Mirror mirror_of(const AnyGrid& grid) { return *Mirror::create(grid, Symmetry::mirror_x); }

} // namespace

Level battlefield(Seed seed) {
  for (Random random{seed};;) {
    Level field = build_level({.width = 22,
                               .height = 12,
                               .seed = random.next(),
                               .rooms = {.count = 8, .min_size = 3, .max_size = 4, .doors = 3},
                               .braid = 1000,
                               .loops = 50,
                               .symmetry = Symmetry::mirror_x});
    const AnyGrid& grid = field.maze.topology();
    for (int x = 1; x <= 2; ++x)
      for (int y = 0; y < grid.height(); ++y)
        if (const Cell home = grid.cell(x, y); arcade::is_mid_room(field.maze, home)) {
          field.ends = {home, mirror_of(grid).twin(home)};
          return field;
        }
  }
}

Battle::Battle(Level field, Seed seed)
    : maze_(std::move(field.maze)), mirror_(mirror_of(grid())), random_(seed), pieces_(most_pieces),
      around_(maze_, field.ends.start) {
  crowd_.reserve(most_pieces);
  for (const Team team : {blue, red}) {
    const Position home = position_of(grid(), team == blue ? field.ends.start : field.ends.exit);
    armies_[team] = {home.cell, Fog{grid()}};
    add(team, base, home);
    for (const Vec2 place : {Vec2{0.8, -0.6}, Vec2{1, 0}, Vec2{0.8, 0.6}})
      add(team, unit, position_at(grid(), home.point + (team == blue ? place : -place)));
  }
  for (int pair = 0; pair < 4; ++pair) drop_gold();
  look();
}

AgentId Battle::add(Team team, const Kind& kind, Position position) {
  const AgentId id = crowd_.add(position, kind.body);
  if (id.index >= pieces_.size()) pieces_.resize(id.index + 1);
  pieces_[id.index] = {.team = team, .kind = &kind, .health = kind.health, .post = position};
  ++(&kind == &base ? armies_[team].bases : armies_[team].units);
  return id;
}

// Orders

bool Battle::send(Team team, Vec2 point) {
  const Position goal = position_at(grid(), point);
  if (goal.cell == no_cell) return false;
  for (const AgentId id : crowd_)
    if (Piece& piece = pieces_[id.index]; piece.team == team && piece.selected) {
      piece.task = Task::march;
      piece.sent_at = now_;
      head_for(id, piece.post = goal);
    }
  return true;
}

bool Battle::gather(Team team) {
  for (const Task task : {Task::guard, Task::march})
    for (const AgentId id : crowd_)
      if (Piece& piece = pieces_[id.index]; piece.is(team, unit) && piece.task == task) {
        piece.task = Task::gather;
        piece.post = crowd_.position(id);
        piece.selected = false;
        return true;
      }
  return false;
}

std::string_view Battle::objection_to_unit(Team team) const {
  const Army& army = armies_[team];
  if (army.units >= army.most_units()) return "More units need another base.";
  return army.gold < unit_price ? "Not enough gold." : "";
}

std::string_view Battle::objection_to_site(Team team, Cell site) const {
  if (maze_.passages(site).size() < 3) return "A base needs open ground, as in a room.";
  const Position place = position_of(grid(), site);
  const auto finds = [&](double reach, const auto& wanted) {
    const auto filter = [&](AgentId id) { return sees(team, id) && wanted((*this)[id]); };
    return static_cast<bool>(crowd_.nearest_in_sight(maze_, place, reach, filter));
  };
  if (!finds(building_reach, [&](const Piece& it) { return it.is(team, unit); }))
    return "A base needs one of your units near it.";
  if (finds(base_spacing - 0.1, [](const Piece& it) { return it.kind == &base; }))
    return "That is too near another base.";
  if (knows_gold(team, site) || finds(1, [&](const Piece& it) { return it.team != team; }))
    return "That ground is not free.";
  return "";
}

std::string_view Battle::objection_to_base(Team team, Cell site) const {
  if (armies_[team].bases == most_bases) return "You have all the bases that you may.";
  if (armies_[team].gold < armies_[team].base_price()) return "Not enough gold.";
  return objection_to_site(team, site);
}

void Battle::buy_unit(Team team) {
  if (!objection_to_unit(team).empty()) return;
  Army& army = armies_[team];
  army.gold -= unit_price;
  int turn = army.bought++ % army.bases;
  const Vec2 outward = unit_vector(random_.below(360) * full_turn / 360) * 0.8;
  for (const AgentId id : crowd_)
    if ((*this)[id].is(team, base) && turn-- == 0)
      add(team, unit, slide(maze_, crowd_.position(id), outward, {.radius = unit.body.radius}));
}

void Battle::buy_base(Team team, Cell site) {
  if (!objection_to_base(team, site).empty()) return;
  armies_[team].gold -= armies_[team].base_price();
  add(team, base, position_of(grid(), site));
}

// Time

void Battle::advance(Millis elapsed) {
  now_ += elapsed;
  crowd_.advance(maze_, double(elapsed) / 1000);
  for (Pile& pile : piles_) pick_up(pile);
  if (now_ % pay_period < elapsed) {
    drop_gold();
    for (Army& army : armies_) army.gold += army.bases;
  }
  if (now_ % turn_time < elapsed) take_turn();
}

// Pieces look before they shoot, so whatever is shot is shown. The fallen are buried last, so
// neither team shoots first.
void Battle::take_turn() {
  look();
  for (const AgentId id : crowd_) {
    if (now_ - (*this)[id].fired_at >= reload_time) shoot(id);
    if ((*this)[id].kind == &unit) think(id);
  }
  for (const AgentId id : crowd_)
    if ((*this)[id].health <= 0) bury(id);
}

void Battle::look() {
  for (Army& army : armies_) army.fog.clear_view();
  for (const AgentId id : crowd_)
    for (const Cell cell : eye_.cells(maze_, crowd_.position(id)))
      armies_[pieces_[id.index].team].fog.see(cell, now_);
  for (Pile& pile : piles_)
    for (const Team team : {blue, red})
      if (pile.taken && sees(team, pile.cell)) pile.known[team] = false;
}

// A unit stands and fights what is near, goes for what threatens its post, or does its task.
void Battle::think(AgentId id) {
  Piece& piece = pieces_[id.index];
  if (piece.task == Task::gather && !knows_gold(piece.team, piece.post.cell))
    piece.post = nearest_free_pile(id);
  if (piece.task == Task::march && piece.heading == piece.post && crowd_.arrived(id))
    piece.task = Task::guard;

  const bool busy = piece.task == Task::gather || now_ - piece.sent_at < obedience;
  const AgentId enemy = nearest_enemy(id, sight);
  if (busy || !enemy) return head_for(id, piece.post);
  const Position there = crowd_.position(enemy);
  // It closes in well within its range, so that those behind it reach the enemy too.
  if (length(there.point - crowd_.position(id).point) < unit.range / 2) {
    crowd_.release(id);
    piece.heading = {};
  } else {
    head_for(id, length(there.point - piece.post.point) < sight ? there : piece.post);
  }
}

void Battle::head_for(AgentId id, Position goal) {
  if (std::exchange(pieces_[id.index].heading, goal) != goal) crowd_.send(maze_, id, goal);
}

// One in its own half that no comrade is after. If there is none, the unit keeps its post.
Position Battle::nearest_free_pile(AgentId id) {
  const Team team = (*this)[id].team;
  around_.update(maze_, crowd_.position(id).cell);
  for (const Cell cell : around_.cells())
    if (knows_gold(team, cell) && (cell < mirror_.twin(cell)) == (team == blue) &&
        count(team, [&](const Piece& it) { return it.post.cell == cell; }) == 0)
      return position_of(grid(), cell);
  return (*this)[id].post;
}

// A unit if there is one, since it is sooner silenced than a base.
AgentId Battle::nearest_enemy(AgentId id, double reach) const {
  for (const Kind* const kind : {&unit, &base}) {
    const auto hostile = [&](AgentId it) { return (*this)[it].is(other((*this)[id].team), *kind); };
    if (const AgentId enemy = crowd_.nearest_in_sight(maze_, crowd_.position(id), reach, hostile))
      return enemy;
  }
  return {};
}

void Battle::shoot(AgentId id) {
  Piece& piece = pieces_[id.index];
  const AgentId enemy = nearest_enemy(id, piece.kind->range);
  if (!enemy) return;
  piece.fired_at = now_;
  piece.aim = crowd_.position(enemy).point;
  --pieces_[enemy.index].health;
  pieces_[enemy.index].hurt_at = now_;
}

void Battle::bury(AgentId id) {
  const Piece& piece = pieces_[id.index];
  Army& army = armies_[piece.team];
  --(piece.kind == &base ? army.bases : army.units);
  if (piece.kind == &base && piece.post.cell == army.home) army.exposed = true;
  blasts_.add({crowd_.position(id).point, 4 * piece.kind->body.radius, now_});
  crowd_.remove(id);
}

// Gold

bool Battle::knows_gold(Team team, Cell cell) const {
  return std::any_of(piles_.begin(), piles_.end(),
                     [&](const Pile& pile) { return pile.cell == cell && pile.known[team]; });
}

// On a cell and its twin, so that neither team is better off. The oldest piles make room.
void Battle::drop_gold() {
  const Cell cell = random_.below(grid().index_count());
  for (const Cell place : {cell, mirror_.twin(cell)})
    piles_[pile_count_++ % piles_.size()] = {.cell = place, .taken = false, .known = {true, true}};
}

void Battle::pick_up(Pile& pile) {
  if (pile.taken) return;
  const auto touching = crowd_.within(maze_, position_of(grid(), pile.cell), 0.45);
  if (touching.empty()) return;
  const Team team = (*this)[touching.front()].team;
  armies_[team].gold += pile_worth;
  pile.taken = true;
  pile.known[team] = false;
}

} // namespace game::skirmish
