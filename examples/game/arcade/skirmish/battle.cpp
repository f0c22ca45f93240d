#include "battle.hpp"

#include <algorithm>

namespace game::skirmish {
namespace {

constexpr std::size_t most_piles = 16,
                      most_pieces = std::size_t{2} * most_bases * (units_per_base + 1);
constexpr Millis thinking_period = 200, wage_period = 3000, gold_period = 3000;
// A unit follows an order for this long before it stops to fight, so it can retreat.
constexpr Millis obedience = 1500;

Mirror mirror_of(const AnyGrid& grid) { return *Mirror::create(grid, Symmetry::mirror_x); }

// Whether a cell has no wall, and those beside it have one at most.
bool is_mid_room(const Maze<AnyGrid>& maze, Cell cell) {
  int open_sides = 0;
  for (const Direction way : maze.passages(cell))
    open_sides += maze.passages(maze.follow(cell, way)).size() >= 3 ? 1 : 0;
  return open_sides == 4;
}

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
        if (const Cell home = grid.cell(x, y); is_mid_room(field.maze, home)) {
          field.ends = {home, mirror_of(grid).twin(home)};
          return field;
        }
  }
}

Battle::Battle(Level field, Seed seed)
    : maze_(std::move(field.maze)), mirror_(mirror_of(grid())), random_(seed), pieces_(most_pieces),
      around_(maze_, field.ends.start) {
  piles_.reserve(most_piles);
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

void Battle::send(Team team, Vec2 point) {
  const Position goal = position_at(grid(), point);
  for (const AgentId id : crowd_)
    if (Piece& piece = pieces_[id.index];
        piece.team == team && piece.selected && goal.cell != no_cell) {
      piece.task = Task::march;
      piece.sent_at = now_;
      head_for(id, piece.post = goal);
    }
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
  if (army.units + army.ordered >= army.most_units()) return "More units need another base.";
  return army.gold < unit_price ? "Not enough gold." : "";
}

std::string_view Battle::objection_to_site(Team team, Cell site) const {
  if (maze_.passages(site).size() < 3) return "A base needs open ground, as in a room.";
  const Position place = position_of(grid(), site);
  const auto finds = [&](double reach, const auto& wanted) {
    const auto filter = [&](AgentId id) { return wanted((*this)[id]); };
    return static_cast<bool>(crowd_.nearest_in_sight(maze_, place, reach, filter));
  };
  if (!finds(building_reach, [&](const Piece& it) { return it.is(team, unit); }))
    return "A base needs one of your units near it.";
  if (finds(base_spacing - 0.1, [](const Piece& it) { return it.kind == &base; }))
    return "That is too near another base.";
  if (has_pile(site) || finds(1, [&](const Piece& it) { return it.team != team; }))
    return "That ground is not free.";
  return "";
}

std::string_view Battle::objection_to_base(Team team, Cell site) const {
  if (now_ >= closing_time) return "It is too late to build.";
  if (armies_[team].bases == most_bases) return "You have all the bases that you may.";
  if (armies_[team].gold < armies_[team].base_price()) return "Not enough gold.";
  return objection_to_site(team, site);
}

void Battle::buy_unit(Team team) {
  if (!objection_to_unit(team).empty()) return;
  armies_[team].gold -= unit_price;
  ++armies_[team].ordered;
}

void Battle::buy_base(Team team, Cell site) {
  if (!objection_to_base(team, site).empty()) return;
  armies_[team].gold -= armies_[team].base_price();
  add(team, base, position_of(grid(), site));
}

// Time

void Battle::advance(Millis elapsed) {
  now_ += elapsed;
  const auto every = [&](Millis period) { return now_ % period < elapsed; };
  crowd_.advance(maze_, double(elapsed) / 1000);
  std::erase_if(piles_, [&](Cell pile) { return pick_up(pile); });
  if (every(gold_period)) drop_gold();

  for (const AgentId id : crowd_) {
    const Piece piece = pieces_[id.index];
    Army& army = armies_[piece.team];
    if (now_ - piece.fired_at >= reload_time) shoot(id);
    if (piece.kind == &unit) {
      if (every(thinking_period)) think(id);
      if (every(wage_period) && army.bases == 0) hurt(id, 1);
    } else {
      train(id, elapsed);
      if (every(wage_period)) ++army.gold;
      if (every(500) && now_ >= closing_time && army.units <= armies_[other(piece.team)].units)
        hurt(id, 1);
    }
  }
  // Only now, so that neither team shoots first.
  for (const AgentId id : crowd_)
    if (pieces_[id.index].health <= 0) bury(id);
  if (every(thinking_period / 2)) look();
}

void Battle::look() {
  for (Army& army : armies_) army.fog.clear_view();
  for (const AgentId id : crowd_)
    for (const Cell cell : eye_.cells(maze_, crowd_.position(id)))
      armies_[pieces_[id.index].team].fog.see(cell, now_);
}

// A unit stands and fights what is near, goes for what threatens its post, or does its task.
void Battle::think(AgentId id) {
  Piece& piece = pieces_[id.index];
  if (piece.task == Task::gather && !has_pile(piece.post.cell)) piece.post = nearest_free_pile(id);
  if (piece.task == Task::march && piece.heading == piece.post && crowd_.arrived(id))
    piece.task = Task::guard;

  const bool busy = piece.task == Task::gather || now_ - piece.sent_at < obedience;
  const AgentId enemy = nearest_enemy(id, sight);
  if (busy || !enemy) return head_for(id, piece.post);
  const Position there = crowd_.position(enemy);
  if (length(there.point - crowd_.position(id).point) <
      unit.range / 2) { // so that those behind reach it too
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
    if (has_pile(cell) && (cell < mirror_.twin(cell)) == (team == blue) &&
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
  hurt(enemy, piece.kind->damage);
}

void Battle::hurt(AgentId id, int damage) {
  pieces_[id.index].health -= damage;
  pieces_[id.index].hurt_at = now_;
}

void Battle::bury(AgentId id) {
  const Piece& piece = pieces_[id.index];
  Army& army = armies_[piece.team];
  --(piece.kind == &base ? army.bases : army.units);
  if (piece.kind == &base && piece.post.cell == army.home) army.exposed = true;
  wrecks_[wreck_count_++ % wrecks_.size()] = {crowd_.position(id), piece};
  crowd_.remove(id);
}

// A free base takes up one of the orders that no other base is working on.
void Battle::train(AgentId id, Millis elapsed) {
  Piece& maker = pieces_[id.index];
  Army& army = armies_[maker.team];
  if (maker.training <= 0) {
    const int busy = count(maker.team, [](const Piece& it) { return it.training > 0; });
    if (busy < army.ordered) maker.training = training_time;
    return;
  }
  maker.training -= elapsed;
  if (maker.training <= 0) {
    --army.ordered;
    const Vec2 outward = unit_vector(random_.below(360) * full_turn / 360);
    add(maker.team, unit, slide(maze_, maker.post, outward * 0.8, {.radius = unit.body.radius}));
  }
}

// Gold

bool Battle::has_pile(Cell cell) const {
  return std::count(piles_.begin(), piles_.end(), cell) > 0;
}

// On a free cell and its twin, so that neither team is better off. The oldest piles make room.
void Battle::drop_gold() {
  const Cell cell = random_.below(grid().index_count());
  for (const Cell place : {cell, mirror_.twin(cell)}) {
    if (has_pile(place) || !crowd_.within(maze_, position_of(grid(), place), 0.5).empty()) continue;
    if (piles_.size() == most_piles) piles_.erase(piles_.begin());
    piles_.push_back(place);
  }
}

bool Battle::pick_up(Cell pile) {
  const std::span<const AgentId> touching = crowd_.within(maze_, position_of(grid(), pile), 0.45);
  if (!touching.empty()) armies_[(*this)[touching.front()].team].gold += pile_worth;
  return !touching.empty();
}

} // namespace game::skirmish
