// Whether a level's keys, switches and doors can be beaten, whatever the player does first.
// Lives, enemies and time are left aside: bot.hpp answers for those.
#pragma once

#include <mazelib/adventure/detail/state_space.hpp>
#include <mazelib/navigate/distances.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace mazelib::adventure {

/// What is known about a level.
enum class Verdict : std::uint8_t {
  winnable,   ///< from every state that a player can reach
  trap,       ///< from the start, but a player can reach a state that cannot win
  unwinnable, ///< not even from the start
  undecided,  ///< there are more states, or there is more work, than the limit
  unproved    ///< only from `prove`: the solver finds no fault, but the bot did not win
};

/// How hard the solver tries.
struct SolverOptions {
  /// States are the cells times the mixes of keys and switches that can occur; 8 bytes each.
  std::int64_t max_states = std::int64_t{1} << 22;

  /// An error unless the limit is from 1 to 2^27.
  Validity validate() const { return validate_range("max_states", max_states, 1, 1 << 27); }
};

/// The solver's answer.
struct Solution {
  Verdict verdict = Verdict::undecided;
  /// Unless the level is winnable, what blocks it, as one line for a person.
  std::string reason{};
  /// The cells of a shortest winning route, where sticky floor counts twice; empty if there is
  /// none.
  std::vector<Cell> route{};
  /// How long that takes by step movement.
  std::int64_t ticks = 0;
  /// How many states a player can reach.
  std::int64_t states = 0;
};

namespace detail {

inline CellMap<std::uint8_t> reached_cells(const Level& level, const StateSpace& space) {
  CellMap<std::uint8_t> reached{level.maze.topology()};
  for (std::size_t rank = 0; rank < space.size(); ++rank) reached[space[rank].cell] = 1;
  return reached;
}

// What stands between a cell and the nearest one that the player can reach.
inline std::string obstacle(const Board& board, const CellMap<std::uint8_t>& reached, Cell target) {
  const Level& level = board.level;
  const CellMap<std::uint32_t> steps = distances(level.maze, target);
  Cell nearest = level.ends.start;
  if (steps[nearest] == unreachable) return "is walled off from the start";
  for (Cell cell = 0; cell < board.size(); ++cell)
    if (reached[cell] != 0 && steps[cell] < steps[nearest]) nearest = cell;
  const Board::Place& place = board[nearest];
  for (const Direction way : place.passages) {
    if (steps[place.next[way]] >= steps[nearest]) continue;
    if (board[place.next[way]].acid)
      return "is cut off by the acid at " + place_name(level, place.next[way]);
    if (place.doors.contains(way))
      return "is behind the door between " + place_name(level, nearest) + " and " +
             place_name(level, place.next[way]) + ", which is never open when the player is there";
  }
  return "cannot be reached";
}

inline std::string why_unwinnable(const Board& board, const StateSpace& space) {
  const Level& level = board.level;
  const CellMap<std::uint8_t> reached = reached_cells(level, space);
  const auto explain = [&](const char* what, Cell cell) {
    return what + place_name(level, cell) + " " + obstacle(board, reached, cell);
  };
  for (const Item& item : level.items)
    if (item.type == Item::key && reached[item.cell] == 0) return explain("the key at ", item.cell);
  if (reached[level.ends.exit] == 0) return explain("the exit at ", level.ends.exit);
  return "each key and the exit can be reached, but the doors let no route take every key and "
         "then leave";
}

inline Solution judge(const Board& board, const StateSpace& space, const SolverOptions& options) {
  if (!space.complete())
    return {Verdict::undecided, "its cells, keys and switches make more than " +
                                    std::to_string(options.max_states) + " states"};
  Solution solution{.verdict = Verdict::winnable,
                    .states = static_cast<std::int64_t>(space.size())};
  Situation now = space[0];
  if (space.cost(now) == StateSpace::hopeless) {
    solution.verdict = Verdict::unwinnable;
    solution.reason = why_unwinnable(board, space);
    return solution;
  }
  solution.ticks = std::int64_t{space.cost(now)} * (cell_length / step_speed);
  solution.route.push_back(now.cell);
  while (const std::optional<Direction> way = space.best_way(now))
    solution.route.push_back((now = space.after(now, *way)).cell);
  if (const std::optional<Situation> stuck = space.first_hopeless()) {
    solution.verdict = Verdict::trap;
    solution.reason = std::string{"a player can be shut in for good by stepping "} +
                      (board[stuck->cell].toggles != 0 ? "on the switch at " : "to ") +
                      place_name(board.level, stuck->cell);
  }
  return solution;
}

// A level with all its states, which the bot goes on to use, and the verdict on them.
struct Survey {
  Board board;
  StateSpace space;
  Solution solution;

  Survey(Level level, const SolverOptions& options, Budget& budget)
      : board(std::move(level)), space(board, {board.level.ends.start}, options.max_states),
        solution(judge(board, space, options)) {
    budget.spend(space.work());
  }
  Survey(const Survey&) = delete; // the space refers to the board
};

} // namespace detail

/// Searches every state of cell, keys and switches. A bad level goes through the failure point.
[[nodiscard]] inline Solution solve(const Level& level, const SolverOptions& options = {}) {
  options.validate().or_fail();
  detail::Budget unlimited{0};
  return detail::Survey{level, options, unlimited}.solution;
}

/// A time limit that allows `share` thousandths of the best route's time, and ten seconds to look
/// round, in whole seconds.
[[nodiscard]] inline Ticks time_limit_for(const Solution& solution, Share share) {
  const std::int64_t seconds = solution.ticks * share / whole_share / ticks_per_second + 10;
  return static_cast<Ticks>(std::clamp<std::int64_t>(seconds * ticks_per_second, 1, max_ticks));
}

} // namespace mazelib::adventure
