// A game as its actors see it: what a Kind's functions may ask, and what they may do. Nothing here
// moves the player, a key or a door, so no kind can make the solver's answer wrong.
#pragma once

#include <mazelib/adventure/detail/board.hpp>
#include <mazelib/adventure/state.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::adventure {

/// The part of a `Simulation` that kinds use. A cell that is not there has no item and no ways.
class World {
public:
  /// How many steps away the player can be tracked.
  static constexpr std::uint32_t tracking_range = 32;
  /// How long nothing can hurt a player who has just been hurt.
  static constexpr Ticks grace_time = 90;
  /// How long a new life must wait to move, so that a held key does not run it into more harm.
  static constexpr Ticks daze_time = 30;

  /// The level.
  [[nodiscard]] const Level& level() const { return board_->level; }
  /// What to copy or store.
  [[nodiscard]] const State& state() const { return state_; }
  /// The player.
  [[nodiscard]] const Player& player() const { return state_.player; }
  /// What happened in the latest tick, in order.
  [[nodiscard]] std::span<const Event> events() const { return events_; }
  /// An actor's kind; one with no name if the level lacks it.
  [[nodiscard]] const Kind& kind_of(const Actor& actor) const {
    return actor.kind < level().kinds.size() ? level().kinds[actor.kind] : board().no_kind;
  }
  /// How many keys the exit still needs.
  [[nodiscard]] std::int32_t keys_left() const {
    return std::popcount(board_->all_keys & ~player().keys);
  }
  /// Whether a cell lies behind false walls that still stand.
  [[nodiscard]] bool is_hidden(Cell cell) const {
    return board()[cell].hidden_by != 0 && (board()[cell].hidden_by & state_.revealed) == 0;
  }

  /// The item in a cell, or null if there is none or it has been picked up.
  [[nodiscard]] const Item* item_at(Cell cell) const {
    const std::uint32_t index = board()[cell].item;
    const bool there = index != detail::Board::no_item && state_.taken[index] == 0;
    return there ? &level().items[index] : nullptr;
  }

  /// The passages of a cell that no door or false wall bars.
  [[nodiscard]] DirectionSet ways(Cell cell) const {
    return board_->ways(cell, state_.switches, state_.revealed);
  }
  /// Those of them that an actor or its shots may take: none leads into a respawn point.
  [[nodiscard]] DirectionSet actor_ways(Cell cell) const {
    return {static_cast<std::uint8_t>(ways(cell).bits & ~board()[cell].to_safety.bits)};
  }
  /// The direction half a turn away.
  [[nodiscard]] Direction opposite(Direction way) const { return board_->opposite(way); }

  /// Whether `to` is one or more steps from `from` in a straight line of `actor_ways`.
  [[nodiscard]] bool in_line(Cell from, Direction way, Cell to) const {
    while (actor_ways(from).contains(way)) {
      from = board()[from].next[way];
      if (from == to) return true;
    }
    return false;
  }
  /// The direction of the straight line from one cell to another, if there is one.
  [[nodiscard]] std::optional<Direction> line_to(Cell from, Cell to) const {
    for (const Direction way : actor_ways(from))
      if (in_line(from, way, to)) return way;
    return {};
  }

  /// Whether an actor could walk from one cell to another in at most `steps`, from 0 to 8. The
  /// cost multiplies with each step, so more than 8 go through the failure point.
  [[nodiscard]] bool within(Cell from, Cell to, std::uint32_t steps) const {
    if (steps > 8) validate_range("within's steps", steps, 0, 8).or_fail();
    if (from >= board().size() || to >= board().size()) return false;
    if (from == to) return is_cell(level().maze.topology(), from);
    if (min_steps(level().maze.topology(), from, to) > steps) return false;
    for (const Direction way : actor_ways(from))
      if (within(board()[from].next[way], to, steps - 1)) return true;
    return false;
  }

  /// The first step of a shortest walk from a cell to the player, within `tracking_range`.
  std::optional<Direction> toward_player(Cell cell) {
    track_player();
    for (const Direction way : actor_ways(cell))
      if (steps_to_player_[board()[cell].next[way]] < steps_to_player_[cell]) return way;
    return {};
  }

  /// The game's random numbers.
  Random& random() { return state_.random; }

  /// Sets a standing actor off toward the next cell. False if it is moving, or may not go there.
  bool walk(Actor& actor, Direction way) const {
    const Cell cell = actor.position.from;
    if (actor.position.moving() || !actor_ways(cell).contains(way)) return false;
    actor.position = {cell, board()[cell].next[way], way, 0};
    return true;
  }

  /// Adds an actor where another one is, to act from the next tick. It gives a pointer that lasts
  /// for this tick, or null if the level lacks the kind or its spare actors are used up.
  Actor* release(std::string_view kind_name, const Actor& parent) {
    const std::optional<std::uint32_t> kind = find_kind(level().kinds, kind_name);
    if (!kind || !board().holds(parent.position) || state_.actors.size() >= actor_room())
      return nullptr;
    report({Event::actor_released, parent.position.cell(), *kind});
    return &add_actor(*kind, parent.position);
  }

