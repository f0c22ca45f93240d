// Solvers that see only the cell that they stand in. They move one step a call, and always end.
// Each is a plain value that takes the maze on every call.
#pragma once

#include <mazelib/core/cell_map.hpp>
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
  explicit BotBody(Endpoints ends) : exit_(ends.exit) { arrive(ends.start); }

  // The direction that leads to the last cell; the last direction of all before the first step.
  [[nodiscard]] Direction behind() const { return behind_; }

  template <Topology T>
  Direction go(const Maze<T>& maze, Direction direction) {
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
  WallFollower(const Maze<T>& /*maze*/, Endpoints ends, Hand hand = Hand::right)
      : BotBody(ends), hand_(hand) {}

  /// Takes one step, and gives its direction; nothing once the bot has ended.
  template <Topology T>
  std::optional<Direction> step(const Maze<T>& maze) {
    if (state() != SearchState::searching) return std::nullopt;
    if (maze.passages(cell()).empty()) return give_up();
    const unsigned turn = hand_ == Hand::right ? 1 : max_directions - 1;
    Direction direction = behind();
    do direction = to_direction((direction + turn) % max_directions);
    while (!maze.is_open(cell(), direction));
    // One round takes no passage twice the same way; only walls that move can make it longer.
    const Passage passage{cell(), direction};
    if (passage == first_ || steps_ > std::uint64_t{max_directions} * maze.masks().size())
      return give_up();
    if (steps_++ == 0) first_ = passage;
    return go(maze, direction);
  }

private:
  Passage first_{no_cell, {}};
  std::uint64_t steps_ = 0;
  Hand hand_;
};

/// Tremaux's method: it marks each passage that it takes, and takes none more than twice. It finds
/// any exit that can be reached, and otherwise gives up at the start. 2 bytes a cell.
class Tremaux : public BotBody {
public:
  /// The seed chooses among unmarked passages.
  template <Topology T>
  Tremaux(const Maze<T>& maze, Endpoints ends, Seed seed = 0)
      : BotBody(ends), marks_(maze.topology()), random_(derive_seed(seed, "tremaux")) {}

  /// Takes one step, and gives its direction; nothing once the bot has ended.
  template <Topology T>
  std::optional<Direction> step(const Maze<T>& maze) {
    if (state() != SearchState::searching) return std::nullopt;
    const DirectionSet open = maze.passages(cell());
    if (closed_loop_ && open.contains(behind())) {
      closed_loop_ = false;
      return go(maze, behind());
    }
    Marks& here = marks_[cell()];
    const DirectionSet unmarked{static_cast<std::uint8_t>(open.bits & ~here.taken.bits)};
    closed_loop_ = false;
    if (unmarked.empty()) {
      if (!open.contains(here.entrance)) return give_up();
      return go(maze, here.entrance);
    }
    const Direction direction = go(maze, unmarked[random_.below(unmarked.size())]);
    here.taken = here.taken.with(direction);
    Marks& there = marks_[cell()];
    closed_loop_ = !there.taken.empty();
    if (!closed_loop_) there.entrance = behind();
    there.taken = there.taken.with(behind());
    return direction;
  }

  /// The passages of a cell that the bot has been through, for drawing its marks.
  [[nodiscard]] DirectionSet marks(Cell at) const { return marks_[at].taken; }

private:
  struct Marks {
    DirectionSet taken;
    Direction entrance{max_directions}; // the start has none
  };

  CellMap<Marks> marks_;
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
