// Which cells are connected so far: union-find on borrowed words, one a cell.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/config.hpp>

namespace mazelib::detail {

// Each set is named by its lowest cell, and finding it shortens the way there.
class DisjointSets {
public:
  // Takes the words as they are.
  explicit DisjointSets(Cell* parents) : parents_(parents) {}

  // Puts each of these cells in a set of its own.
  void separate(Cell first, Cell end) {
    for (Cell cell = first; cell < end; ++cell) parents_[cell] = cell;
  }

  MAZELIB_INLINE Cell find(Cell cell) {
    // Most cells are this close to their root, and steps that are always taken never mispredict.
    const Cell parent = parents_[cell];
    Cell root = parents_[parents_[parent]];
    while (parents_[root] != root) root = parents_[root] = parents_[parents_[root]];
    parents_[cell] = parents_[parent] = root;
    return root;
  }

  // Takes two roots, which may be the same, and returns the root of both.
  MAZELIB_INLINE Cell merge(Cell one, Cell other) {
    const Cell root = one < other ? one : other;
    return parents_[one ^ other ^ root] = root;
  }

  // Merges the sets of two cells, and tells whether they were apart.
  MAZELIB_INLINE bool join(Cell one, Cell other) {
    one = find(one);
    other = find(other);
    merge(one, other);
    return one != other;
  }

private:
  Cell* parents_;
};

} // namespace mazelib::detail
