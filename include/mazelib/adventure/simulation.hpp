// The rules, one tick at a time: the player, then actors, shots, doors and the clock. A tick costs
// the actors, shots and doors, not the maze, and allocates nothing.
#pragma once

#include <mazelib/adventure/detail/path_run.hpp>
#include <mazelib/adventure/world.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::adventure {

/// A game of one level. A copy shares the level, and plays on by itself.
class Simulation : public World {
public:
  /// The ticks between the player's shots.
  static constexpr Ticks reload_time = 15;

  /// The game before its first tick. A bad level goes through the failure point.
  explicit Simulation(Level source)
      : World(std::move(source)), first_in_cell_(board().size() + 1, nobody),
        next_in_cell_(actor_room()) {
    make_room();
    state_.deadline = level().time_limit;
    state_.random = Random{derive_seed(fingerprint(level().maze), "adventure")};
    state_.player = {.position = Position::at(level().ends.start),
                     .lives = level().outfit.lives,
                     .hit_points = level().outfit.hit_points,
                     .respawn = level().ends.start};
    state_.taken.resize(level().items.size());
    for (const Door& door : level().doors) state_.shut.push_back(door.open ? 0 : 1);
    for (const Spawn& spawn : level().spawns)
      add_actor(spawn.kind, Position::at(spawn.cell, spawn.facing));
  }

  /// How the game stands.
  [[nodiscard]] Outcome outcome() const { return state_.outcome; }
  /// Whether `Input::move` would be heeded in the next tick.
  [[nodiscard]] bool ready() const {
    return !player().position.moving() && player().daze == 0 && outcome() == Outcome::playing;
  }
  /// The passages that the player can take from a cell, those through false walls included.
  [[nodiscard]] DirectionSet player_ways(Cell cell) const {
    return board().past_doors(cell, state_.switches);
  }

  /// What last took hit points, for a `hurt` or `life_lost` event: a kind's name, "shot" or "acid".
  [[nodiscard]] std::string_view hurt_by() const { return hurt_by_; }

  /// The direction of the nearest actor that a shot from the player's cell would hit, if any.
  [[nodiscard]] std::optional<Direction> target() const {
    const Cell origin = player().position.cell();
    std::optional<Direction> best;
    std::uint32_t nearest = 0xFFFF'FFFF;
    for (const Actor& actor : state_.actors) {
      if (actor.hit_points <= 0 || !board().holds(actor)) continue;
      const Cell cell = actor.position.cell();
      const std::uint32_t steps = min_steps(level().maze.topology(), origin, cell);
      if (steps >= nearest) continue;
      if (const auto way = steps == 0 ? player().position.heading : line_to(origin, cell)) {
        best = way;
        nearest = steps;
      }
    }
    return best;
  }

  /// Plays one tick, and returns its events. A game that has ended stays as it is.
  std::span<const Event> tick(const Input& input = {}) {
    events_.clear();
    if (outcome() != Outcome::playing) return {};
    make_room();
    ++state_.now;
    move_player(input);
    if (outcome() == Outcome::playing) {
      move_actors();
      move_shots();
      std::erase_if(state_.actors,
                    [&](const Actor& actor) { return actor.gone || !board().holds(actor); });
      if (player().hit_points == 0) lose_life();
      move_doors();
    }
    if (state_.now >= (state_.deadline != 0 ? state_.deadline : max_ticks))
      finish(Outcome::out_of_time);
    return events_;
  }

  /// Goes on from the `state()` of a game of an equal level. False, with nothing changed, if it
  /// does not fit this level. For a stored one, see save.hpp.
  bool restore(const State& state) {
    if (!fits(state)) return false;
    state_ = state;
    events_.clear();
    return true;
  }

private:
  static constexpr std::uint32_t nobody = 0xFFFF'FFFF;

