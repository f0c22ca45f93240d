// Solvers that see only the cell that they stand in. They move one step a call, and always end.
// Each is a plain value that takes the maze on every call, and gives up in a cell that it lacks.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/navigate/path_search.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

namespace mazelib {

/// A solver for mazes of topology `T`. `step` gives the direction it took, or nothing at the end.
template <class B, class T>
concept Bot = Topology<T> && requires(B& bot, const Maze<T>& maze) {
  { bot.step(maze) } -> std::convertible_to<std::optional<Direction>>;
  { bot.cell() } -> std::convertible_to<Cell>;
  { bot.state() } -> std::convertible_to<SearchState>;
};

/// The base of both bots: where one is and how it has fared.
class BotBody {
public:
  /// Where the bot stands.
  [[nodiscard]] Cell cell() const { return cell_; }
  /// Whether the bot is on its way, at the exit, or has given up.
  [[nodiscard]] SearchState state() const { return state_; }

protected:
  template <Topology T>
  BotBody(const Maze<T>& maze, Endpoints ends) : exit_(ends.exit) {
    arrive(ends.start);
    if (!is_cell(maze.topology(), ends.start)) give_up();
  }

  // Neither bot takes a passage twice the same way, so only a maze that changes leads to more
  // steps than this.
  template <Topology T>
  bool may_step(const Maze<T>& maze) {
    const bool tired = steps_ > std::uint64_t{max_directions} * maze.topology().index_count();
    if (state_ == SearchState::searching && (tired || maze.passages(cell_).empty())) give_up();
    return state_ == SearchState::searching;
  }

  // The direction that leads to the last cell; the last direction of all before the first step.
  [[nodiscard]] Direction behind() const { return behind_; }

  template <Topology T>
  Direction go(const Maze<T>& maze, Direction direction) {
    ++steps_;
    behind_ = maze.topology().back(cell_, direction);
    arrive(maze.follow(cell_, direction));
    return direction;
  }
  std::nullopt_t give_up() {
    state_ = SearchState::failed;
    return std::nullopt;
  }

private:
  void arrive(Cell cell) {
    cell_ = cell;
    state_ = cell == exit_ ? SearchState::found : SearchState::searching;
  }

  std::uint64_t steps_ = 0;
  Cell cell_ = 0;
  Cell exit_;
  Direction behind_{max_directions - 1};
  SearchState state_{};
};

/// Which hand a wall follower keeps on the wall.
enum class Hand : std::uint8_t { right, left };

/// Keeps one hand on the wall, in constant memory. It solves every perfect maze; where loops lead
/// it round the exit, it gives up on getting back to its first passage.
class WallFollower : public BotBody {
public:
  /// Stands at the start, with one hand on the wall.
  template <Topology T>
  WallFollower(const Maze<T>& maze, Endpoints ends, Hand hand = Hand::right)
      : BotBody(maze, ends), hand_(hand) {}

  /// Takes one step, and gives its direction; nothing once the bot has ended.
  template <Topology T>
  std::optional<Direction> step(const Maze<T>& maze) {
    if (!may_step(maze)) return std::nullopt;
    const unsigned turn = hand_ == Hand::right ? 1 : max_directions - 1;
    Direction direction = behind();
    do direction = to_direction((direction + turn) % max_directions);
    while (!maze.is_open(cell(), direction));
    const Passage passage{cell(), direction};
    if (passage == first_) return give_up();
    if (first_.cell == no_cell) first_ = passage;
    return go(maze, direction);
  }

private:
  Passage first_{no_cell, {}};
  Hand hand_;
};

/// Tremaux's method: it marks each passage that it takes, and takes none more than twice. It finds
/// any exit that can be reached, and otherwise gives up at the start. 2 bytes a cell.
class Tremaux : public BotBody {
public:
  /// The seed chooses among unmarked passages.
  template <Topology T>
  Tremaux(const Maze<T>& maze, Endpoints ends, Seed seed = 0)
      : BotBody(maze, ends), taken_(maze.topology().index_count()),
        entrance_(taken_.size(), Direction{max_directions}), random_(derive_seed(seed, "tremaux")) {
  }

  /// Takes one step, and gives its direction; nothing once the bot has ended.
  template <Topology T>
  std::optional<Direction> step(const Maze<T>& maze) {
    if (!may_step(maze)) return std::nullopt;
    if (taken_.size() != maze.topology().index_count()) return give_up();
    const DirectionSet open = maze.passages(cell());
    if (closed_loop_ && open.contains(behind())) {
      closed_loop_ = false;
      return go(maze, behind());
    }
    const Cell here = cell();
    const DirectionSet unmarked{static_cast<std::uint8_t>(open.bits & ~taken_[here])};
    closed_loop_ = false;
    if (unmarked.empty()) {
      if (!open.contains(entrance_[here])) return give_up();
      return go(maze, entrance_[here]);
    }
    const Direction direction = go(maze, unmarked[random_.below(unmarked.size())]);
    const Cell there = cell();
    taken_[here] |= bit_of(direction);
    closed_loop_ = taken_[there] != 0;
    if (!closed_loop_) entrance_[there] = behind();
    taken_[there] |= bit_of(behind());
    return direction;
  }

  /// The passages of a cell that the bot has been through, for drawing its marks.
  [[nodiscard]] DirectionSet marks(Cell at) const {
    return at < taken_.size() ? DirectionSet{taken_[at]} : DirectionSet{};
  }

private:
  detail::Buffer<std::uint8_t> taken_; // a set of directions for each cell
  detail::Buffer<Direction> entrance_; // the start has none
  Random random_;
  bool closed_loop_ = false;
};

/// Steps a bot until it ends, and gives every cell that it stood in. Its `state()` tells how.
template <Topology T, Bot<T> B>
std::vector<Cell> run_bot(const Maze<T>& maze, B&& bot) {
  std::vector<Cell> cells{bot.cell()};
  while (bot.step(maze)) cells.push_back(bot.cell());
  return cells;
}

} // namespace mazelib
