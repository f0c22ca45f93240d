#include "sortie.hpp"

#include <mazelib/geometry/slide.hpp>

#include <algorithm>
#include <cmath>

namespace game::shooter {
namespace {

struct Build {
  AgentOptions body;
  int health;  // at level 1
  int ram = 0; // the damage that it does by flying into the ship, which wrecks it
};
// By `Kind`.
constexpr Build builds[] = {{{.radius = 0.2, .speed = 6}, 10},
                            {{.radius = 0.38, .speed = 0}, 20},
                            {{.radius = 0.17, .speed = 2.2}, 1, 1},
                            {{.radius = 0.18, .speed = 1.7}, 3},
                            {{.radius = 0.25, .speed = 1.3}, 8, 3}};
constexpr double shot_speeds[] = {12, 3.2, 7}; // by `Shot::Type`
constexpr double seconds = Sortie::step_time / 1000.0;
constexpr double gunner_range = 2.8, bomb_radius = 2;
constexpr Millis wave_gap = 2800;
constexpr std::size_t most_drops = 32;

Vec2 direction_of(Vec2 vector) { return vector / std::max(1e-9, length(vector)); }

} // namespace

Sortie::Sortie(Arena arena, int number, Upgrades kept, Seed seed)
    : level(number), maze(std::move(arena.maze)), upgrades(kept), random_(seed) {
  shots.reserve(most_shots);
  drops.reserve(most_drops + arena.bases.size());
  crafts_.resize(most_enemies + 1);
  crowd.reserve(crafts_.size());
  player = add(ship, position_of(maze.topology(), arena.start));
  for (const Cell cell : arena.bases) add(base, position_of(maze.topology(), cell));
  fog.look(maze, position(), 0, eye_);
}

AgentId Sortie::add(Kind kind, Position position) {
  if (crowd.size() == crafts_.size()) return {};
  const AgentId id = crowd.add(position, builds[kind].body);
  const int health = kind == ship ? builds[ship].health + 2 * upgrades[hull]
                                  : builds[kind].health * (4 + level) / 5;
  if (kind == base) ++bases;
  const Millis delay = kind == ship ? 0 : kind == base ? wave_gap * bases : 1000;
  crafts_[id.index] = {kind, health, health, {1, 0}, now + delay};
  return id;
}

void Sortie::step(const Helm& helm) {
  now += step_time;
  if (won() || lost()) return;
  playing_at_ = now;

  fly(helm);
  use_weapons(helm);
  for (const AgentId id : crowd)
    if (id != player) craft(id).kind == base ? launch_wave(id) : hunt(id);
  // One search serves every hunter, and takes in the walls that bombs have opened.
  to_player_.update(maze, position().cell);
  crowd.advance(maze, to_player_, seconds);
  std::erase_if(shots, [&](Shot& shot) { return !move(shot); });
  std::erase_if(drops, [&](Drop& drop) { return attract(drop); });
  fog.look(maze, position(), now, eye_);

  if (!won()) return;
  for (const AgentId id : crowd)
    if (id != player) wreck(id);
  for (const Drop& drop : drops) award(drop.prize);
  drops.clear();
}

bool Sortie::sees(AgentId id) const {
  const double reach = 1.1 * crowd.options(id).radius; // to the corners of an octagon round it
  for (int corner = 0; corner < 8; ++corner) {
    const Vec2 way = unit_vector(full_turn * corner / 8) * reach;
    if (fog.in_view(slide(maze, crowd.position(id), way, {.radius = 0.01}).cell)) return true;
  }
  return false;
}

// The ship

void Sortie::fly(const Helm& helm) {
  velocity_ = between(velocity_, helm.thrust * (3 + 0.2 * upgrades[engine]), 0.25);
  // Sliding finds the doorway that the player nearly hit; the crowd keeps the ship out of bases.
  const Position wanted = slide(maze, position(), velocity_ * seconds,
                                {.radius = builds[ship].body.radius, .help = 0.45});
  crowd.steer(player, (wanted.point - position().point) / seconds);

  if (helm.aim == Vec2{}) return;
  const Vec2 aim = direction_of(helm.aim);
  const auto toward = [&](AgentId id) {
    return direction_of(crowd.position(id).point - position().point);
  };
  const AgentId target = crowd.nearest_in_sight(maze, position(), sight, [&](AgentId id) {
    return id != player && dot(toward(id), aim) > std::cos(helm.assist);
  });
  crafts_[player.index].facing = target ? toward(target) : aim;
}

void Sortie::use_weapons(const Helm& helm) {
  Craft& me = crafts_[player.index];
  if (helm.bomb && bombs > 0 && fire(Shot::thrown, position(), me.facing)) --bombs;
  if (!helm.fire || now < me.ready_at) return;
  me.ready_at = now + 240 - Millis{20} * upgrades[rate];
  const Vec2 aside{-me.facing.y, me.facing.x};
  for (int gun = 0; gun <= upgrades[guns]; ++gun)
    fire(Shot::ours, position(), me.facing + aside * (0.1 * (gun - upgrades[guns] / 2.0)));
}

// Enemies

// The fewer bases are left, the more often each launches, and twice as often in the ship's view.
void Sortie::launch_wave(AgentId id) {
  const Position home = crowd.position(id);
  if (fog.in_view(home.cell)) crafts_[id.index].ready_at -= step_time;
  if (now < craft(id).ready_at) return;
  crafts_[id.index].ready_at = now + wave_gap * (1 + bases);
  const int size = 3 + std::min(level, 20) / 2;
  for (int rank = 0; rank < size; ++rank) {
    const Kind kind = level >= first_gunners && random_.chance(200)  ? gunner
                      : level >= first_brutes && random_.chance(100) ? brute
                                                                     : dart;
    const Vec2 outward = unit_vector(full_turn * rank / size + double(now));
    add(kind, slide(maze, home, outward * 0.65, {.radius = builds[kind].body.radius}));
  }
}

// It follows the field until the ship is near and in sight. Then a gunner stands and fires, and the
// others ram.
void Sortie::hunt(AgentId id) {
  Craft& enemy = crafts_[id.index];
  const Build& build = builds[enemy.kind];
  const Position here = crowd.position(id);
  const Vec2 line = position().point - here.point;
  const bool attacks =
      line_of_sight(maze, here, position(), {.radius = enemy.kind == gunner ? gunner_range : 1.0});
  enemy.facing = direction_of(enemy.facing + (attacks ? line : crowd.velocity(id)) * 0.15);
  if (!attacks) return crowd.release(id);

  if (enemy.kind == gunner) {
    crowd.steer(id, {});
    if (now >= enemy.ready_at && fire(Shot::theirs, here, line)) enemy.ready_at = now + 1400;
  } else if (length(line) > build.body.radius + builds[ship].body.radius + 0.04) {
    crowd.steer(id, direction_of(line) * build.body.speed);
  } else {
    hurt(player, build.ram);
    blast(here, 0.5);
    crowd.remove(id);
  }
}

// Shots

// False if the pool has none free.
bool Sortie::fire(Shot::Type type, Position from, Vec2 direction) {
  if (shots.size() == most_shots) return false;
  shots.push_back({type, from, direction_of(direction) * shot_speeds[type]});
  return true;
}

// False once it is spent. It passes through its own side.
bool Sortie::move(Shot& shot) {
  const auto hostile = [&](AgentId id) { return (id == player) == (shot.type == Shot::theirs); };
  const ShotEnd end = crowd.cast_shot(maze, shot.position, shot.velocity * seconds, hostile);
  shot.position = end.position;
  shot.range -= end.distance;
  if (!end.hit && shot.range >= end.distance) return true;
  if (shot.type == Shot::thrown)
    detonate(end);
  else if (end.hit)
    blast(end.position, 0.16);
  if (end.agent) hurt(end.agent, 1);
  return false;
}

void Sortie::detonate(const ShotEnd& end) {
  if (end.hit && !end.agent && !end.outer) maze.open(end.wall.cell, end.wall.direction);
  const Position heart{end.position.cell, end.position.point + end.normal * 0.01};
  blast(heart, bomb_radius);
  for (const AgentId id : crowd.within(maze, heart, bomb_radius))
    if (id != player && line_of_sight(maze, heart, crowd.position(id))) hurt(id, 8 + 2 * level);
}

void Sortie::hurt(AgentId id, int damage) {
  if (!crowd.contains(id) || won() || lost()) return;
  Craft& victim = crafts_[id.index];
  // After a hit the ship is safe for a moment, so that one swarm cannot end it.
  if (id == player && now - victim.hurt_at < 300) return;
  victim.health = std::max(0, victim.health - damage);
  victim.hurt_at = now;
  if (victim.health == 0) id == player ? blast(position(), 1.5) : wreck(id);
}

void Sortie::blast(Position position, double radius) {
  if (fog.in_view(position.cell)) blasts.add({position.point, radius, now});
}

// Prizes

void Sortie::wreck(AgentId id) {
  const Position place = crowd.position(id);
  const Kind kind = craft(id).kind;
  blast(place, 3.5 * builds[kind].body.radius);
  crowd.remove(id);
  ++kills;
  if (kind == base) {
    --bases;
    drops.push_back({next_upgrade(), place, now});
  } else if (drops.size() < most_drops && random_.chance(kind == dart ? 80 : 250)) {
    drops.push_back({random_.chance(600) ? repair : bomb, place, now});
  }
}

// One of those with the lowest rank.
Prize Sortie::next_upgrade() {
  std::array choices{guns, rate, hull, engine};
  if (upgrades[guns] > 0) random_.shuffle(choices);
  const auto lower = [&](Prize one, Prize other) { return upgrades[one] < upgrades[other]; };
  const Prize lowest = *std::min_element(choices.begin(), choices.end(), lower);
  return upgrades[lowest] < top_rank ? lowest : repair;
}

// A drop near the ship drifts to it. True once it is picked up.
bool Sortie::attract(Drop& drop) {
  if (now - drop.time < 400 || !line_of_sight(maze, drop.position, position(), {.radius = 2}))
    return false;
  const Vec2 line = position().point - drop.position.point;
  drop.position = slide(maze, drop.position, direction_of(line) * 5 * seconds, {.radius = 0.05});
  if (length(line) > 0.3 || lost()) return false;
  award(drop.prize);
  return true;
}

void Sortie::award(Prize prize) {
  Craft& me = crafts_[player.index];
  if (prize == bomb) ++bombs;
  if (prize < repair) upgrades[prize] = std::min(top_rank, upgrades[prize] + 1);
  me.full_health = builds[ship].health + 2 * upgrades[hull];
  if (prize == repair || prize == hull) me.health = std::min(me.full_health, me.health + 3);
  picked_up = {prize, position(), now};
}

} // namespace game::shooter
