// A flood that scores a shortest route to each cell: its junctions above its cells. 13 bytes a
// cell.
#pragma once

#include <mazelib/navigate/detail/flood.hpp>

#include <cstdint>

namespace mazelib::detail {

template <Topology T>
class RouteScores {
public:
  RouteScores(const Maze<T>& maze, bool count_junctions)
      : flood(maze.topology().index_count()), maze_(maze),
        junction_(count_junctions ? std::uint64_t{1} << 32 : 0) {
    scores_.at_least(maze.topology().index_count());
  }

  // Scores all that the flood's sources lead to.
  void spread() {
    std::uint64_t* const scores = scores_.data();
    const LocalCopy<T> topology = maze_.topology();
    const std::uint8_t* const masks = mask_bytes(maze_);
    const std::uint64_t junction = junction_;
    std::uint64_t sides = 0;
    flood.spread(maze_, [&](Reached at) {
      const unsigned ways = DirectionSet{masks[at.cell]}.size();
      scores[at.cell] = (at.steps == 0 ? 0 : scores[step(topology, at.cell, at.way_back)]) + 1 +
                        (ways > 2) * junction;
      sides += ways;
      return true;
    });
    sides_ += sides;
    ++spreads_;
  }
  void spread_only_from(Cell source) {
    flood.reset(maze_.topology().index_count());
    flood.add_source(source);
    spread();
  }

  // Whether there is a loop, if each spread since the start has had one source.
  [[nodiscard]] bool met_loop() const { return sides_ / 2 + spreads_ > flood.count(); }
  // Of a cell that has been reached.
  std::uint64_t operator[](Cell cell) const { return scores_[cell]; }
  // Of the route between two cells whose ways back meet at `fork`.
  [[nodiscard]] std::uint64_t between(Cell one, Cell other, Cell fork) const {
    return scores_[one] + scores_[other] - 2 * scores_[fork] + 1 +
           (maze_.passages(fork).size() > 2 ? junction_ : 0);
  }
  // Replaces `best`, which may be `no_cell`, by a cell that has been reached and scores more.
  MAZELIB_INLINE void improve(Cell& best, Cell cell) const {
    if (cell != no_cell && flood.reached(cell) &&
        (best == no_cell || scores_[cell] > scores_[best]))
      best = cell;
  }

  Flood flood;

private:
  const Maze<T>& maze_;
  std::uint64_t junction_;
  Buffer<std::uint64_t> scores_;
  std::uint64_t sides_ = 0, spreads_ = 0;
};

} // namespace mazelib::detail