  [[nodiscard]] bool fits(const State& state) const {
    const auto all = [](const auto& things, const auto& test) {
      return std::all_of(things.begin(), things.end(), test);
    };
    return state.taken.size() == level().items.size() &&
           state.shut.size() == level().doors.size() && state.actors.size() <= actor_room() &&
           state.shots.size() <= shot_room() && state.now >= 0 && state.now <= max_ticks &&
           board().is_walkable(state.player.position) &&
           board().is_walkable(Position::at(state.player.respawn)) &&
           all(state.actors, [&](const Actor& actor) { return board().holds(actor); }) &&
           all(state.shots, [&](const Shot& shot) { return board().is_walkable(shot.position); });
  }

  // A copied vector forgets its capacity, and actors must not move while a kind holds one.
  void make_room() {
    state_.actors.reserve(actor_room());
    state_.shots.reserve(shot_room());
    events_.reserve(16 + 2 * (actor_room() + shot_room()) + level().doors.size());
  }

  void finish(Outcome result) {
    if (outcome() != Outcome::playing) return;
    state_.outcome = result;
    report({Event::ended, player().position.cell(), static_cast<std::uint32_t>(result)});
  }

  void move_player(const Input& input) {
    Player& hero = state_.player;
    const Cell from = hero.position.from;
    if (input.move && ready() && player_ways(from).contains(*input.move)) {
      hero.gait = input.gait;
      ++hero.moves;
      begin_step(Move::through({from, *input.move}));
    }
    for (Ticks* timer : {&hero.grace, &hero.daze, &hero.reload}) *timer -= *timer > 0 ? 1 : 0;
    if (input.fire && level().outfit.armed && hero.reload == 0) {
      const Direction way = target().value_or(hero.position.heading);
      if (add_shot({Position::at(hero.position.cell(), way), cell_length / 3, 1, true}))
        hero.reload = reload_time;
    }

    const std::int32_t speed = hero.gait == Gait::path ? 2 * step_speed : step_speed;
    if (!hero.position.advance(board()[hero.position.cell()].sticky ? speed / 2 : speed)) return;
    const Cell cell = hero.position.from;
    enter(cell);
    std::optional<Move> onward;
    if (hero.gait == Gait::path)
      onward = continue_move(level().maze, hero.move, level().ends.exit, detail::PathRun{this});
    if (onward)
      begin_step(*onward);
    else
      report({Event::stopped, cell});
  }

  void begin_step(const Move& move) {
    const auto [cell, way] = move.passage;
    const detail::Board::Place& place = board()[cell];
    state_.player.move = move;
    state_.player.position = {cell, place.next[way], way, 0};
    if (ways(cell).contains(way)) return;
    state_.revealed |= board().group_of(place, way);
    report({Event::walls_vanished, cell, level().false_walls[place.barrier[way]].group});
  }

  void enter(Cell cell) {
    Player& hero = state_.player;
    const detail::Board::Place& place = board()[cell];
    report({Event::entered, cell});
    if (place.safe) {
      if (hero.respawn != cell) report({Event::respawn_set, cell});
      hero.respawn = cell;
      hero.respawn_switches = state_.switches;
    } else if (place.acid) {
      hero.hit_points = 0;
      hurt_by_ = "acid";
    } else if (cell == level().ends.exit) {
      if (keys_left() == 0) return finish(Outcome::won);
      report({Event::exit_locked, cell});
    } else if (place.toggles != 0) {
      state_.switches ^= place.toggles;
      report({Event::switched, cell, level().items[place.item].channel});
    } else if (const Item* item = item_at(cell); item && !place.sticky) {
      state_.taken[place.item] = 1;
      hero.keys |= place.key;
      add_coins(item->type == Item::coin ? 1 : 0);
      add_lives(item->type == Item::extra_life ? 1 : 0);
      report({Event::picked_up, cell, place.item});
    }
  }

  void move_actors() {
    for (Actor& actor : std::span{state_.actors}) {
      const Kind& kind = kind_of(actor);
      const std::int32_t had = player().hit_points;
      if (actor.timer > 0) --actor.timer;
      if (kind.act) kind.act(*this, actor);
      actor.position.advance(std::clamp(actor.speed, std::int32_t{0}, max_speed));
      if (!actor.gone && touching(actor.position, player().position)) {
        hurt_player(kind.damage);
        if (kind.touch) kind.touch(*this, actor);
      }
      if (player().hit_points < had) hurt_by_ = kind.name;
    }
  }

