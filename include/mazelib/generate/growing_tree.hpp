// The growing tree algorithm (Pullen, Think Labyrinth): anything from depth-first's long corridors
// to a bushy maze like Prim's. Linear time; at most 9 bytes a cell.
#pragma once

#include <mazelib/generate/detail/choice.hpp>
#include <mazelib/generate/detail/islands.hpp>

#include <cstddef>

namespace mazelib {

/// Grows the maze from one of its cells that has an unvisited neighbour: the newest, or any.
struct GrowingTree {
  /// The share of steps, in thousandths, that grow from the newest such cell. The rest pick one at
  /// random.
  Share newest = 500;

  /// An error unless `newest` is from 0 to 1000.
  Validity validate() const {
    return validate_range("the share of newest cells", newest, 0, whole_share);
  }

  template <Topology T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    const T& topology = maze.topology();
    const detail::Field<T> field{topology, workspace.bytes(detail::Field<T>::bytes_for(topology))};
    field.reset();
    // The same cells twice: by age, and in any order. A spent cell stays in each until it comes up.
    Cell* const by_age = workspace.words(2 * std::size_t{topology.index_count()});
    Cell* const pool = by_age + topology.index_count();

    detail::for_each_root(maze, field, random, [&](Cell cell) {
      Cell aged = 0;
      Cell pooled = 0;
      for (;;) {
        field.claim(cell);
        by_age[aged++] = pool[pooled++] = cell;
        while (aged > 0 && field.free(cell = by_age[aged - 1]).empty()) --aged;
        if (aged == 0) return;
        if (!random.chance(newest)) {
          Cell place = 0;
          while (field.free(cell = pool[place = random.below(pooled)]).empty())
            pool[place] = pool[--pooled];
        }
        const Direction direction =
            detail::choose<T>(field.free(cell), detail::draw_choice(random));
        detail::open_and_report(maze, cell, direction, observer);
        cell = field.step(cell, direction);
      }
    });
  }

  friend constexpr bool operator==(GrowingTree, GrowingTree) = default;
};

} // namespace mazelib
