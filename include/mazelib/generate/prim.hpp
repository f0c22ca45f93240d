// Prim's algorithm (1957) with a random frontier cell in place of the lightest edge: a maze that
// radiates from its first cell, with many short dead ends. Linear time; at most 5 bytes a cell.
#pragma once

#include <mazelib/generate/detail/choice.hpp>
#include <mazelib/generate/detail/islands.hpp>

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
  struct Range {
    Cell first = 0;
    Cell count = 0;
  };

  // The cells from which a step in any direction, off the side of the grid too, is to a valid
  // index.
  template <Topology T>
  static Range inner_cells([[maybe_unused]] const T& topology) {
    if constexpr (detail::BareGrid<T>)
      if (const auto margin = static_cast<Cell>(topology.width()) + 1;
          2 * margin < topology.index_count())
        return {margin, topology.index_count() - 2 * margin};
    return {};
  }

  // While a cell is on the frontier, its mask holds the directions from it into the maze.
  template <Topology T, Observer O>
  static Random grow(Maze<T>& maze, const detail::Field<T> field, Cell* const frontier, Cell root,
                     Random random, O& observer) {
    std::uint8_t* const masks = mask_bytes(maze);
    const Range inner = inner_cells(maze.topology());
    Cell size = 0;
    // Gives the neighbour its direction to `cell` if `told` is 1, and puts it on the frontier if it
    // is `outside` and had none.
    const auto tell = [&](Cell cell, Direction direction, unsigned told, unsigned outside) {
      const Cell next = field.step(cell, direction);
      const std::uint8_t known = masks[next];
      frontier[size] = next;
      size += known < outside ? 1 : 0;
      masks[next] = static_cast<std::uint8_t>(known | told << field.back(cell, direction));
    };
    for (const Direction direction : field.free(root)) tell(root, direction, 1, 1);

    detail::ChoiceStream choices{random.next()};
    for (Cell most = size; size > 0;) {
      // Drawing below the most that the size could be lets this step start before the last ends.
      Cell place = random.below(most);
      if (place >= size) [[unlikely]]
        place = random.below(size);
      most = size + maze.topology().direction_count() - 2;
      const Cell cell = frontier[place];
      frontier[place] = frontier[--size];
      const DirectionSet inward{masks[cell]};
      const Direction way_in = detail::choose<T>(inward, choices.next());
      const unsigned outward = field.free(cell).bits ^ inward.bits;
      const DirectionSet told{static_cast<std::uint8_t>(outward | bit_of(way_in))};
      masks[cell] = bit_of(way_in);
      if (cell - inner.first < inner.count) [[likely]] {
        // Every direction takes a turn, if only to change nothing, so that none mispredicts.
        constexpr unsigned count = detail::direction_limit<T>();
        MAZELIB_UNROLL
        for (unsigned d = 0; d < count; ++d)
          tell(cell, to_direction(d), told.bits >> d & 1U, outward >> d & 1U);
      } else {
        for (const Direction direction : told) tell(cell, direction, 1, outward >> direction & 1U);
      }
      observer(Passage{field.step(cell, way_in), field.back(cell, way_in)});
    }
    return random;
  }
};

} // namespace mazelib
