// How far one move goes. A policy picks the way on from each cell; hooks add a game's own rules.
// A move is taken one passage at a time, so it can be made at once or spread over frames.
#pragma once

#include <mazelib/core/maze.hpp>

#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

namespace mazelib {

/// What a policy knows on reaching a cell in mid-move.
struct Arrival {
  Cell cell = 0;
  /// The direction of the step that led here.
  Direction heading{};
  /// The cell's open passages, without the way back.
  DirectionSet onward;
  /// The steps of this move so far, from 1.
  std::uint32_t steps = 0;
};

/// Says which way a move goes on from a cell, or nothing to end it. It may also have two hooks:
/// `bool may_pass(Passage)`, asked once about each open passage that the player tries, and
/// `bool stop_here(Cell)`, asked once in each cell that the player enters.
template <class Policy>
concept MovePolicy = requires(const Policy& policy, const Arrival& arrival) {
  { policy.onward(arrival) } -> std::convertible_to<std::optional<Direction>>;
};

/// Moves one cell.
struct StepMove {
  static constexpr std::optional<Direction> onward(const Arrival& /*arrival*/) { return {}; }
};

/// Follows a corridor round its bends, to a junction or a dead end.
struct PathMove {
  static constexpr std::optional<Direction> onward(const Arrival& arrival) {
    if (!arrival.onward.is_single()) return {};
    return arrival.onward.front();
  }
};

/// Hooks that allow every open passage and add no stop.
struct NoHooks {};

/// A policy with hooks from callables: `Hooked{PathMove{}, may_pass, stop_here}`.
template <MovePolicy Policy, std::predicate<Passage> MayPass, std::predicate<Cell> StopHere>
struct Hooked {
  Policy policy;
  MayPass may_pass;
  StopHere stop_here;

  [[nodiscard]] constexpr std::optional<Direction> onward(const Arrival& arrival) const {
    return policy.onward(arrival);
  }
};

template <class Policy, class MayPass, class StopHere>
Hooked(Policy, MayPass, StopHere) -> Hooked<Policy, MayPass, StopHere>;

namespace detail {

template <class Hooks>
constexpr bool hook_allows([[maybe_unused]] const Hooks& hooks, [[maybe_unused]] Passage passage) {
  // Asking for the name alone makes a hook with a wrong signature an error, and not ignored.
  if constexpr (requires { &Hooks::may_pass; } || requires { hooks.may_pass(passage); })
    return hooks.may_pass(passage);
  else
    return true;
}

template <class Hooks>
constexpr bool hook_stops([[maybe_unused]] const Hooks& hooks, [[maybe_unused]] Cell cell) {
  if constexpr (requires { &Hooks::stop_here; } || requires { hooks.stop_here(cell); })
    return hooks.stop_here(cell);
  else
    return false;
}

// Whether asking both would ask the same hooks twice. Plain data that cannot be compared, as a
// lambda's often cannot, is taken for a copy.
template <class Hooks>
bool has_same_hooks(const Hooks& a, const Hooks& b) {
  if constexpr (std::equality_comparable<Hooks>)
    return a == b;
  else if constexpr (std::has_unique_object_representations_v<Hooks>)
    return std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b), sizeof a) == 0;
  else
    return std::is_trivially_copy_constructible_v<Hooks>;
}
template <class Policy, class MayPass, class StopHere>
bool has_same_hooks(const Hooked<Policy, MayPass, StopHere>& a,
                    const Hooked<Policy, MayPass, StopHere>& b) {
  return has_same_hooks(a.may_pass, b.may_pass) && has_same_hooks(a.stop_here, b.stop_here);
}

template <class First, class Second>
struct BothHooks {
  const First& first;
  const Second& second;

  [[nodiscard]] bool may_pass(Passage passage) const {
    return hook_allows(first, passage) && hook_allows(second, passage);
  }
  // Both hear of the cell, whatever the first says.
  [[nodiscard]] bool stop_here(Cell cell) const {
    const bool stops = hook_stops(first, cell);
    return hook_stops(second, cell) || stops;
  }
};

} // namespace detail

/// Whether a passage is open and every `may_pass` hook allows it.
template <Topology T, class... Hooks>
[[nodiscard]] bool can_pass(const Maze<T>& maze, Passage passage, const Hooks&... hooks) {
  return maze.is_open(passage.cell, passage.direction) &&
         (detail::hook_allows(hooks, passage) && ...);
}

/// A move under way.
struct Move {
  Cell origin = 0;
  /// The passage of its latest step.
  Passage passage;
  /// The steps begun, that one included.
  std::uint32_t steps = 1;

  /// The move whose first step takes this passage.
  static constexpr Move through(Passage first) { return {first.cell, first, 1}; }

  friend constexpr bool operator==(Move, Move) = default;
};

namespace detail {

// `continue_move` in place, for a caller that knows the passage by which the move would turn back.
template <Topology T, class Policy, class Hooks>
MAZELIB_INLINE bool move_on(const Maze<T>& maze, Move& move, Passage behind, Cell exit,
                            const Policy& policy, const Hooks& hooks) {
  const Cell cell = behind.cell;
  if (BothHooks<Policy, Hooks>{policy, hooks}.stop_here(cell) || cell == exit ||
      cell == move.origin || move.steps >= maze.topology().index_count())
    return false;
  const DirectionSet onward = ways_on(maze.passages(cell).bits, behind.direction);
  std::optional<Direction> way = // not const, which would keep it out of g++'s registers
      policy.onward(Arrival{cell, move.passage.direction, onward, move.steps});
  if (!way || !can_pass(maze, {cell, *way}, policy, hooks)) return false;
  move = {move.origin, {cell, *way}, move.steps + 1};
  return true;
}

} // namespace detail

/// The same move one step on, or nothing if it ends. Whatever the policy says, it ends at `exit`,
/// where a hook stops it, back at its origin, and after as many steps as there are cells.
template <Topology T, MovePolicy Policy, class Hooks = NoHooks>
[[nodiscard]] detail::Later<std::optional<Move>, T>
continue_move(const Maze<T>& maze, const Move& move, Cell exit, const Policy& policy,
              const Hooks& hooks = {}) {
  const T& topology = maze.topology();
  const auto [from, heading] = move.passage;
  // A door may have shut behind the player.
  const Cell cell = maze.is_open(from, heading) ? step(topology, from, heading)
                                                : mazelib::neighbour(topology, from, heading);
  if (cell == no_cell) return {};
  Move next = move;
  if (!detail::move_on(maze, next, {cell, topology.back(from, heading)}, exit, policy, hooks))
    return {};
  return next;
}

} // namespace mazelib
