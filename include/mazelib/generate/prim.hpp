// Prim's algorithm (1957) with a random frontier cell in place of the lightest edge: a maze that
// radiates from its first cell, with many short dead ends. Linear time; at most 5 bytes a cell.
#pragma once

#include <mazelib/generate/choice.hpp>
#include <mazelib/generate/islands.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib {

/// Picks a random cell that borders the maze, and joins it to a random neighbour in the maze.
struct Prim {
  template <Topology T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    const T& topology = maze.topology();
    const detail::Field<T> field{topology, workspace.bytes(detail::Field<T>::bytes_for(topology))};
    field.reset();
    Cell* const frontier = workspace.words(std::size_t{topology.index_count()} + 1);
    detail::for_each_root(maze, field, random, [&](Cell root) {
      random = grow(maze, field, frontier, root, random, observer);
    });
  }

private:
  // While a cell is on the frontier, its mask holds the directions from it into the maze.
  template <Topology T, Observer O>
  static Random grow(Maze<T>& maze, const detail::Field<T> field, Cell* const frontier, Cell root,
                     Random random, O& observer) {
    std::uint8_t* const masks = maze.mutable_masks().data();
    Cell size = 0;
    // Tells the neighbour that a cell has joined. With `outside` 0 it touches only the cell's mask.
    const auto announce = [&](Cell cell, Direction direction, Cell outside) {
      const Cell next = cell + ((field.step(cell, direction) - cell) & (0 - outside));
      const std::uint8_t known = masks[next];
      frontier[size] = next;
      size += known == 0 ? 1 : 0;
      masks[next] = static_cast<std::uint8_t>(known | outside << field.back(cell, direction));
    };
    for (const Direction direction : field.free(root)) announce(root, direction, 1);

    while (size > 0) {
      const Cell place = random.below(size);
      const Cell cell = frontier[place];
      frontier[place] = frontier[--size];
      const DirectionSet inward{masks[cell]};
      const DirectionSet outward{static_cast<std::uint8_t>(field.free(cell).bits ^ inward.bits)};
      if constexpr (detail::BareGrid<T>) {
        // A fixed number of turns never mispredicts.
        constexpr unsigned count = T::direction_count();
        MAZELIB_UNROLL
        for (unsigned d = 0; d < count; ++d)
          announce(cell, to_direction(d), outward.bits >> d & 1U);
      } else {
        for (const Direction direction : outward) announce(cell, direction, 1);
      }
      const Direction direction = detail::choose<T>(inward, detail::draw_choice(random));
      const Passage passage{field.step(cell, direction), field.back(cell, direction)};
      masks[cell] = bit_of(direction);
      masks[passage.cell] |= bit_of(passage.direction);
      observer(passage);
    }
    return random;
  }
};

} // namespace mazelib
