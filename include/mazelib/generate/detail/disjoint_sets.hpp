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

  // Puts a cell that is in no set yet into that of a lower one, or into its own if they are the
  // same.
  MAZELIB_INLINE void attach(Cell cell, Cell lower) {
    parents_[cell] = cell;
    parents_[cell] = parents_[lower];
  }

  // Points each of these cells straight at its root.
  void flatten(Cell first, Cell end) {
    for (Cell cell = first; cell < end; ++cell) parents_[cell] = find_near(cell);
  }
  // A cell's root, if nothing has been merged since `flatten`.
  [[nodiscard]] MAZELIB_INLINE Cell flat_root(Cell cell) const { return parents_[cell]; }

  // The first steps toward a cell's root, which for most cells are all. They stay valid whatever is
  // merged later, so many can be taken ahead, with no load waiting for a store.
  struct Ascent {
    Cell cell, parent, top;
  };
  [[nodiscard]] MAZELIB_INLINE Ascent ascend(Cell cell) const {
    const Cell parent = parents_[cell];
    return {cell, parent, parents_[parents_[parent]]};
  }

  MAZELIB_INLINE Cell find(Ascent ascent) {
    Cell root = ascent.top;
    while (parents_[root] != root) root = parents_[root] = parents_[parents_[root]];
    parents_[ascent.cell] = parents_[ascent.parent] = root;
    return root;
  }
  MAZELIB_INLINE Cell find(Cell cell) { return find(ascend(cell)); }
  // The same, but it stores nothing when the root is near, so that no later load has to wait.
  MAZELIB_INLINE Cell find_near(Cell cell) {
    const Cell top = parents_[parents_[cell]];
    return parents_[top] == top ? top : find(cell);
  }

  // Takes two roots, which may be the same, and returns the root of both.
  MAZELIB_INLINE Cell merge(Cell one, Cell other) {
    const Cell root = one < other ? one : other;
    return parents_[one ^ other ^ root] = root;
  }

  // Merges the sets of two cells, and tells whether they were apart.
  MAZELIB_INLINE bool join(Ascent one, Ascent other) {
    const Cell first = find(one);
    const Cell second = find(other);
    merge(first, second);
    return first != second;
  }
  MAZELIB_INLINE bool join(Cell one, Cell other) { return join(ascend(one), ascend(other)); }

private:
  Cell* parents_;
};

} // namespace mazelib::detail
