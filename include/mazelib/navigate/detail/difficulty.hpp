// The model behind the difficulty score: an explorer who knows where the exit lies, but not the
// way. At each cell it takes a passage to a cell that it has not been in, or backs up if there is
// none.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/topology/crossings.hpp>

#include <algorithm>
#include <cstdint>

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
  std::uint64_t walk(Random& shared) {
    Random random = shared; // a local, which the stores to marks cannot change
    const T& topology = maze_.topology();
    ++explorer_;
    forks_.clear();
    std::uint64_t steps = 0;
    for (Place here = enter({ends_.start, no_way}, 0); here.cell != ends_.exit;) {
      // Most steps are along corridors, where the next can start before this one has been checked.
      if (here.untried.is_single()) [[likely]] {
        const Direction way = here.untried.front();
        if (const Passage back = far_side(topology, here.cell, way); is_new(back.cell)) [[likely]] {
          random.below(appeal_of(here.cell, way)); // each step takes a draw, with a choice or not
          here = enter(back, here.depth + 1);
          ++steps;
          continue;
        }
      } else if (const DirectionSet ways = new_ways(here); !ways.empty()) {
        const Direction way = draw(here.cell, ways, random);
        if (!ways.is_single()) forks_.push_back({here.cell, here.depth, ways.without(way)});
        here = enter(far_side(topology, here.cell, way), here.depth + 1);
        ++steps;
        continue;
      }
      // Backing up finds no new way before the last fork.
      steps += here.depth - forks_.back().depth;
      here = forks_.back();
      forks_.pop_back();
    }
    shared = random;
    return steps;
  }

private:
  static constexpr Direction no_way{max_directions};

  struct alignas(4) Mark {
    std::uint8_t explorer = 0; // the last one here, from 1
    DirectionSet appealing;
    DirectionSet nearer;
  };
  struct Place {
    Cell cell;
    Cell depth; // along the explorer's trail
    DirectionSet untried;
  };

  MAZELIB_INLINE Place enter(Passage back, Cell depth) {
    Mark& mark = marks_[back.cell];
    if (mark.explorer == 0) [[unlikely]]
      weigh(back.cell, mark);
    mark.explorer = explorer_;
    return {back.cell, depth, ways_on(mark.appealing.bits, back.direction)};
  }

  [[nodiscard]] MAZELIB_INLINE bool is_new(Cell cell) const {
    return marks_[cell].explorer != explorer_;
  }

  MAZELIB_NOINLINE void weigh(Cell cell, Mark& mark) const {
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
      ways |= unsigned{is_new(far_side(maze_.topology(), here.cell, way).cell)} << way;
    return {static_cast<std::uint8_t>(ways)};
  }

  MAZELIB_INLINE Direction draw(Cell cell, DirectionSet ways, Random& random) const {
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
  Buffer<Place> forks_;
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
