// How a carved maze becomes symmetric. A cell *leads* if it is lower than all its twins.
//
//   cut    keep only the passages between leaders, which leaves pieces of the carver's tree
//   copy   give each twin the passages of its leader
//   mend   open walls, each with its twins, until every island is whole again
//
// Mending is Kruskal's algorithm in two rounds. The first joins pieces that are not yet connected
// even to each other's twins, and the second joins what has grown to its own twins. Both take first
// the walls that have the fewest twins, along or across an axis. The sets of walls that can be
// chosen so form a matroid, so no symmetric maze has fewer passages, or fewer loops.
#pragma once

#include <mazelib/generate/detail/inner_walls.hpp>
#include <mazelib/generate/mirror.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace mazelib::detail {

template <Patterned T>
class Folding {
public:
  Folding(Maze<T>& maze, Flips flips, Workspace& workspace)
      : maze_(maze), flips_(flips), parents_(workspace.words(maze.topology().index_count())),
        roles_(workspace.bytes(maze.topology().index_count())) {}

  void fold(Random random) {
    find_leaders();
    for (const Run& run : runs_) cut(run);
    for (const Run& run : runs_) copy(run);
    for (Buffer<Passage>& walls : walls_) random.shuffle(walls);
    for (const bool to_own_twins : {false, true})
      for (const Buffer<Passage>& walls : walls_)
        for (const Passage wall : walls) mend(wall, to_own_twins);
  }

private:
  enum Role : std::uint8_t { follows, on_axis, leads };

  // Leaders that lie side by side, and their row.
  struct Run {
    Cell first, end, row_first, row_end;
  };

  // A cell on an axis is a piece by itself.
  void find_leaders() {
    const T& topology = maze_.topology();
    const Cell count = topology.index_count();
    std::uint8_t* const roles = roles_;
    std::memset(roles, leads, count);
    for (const Flip& flip : flips_) {
      const Flip::Table twins = flip.table();
      for (Cell cell = 0; cell < count; ++cell)
        roles[cell] = (std::min)(
            roles[cell], static_cast<std::uint8_t>((twins(cell) >= cell) + (twins(cell) > cell)));
    }
    for_each_row(topology, [&](const Row<T>& row) {
      for (Cell first = row.first, end = first; first < row.end; first = end) {
        while (end < row.end && roles[end] == roles[first]) ++end;
        if (roles[first] == leads) runs_.push_back({first, end, row.first, row.end});
        for (Cell cell = first; roles[first] == on_axis && cell < end; ++cell) {
          for (const Direction way : neighbours(topology, cell)) list({cell, way});
          mask_bytes(maze_)[cell] = 0;
          parents_[cell] = cell;
          for (const Flip& flip : flips_) {
            mask_bytes(maze_)[flip(cell)] = 0;
            parents_[flip(cell)] = flip(cell);
          }
        }
      }
    });
  }

  void cut(Run run) {
    const LocalCopy<T> topology = maze_.topology();
    const Row row{maze_.topology(), run.row_first, run.row_end};
    const DisjointSets sets{parents_};
    const std::uint8_t* const roles = roles_;
    std::uint8_t* const masks = mask_bytes(maze_);
    for (Cell cell = run.first; cell < run.end; ++cell) {
      const Links links = row.links(cell);
      const DirectionSet ways{static_cast<std::uint8_t>(links.earlier().bits | links.later().bits)};
      for_each_usual(topology, ways, [&](Direction way) MAZELIB_INLINE_FOR_SPEED {
        if (roles[step(topology, cell, way)] != leads) [[unlikely]] {
          list({cell, way});
          masks[cell] &= static_cast<std::uint8_t>(~bit_of(way));
        }
      });
      connect_to_earlier(topology, sets, cell, links, masks[cell]);
    }
  }

  // Of walls with as many twins, those that the carver had opened come first.
  MAZELIB_NOINLINE void list(Passage wall) {
    const T& topology = maze_.topology();
    const Passage back{step(topology, wall.cell, wall.direction),
                       topology.back(wall.cell, wall.direction)};
    unsigned same = 1;
    for (const Flip& flip : flips_) same += flip(wall) == wall || flip(wall) == back ? 1U : 0U;
    walls_[(same == 4   ? 0
            : same == 2 ? 2
                        : 4) +
           !maze_.is_open(wall.cell, wall.direction)]
        .push_back(wall);
  }

  // Also lists the walls between the leaders' pieces.
  void copy(Run run) {
    const LocalCopy<T> topology = maze_.topology();
    const Row row{maze_.topology(), run.row_first, run.row_end};
    std::uint8_t* const masks = mask_bytes(maze_);
    Cell* const parents = parents_;
    for (Cell cell = run.first; cell < run.end; ++cell) {
      const Cell root = parents[cell] = parents[parents[cell]]; // a parent is never the later
      for_each_usual(topology, row.links(cell).earlier(),
                     [&](Direction way) MAZELIB_INLINE_FOR_SPEED {
                       if (const Cell other = step(topology, cell, way);
                           roles_[other] == leads && parents[other] != root) [[unlikely]]
                         walls_[5].push_back({cell, way});
                     });
    }
    for (const Flip& flip : flips_) {
      const Flip::Table twins = flip.table();
      for (Cell cell = run.first; cell < run.end; ++cell) {
        parents[twins(cell)] = twins(parents[cell]);
        masks[twins(cell)] = twins(cell, masks[cell]);
      }
    }
  }

  void mend(Passage wall, bool to_own_twins) {
    DisjointSets sets{parents_};
    const Cell other = step(maze_.topology(), wall.cell, wall.direction);
    const Cell root = sets.find_near(wall.cell);
    if (sets.find_near(other) == root) return;
    for (const Flip& flip : flips_)
      if (!to_own_twins && sets.find_near(flip(other)) == root) return;
    maze_.open(wall.cell, wall.direction);
    sets.join(wall.cell, other);
    for (const Flip& flip : flips_) {
      maze_.open(flip(wall.cell), flip(wall).direction);
      sets.join(flip(wall.cell), flip(other));
    }
  }

  Maze<T>& maze_;
  Flips flips_;
  Cell* parents_;
  std::uint8_t* roles_;
  Buffer<Run> runs_;
  Buffer<Passage> walls_[6]; // in the order of mending
};

} // namespace mazelib::detail
