// The model behind the difficulty score: an explorer who knows where the exit lies, but not the
// way. At each cell it takes a passage to a cell that it has not been in, or backs up if there is
// none.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/topology/crossings.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mazelib::detail {

// How strongly the step from `cell` to `next` draws the explorer, who sees a dead end from next
// door.
template <Topology T>
MAZELIB_INLINE unsigned appeal(const Maze<T>& maze, Cell cell, Cell next, Cell exit) {
  if (next != exit && maze.passages(next).is_single()) return 0;
  return plain_steps(maze.topology(), next, exit) < plain_steps(maze.topology(), cell, exit) ? 3
                                                                                             : 1;
}

// Explorers who walk one after another between connected ends. Each cell's appeals are weighed
// once, by the first who enters it.
template <Topology T>
class Explorers {
public:
  Explorers(const Maze<T>& maze, Endpoints ends)
      : maze_(maze), ends_(ends), marks_(maze.topology().index_count()) {}

  // The steps that one more explorer takes. There may be 255 of them.
  std::uint64_t walk(Random& random) {
    ++explorer_;
    forks_.clear();
    std::uint64_t steps = 0;
    for (Place here = enter(ends_.start, no_way, 0); here.cell != ends_.exit;) {
      const DirectionSet ways = new_ways(here);
      if (ways.empty()) {
        // Backing up finds no new way before the last fork.
        steps += here.depth - forks_.back().depth;
        here = forks_.back();
        forks_.pop_back();
        continue;
      }
      Direction way = ways.front();
      if (ways.is_single()) {
        random.below(appeal_of(here.cell, way)); // each step takes a draw, with a choice or not
      } else {
        way = draw(here.cell, ways, random);
        forks_.push_back({here.cell, here.depth, ways.without(way)});
      }
      here = enter(step(maze_.topology(), here.cell, way), maze_.topology().back(here.cell, way),
                   here.depth + 1);
      ++steps;
    }
    return steps;
  }

private:
  static constexpr Direction no_way{max_directions};

  struct Mark {
    std::uint8_t explorer = 0; // the last one here, from 1
    DirectionSet appealing;
    DirectionSet nearer;
  };
  struct Place {
    Cell cell;
    Cell depth; // along the explorer's trail
    DirectionSet untried;
  };

  MAZELIB_INLINE Place enter(Cell cell, Direction way_back, Cell depth) {
    Mark& mark = marks_[cell];
    if (mark.explorer == 0) weigh(cell, mark);
    mark.explorer = explorer_;
    return {cell, depth, ways_on(mark.appealing.bits, way_back)};
  }

  void weigh(Cell cell, Mark& mark) const {
    for (const Direction way : maze_.passages(cell)) {
      const unsigned pull = appeal(maze_, cell, step(maze_.topology(), cell, way), ends_.exit);
      if (pull > 0) mark.appealing = mark.appealing.with(way);
      if (pull > 1) mark.nearer = mark.nearer.with(way);
    }
  }

  [[nodiscard]] MAZELIB_INLINE unsigned appeal_of(Cell cell, Direction way) const {
    return 1 + 2 * (marks_[cell].nearer.bits >> way & 1U);
  }

  [[nodiscard]] MAZELIB_INLINE DirectionSet new_ways(Place here) const {
    unsigned ways = 0;
    for (const Direction way : here.untried)
      ways |= unsigned{marks_[step(maze_.topology(), here.cell, way)].explorer != explorer_} << way;
    return {static_cast<std::uint8_t>(ways)};
  }

  Direction draw(Cell cell, DirectionSet ways, Random& random) const {
    Direction tickets[3 * max_directions];
    unsigned count = 0;
    for (const Direction way : ways) {
      tickets[count] = tickets[count + 1] = tickets[count + 2] = way;
      count += appeal_of(cell, way);
    }
    return tickets[random.below(count)];
  }

  const Maze<T>& maze_;
  Endpoints ends_;
  Buffer<Mark> marks_;
  std::vector<Place> forks_;
  std::uint8_t explorer_ = 0;
};

// With loops no formula gives the explorer's mean, so a fixed team, smaller on a large maze, walks.
template <Topology T>
std::uint64_t sampled_difficulty(const Maze<T>& maze, Endpoints ends, Cell island_cells) {
  const Cell count = (std::min)((std::max)((Cell{1} << 20) / island_cells, Cell{16}), Cell{64});
  Random random{derive_seed(0, "explorers")};
  Explorers explorers{maze, ends};
  std::uint64_t total = 0;
  for (Cell explorer = 0; explorer < count; ++explorer) total += explorers.walk(random);
  return (total + count / 2) / count;
}

} // namespace mazelib::detail