  /// Fires from the centre of an actor's cell. False if there is no such cell or direction, or
  /// every shot of the pool is in the air.
  bool fire(const Actor& actor, Direction way, std::int32_t speed, std::int32_t damage = 1) {
    const AnyGrid& grid = level().maze.topology();
    if (!is_cell(grid, actor.position.cell()) || way >= grid.direction_count()) return false;
    return add_shot({Position::at(actor.position.cell(), way),
                     std::clamp(speed, std::int32_t{1}, max_shot_speed),
                     std::clamp(damage, std::int32_t{0}, max_count)});
  }

  /// Takes hit points, unless the player has just been hurt. With none left, a life is lost.
  void hurt_player(std::int32_t damage) {
    Player& hero = state_.player;
    if (hero.grace > 0 || damage <= 0 || state_.outcome != Outcome::playing) return;
    report({Event::hurt, hero.position.cell(), static_cast<std::uint32_t>(damage)});
    hero.grace = grace_time;
    add_to(hero.hit_points, -damage, 0, max_count);
  }
  /// Gives back hit points, up to those of a new life.
  void heal_player(std::int32_t hit_points) {
    add_to(state_.player.hit_points, (std::max)(hit_points, 0), 0, level().outfit.hit_points);
  }
  /// Gives coins, or takes them.
  void add_coins(std::int32_t coins) { add_to(state_.player.coins, coins, 0, max_ticks); }
  /// Gives lives.
  void add_lives(std::int32_t lives) {
    add_to(state_.player.lives, (std::max)(lives, 0), 0, max_count);
  }
  /// Adds to the time limit, or takes from it, if the level has one.
  void add_time(Ticks ticks) {
    if (state_.deadline != 0) add_to(state_.deadline, ticks, 1, max_ticks);
  }
  /// Adds an event to this tick's.
  void report(const Event& event) { events_.push_back(event); }

protected:
  explicit World(Level source)
      : board_(std::make_shared<const detail::Board>(std::move(source))),
        steps_to_player_(board_->size(), untracked), tracked_(board_->size()) {}

  [[nodiscard]] const detail::Board& board() const { return *board_; }
  [[nodiscard]] std::size_t actor_room() const {
    return level().spawns.size() + static_cast<std::size_t>(level().spare_actors);
  }
  [[nodiscard]] std::size_t shot_room() const {
    return static_cast<std::size_t>(level().shot_pool);
  }

  Actor& add_actor(std::uint32_t kind, const Position& position) {
    state_.actors.push_back(
        {kind, position, level().kinds[kind].speed, level().kinds[kind].hit_points});
    return state_.actors.back();
  }

  bool add_shot(const Shot& shot) {
    if (state_.shots.size() >= shot_room()) return false;
    state_.shots.push_back(shot);
    report({Event::fired, shot.position.from, shot.friendly ? 1U : 0U});
    return true;
  }

  static void add_to(std::int32_t& value, std::int64_t more, std::int64_t low, std::int64_t high) {
    value = static_cast<std::int32_t>(std::clamp(value + more, low, high));
  }

  State state_;
  std::vector<Event> events_;

private:
  static constexpr std::uint8_t untracked = 0xFF;

  // One short flood serves every actor, until the player changes cell or a way opens or shuts.
  void track_player() {
    const Cell origin = player().position.cell();
    if (tracked_count_ > 0 && tracked_[0] == origin && tracked_switches_ == state_.switches &&
        tracked_revealed_ == state_.revealed)
      return;
    for (Cell rank = 0; rank < tracked_count_; ++rank) steps_to_player_[tracked_[rank]] = untracked;
    tracked_switches_ = state_.switches;
    tracked_revealed_ = state_.revealed;
    tracked_[0] = origin;
    tracked_count_ = 1;
    steps_to_player_[origin] = 0;
    for (Cell head = 0; head < tracked_count_; ++head) {
      const Cell cell = tracked_[head];
      if (steps_to_player_[cell] == tracking_range) break;
      for (const Direction way : actor_ways(cell))
        if (const Cell next = board()[cell].next[way]; steps_to_player_[next] == untracked) {
          steps_to_player_[next] = static_cast<std::uint8_t>(steps_to_player_[cell] + 1);
          tracked_[tracked_count_++] = next;
        }
    }
  }

  std::shared_ptr<const detail::Board> board_;
  std::vector<std::uint8_t> steps_to_player_;
  std::vector<Cell> tracked_;
  Cell tracked_count_ = 0;
  detail::Flags tracked_switches_ = 0, tracked_revealed_ = 0;
};

} // namespace mazelib::adventure
