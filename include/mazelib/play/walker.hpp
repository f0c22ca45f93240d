// A player who moves at once, for turn-based games, bots and tests. Session adds time to this.
#pragma once

#include <mazelib/play/movement.hpp>
#include <mazelib/play/trail.hpp>

#include <cstdint>
#include <utility>

namespace mazelib {

/// All that a walker knows, as a plain value that refers to no maze.
struct WalkerState {
  Endpoints ends;
  Trail trail;
  /// The moves made, and the cells that they entered. A refused move counts for neither.
  std::int64_t moves = 0, steps = 0;

  /// The state before the first move.
  template <Topology T>
  static WalkerState at_start(const T& topology, Endpoints endpoints) {
    return {endpoints, Trail{topology, endpoints.start}};
  }

  friend bool operator==(const WalkerState&, const WalkerState&) = default;
};

/// Walks a maze by a policy. It borrows the maze, which must outlive it and may change meanwhile.
/// In a cell that the maze does not have, it cannot move.
template <Topology T, MovePolicy Policy = StepMove>
class Walker {
public:
  /// Stands at `ends.start`.
  Walker(const Maze<T>& maze, Endpoints ends, Policy policy = {})
      : Walker(maze, WalkerState::at_start(maze.topology(), ends), std::move(policy)) {}
  /// Goes on from the `state()` of a walker in an equal maze.
  template <std::same_as<WalkerState> State> // so that `{start, exit}` can mean only the above
  Walker(const Maze<T>& maze, State state, Policy policy = {})
      : maze_(&maze), state_(std::move(state)), policy_(std::move(policy)) {}

  // A temporary maze would be gone before the first move.
  Walker(const Maze<T>&&, Endpoints, Policy = {}) = delete;
  template <std::same_as<WalkerState> State>
  Walker(const Maze<T>&&, State, Policy = {}) = delete;

  /// Whether a move in this direction would go anywhere. This too asks `may_pass`.
  [[nodiscard]] bool can_move(Direction direction) const {
    return can_pass(*maze_, {cell(), direction}, policy_);
  }

  /// Makes one move, and returns the steps that it took: 0 into a wall.
  std::uint32_t move(Direction direction) {
    return travel(direction, policy_, NoHooks{}, [](Cell) {});
  }

  /// Makes one move by another policy. The hooks of the walker's own still apply; if it is a copy
  /// of that, they are asked once.
  template <MovePolicy Other>
  std::uint32_t move(Direction direction, const Other& policy) {
    return move(direction, policy, [](Cell) {});
  }

  /// The same, calling `entered(cell)` after each step.
  template <MovePolicy Other, std::invocable<Cell> Entered>
  std::uint32_t move(Direction direction, const Other& policy, Entered&& entered) {
    if constexpr (std::same_as<Other, Policy>)
      if (detail::has_same_hooks(policy, policy_))
        return travel(direction, policy, NoHooks{}, entered);
    return travel(direction, policy, policy_, entered);
  }

  // Another shape's direction would lead elsewhere.
  bool can_move(ForeignDirection<T> auto) const = delete;
  std::uint32_t move(ForeignDirection<T> auto, auto&&...) = delete;

  /// Where the walker stands; `no_cell` if its start was not a cell.
  [[nodiscard]] Cell cell() const { return state_.trail.head(); }
  /// Whether that is the exit.
  [[nodiscard]] bool at_exit() const { return cell() == ends().exit && cell() != no_cell; }
  /// The start and the exit.
  [[nodiscard]] Endpoints ends() const { return state_.ends; }
  /// The way from the start to here.
  [[nodiscard]] const Trail& trail() const { return state_.trail; }
  /// What to copy or store, with the counts of moves and steps.
  [[nodiscard]] const WalkerState& state() const { return state_; }
  /// The borrowed maze.
  [[nodiscard]] const Maze<T>& maze() const { return *maze_; }

private:
  template <class Other, class Hooks, class Entered>
  std::uint32_t travel(Direction direction, const Other& policy, const Hooks& hooks,
                       Entered&& entered) {
    if (!can_pass(*maze_, {cell(), direction}, policy, hooks)) return 0;
    ++state_.moves;
    for (Move now = Move::through({cell(), direction});;) {
      const auto [from, heading] = now.passage;
      if (!state_.trail.walk(*maze_, heading)) return now.steps - 1;
      // Taken now, because `entered` may replace the maze.
      const Passage behind{cell(), maze_->topology().back(from, heading)};
      ++state_.steps;
      entered(cell());
      if (!detail::move_on(*maze_, now, behind, ends().exit, policy, hooks)) return now.steps;
    }
  }

  const Maze<T>* maze_;
  WalkerState state_;
  Policy policy_;
};

} // namespace mazelib