  void move_shots() {
    // Targets are listed by cell, so that a shot looks only at those in the two cells it is
    // between.
    std::vector<Actor>& actors = state_.actors;
    const bool listed = std::any_of(state_.shots.begin(), state_.shots.end(),
                                    [](const Shot& shot) { return shot.friendly; });
    const auto first_with = [&](const Actor& actor) -> std::uint32_t& {
      return first_in_cell_[board().slot(actor.position.cell())];
    };
    for (auto index = static_cast<std::uint32_t>(actors.size()); listed && index-- > 0;)
      next_in_cell_[index] = std::exchange(first_with(actors[index]), index);
    std::size_t flying = 0;
    for (Shot& shot : state_.shots)
      if (fly(shot)) state_.shots[flying++] = shot;
    state_.shots.resize(flying);
    if (listed)
      for (const Actor& actor : actors) first_with(actor) = nobody;
  }

  // A shot hops, never far enough to clear a target that comes the other way. False once spent.
  bool fly(Shot& shot) {
    Position& at = shot.position;
    for (std::int32_t left = shot.speed; left > 0;) {
      if (!at.moving()) {
        if (!(shot.friendly ? ways(at.from) : actor_ways(at.from)).contains(at.heading)) {
          strike(shot);
          return false;
        }
        at.to = board()[at.from].next[at.heading];
      }
      const std::int32_t hop = (std::min)({left, max_speed, cell_length - at.progress});
      left -= hop;
      at.advance(hop);
      if (strike(shot)) return false;
    }
    return true;
  }

  bool strike(const Shot& shot) {
    if (!shot.friendly) {
      if (!touching(shot.position, player().position)) return false;
      const std::int32_t had = player().hit_points;
      hurt_player(shot.damage);
      if (player().hit_points < had) hurt_by_ = "shot";
      return true;
    }
    for (const Cell cell : {shot.position.from, shot.position.to})
      for (std::uint32_t index = first_in_cell_[cell]; index != nobody;
           index = next_in_cell_[index]) {
        Actor& actor = state_.actors[index];
        if (actor.gone || actor.hit_points <= 0 || !touching(shot.position, actor.position))
          continue;
        actor.hit_points -= shot.damage;
        actor.gone = actor.hit_points <= 0;
        report({actor.gone ? Event::actor_destroyed : Event::actor_hit, cell, actor.kind});
        return true;
      }
    return false;
  }

  // With the switches put back, the player is where the solver has been, with those keys or more.
  void lose_life() {
    Player& hero = state_.player;
    report({Event::life_lost, hero.position.cell()});
    if (--hero.lives == 0) return finish(Outcome::out_of_lives);
    hero.position = Position::at(hero.respawn);
    hero.hit_points = level().outfit.hit_points;
    hero.grace = grace_time;
    hero.daze = daze_time;
    state_.switches = hero.respawn_switches;
  }

  void move_doors() {
    for (std::uint32_t index = 0; index < state_.shut.size(); ++index) {
      const Door& door = level().doors[index];
      const bool shuts = !detail::lets_through(door, state_.switches);
      if (shuts == (state_.shut[index] != 0) || (shuts && !is_clear(door.passage))) continue;
      state_.shut[index] = shuts ? 1 : 0;
      report({shuts ? Event::door_shut : Event::door_opened, door.passage.cell, index});
    }
  }

  // Only actors can be in a doorway when it is told to shut: the player is at a cell's centre.
  [[nodiscard]] bool is_clear(Passage doorway) const {
    const auto cells = std::minmax(doorway.cell, board()[doorway.cell].next[doorway.direction]);
    return std::none_of(state_.actors.begin(), state_.actors.end(), [&](const Actor& actor) {
      return std::minmax(actor.position.from, actor.position.to) == cells;
    });
  }

  std::vector<std::uint32_t> first_in_cell_, next_in_cell_;
  std::string_view hurt_by_;
};

} // namespace mazelib::adventure
