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

#include <mazelib/generate/detail/field.hpp>
#include <mazelib/generate/detail/inner_walls.hpp>
#include <mazelib/generate/mirror.hpp>

#include <cstdint>

namespace mazelib::detail {

template <Topology T>
class Folding {
public:
  Folding(Maze<T>& maze, Flips flips, Workspace& workspace)
      : maze_(maze), flips_(flips), parents_(workspace.words(maze.topology().index_count())),
        bytes_(workspace.bytes(Field<T>::bytes_for(maze.topology()))) {}

  void fold(Random random) {
    cut();
    connect_passages(maze_, DisjointSets{parents_});
    copy();
    for (Buffer<Passage>& walls : walls_) random.shuffle(walls);
    for (const bool to_own_twins : {false, true})
      for (const Buffer<Passage>& walls : walls_)
        for (const Passage wall : walls) mend(wall, to_own_twins);
  }

private:
  // The lowest of a cell's twins, which is above the cell only for a leader.
  [[nodiscard]] MAZELIB_INLINE static Cell lowest_twin(Flips flips, Cell cell) {
    Cell lowest = no_cell;
    for (const Flip& flip : flips) lowest = (std::min)(lowest, flip(cell));
    return lowest;
  }

  // Leaves each leader's directions to other leaders free in the field.
  void cut() {
    const LocalCopy<T> topology = maze_.topology();
    const Flips flips = flips_;
    std::uint8_t* const masks = mask_bytes(maze_);
    const Field<T> field{maze_.topology(), bytes_};
    field.reset();
    for (Cell cell = 0; cell < topology.index_count(); ++cell)
      if (lowest_twin(flips, cell) <= cell && is_cell(topology, cell)) field.claim(cell);
    for_each_linked(topology, [&](Cell cell, Links links) {
      const Cell twin = lowest_twin(flips, cell);
      const unsigned inner = twin > cell ? field.free(cell).bits : 0U;
      const unsigned all = twin < cell ? 0U : links.earlier().bits | links.later().bits;
      for (const Direction way : DirectionSet{static_cast<std::uint8_t>(all & ~inner)})
        list({cell, way});
      masks[cell] &= static_cast<std::uint8_t>(inner);
    });
  }

  // Of walls with as many twins, those that the carver had opened come first.
  void list(Passage wall) {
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
  void copy() {
    const Flips flips = flips_;
    std::uint8_t* const masks = mask_bytes(maze_);
    Cell* const parents = parents_;
    const Field<T> field{maze_.topology(), bytes_};
    for (Cell cell = 0, count = maze_.topology().index_count(); cell < count; ++cell) {
      if (lowest_twin(flips, cell) <= cell) continue;
      const std::uint8_t mask = masks[cell];
      const Cell root = parents[cell];
      for (const Flip& flip : flips) {
        masks[flip(cell)] = flip(cell, mask);
        parents[flip(cell)] = flip(root);
      }
      for (const Direction way :
           DirectionSet{static_cast<std::uint8_t>(field.free(cell).bits & ~mask)})
        if (parents[field.step(cell, way)] > root) walls_[5].push_back({cell, way});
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
  std::uint8_t* bytes_;
  Buffer<Passage> walls_[6]; // in the order of mending
};

} // namespace mazelib::detail
