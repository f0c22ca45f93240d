// Slow, plain answers to check the library against. They use only Maze and the Topology concept.
#pragma once

#include <mazelib/core/maze.hpp>

#include <vector>

namespace support {

using namespace mazelib;

// Steps from a cell to each other one, or -1.
template <class T>
std::vector<int> oracle_distances(const Maze<T>& maze, Cell from) {
  std::vector<int> steps(maze.topology().index_count(), -1);
  std::vector<Cell> queue{from};
  steps[from] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head)
    for (const Direction direction : maze.passages(queue[head])) {
      const Cell next = maze.topology().neighbour(queue[head], direction);
      if (steps[next] >= 0) continue;
      steps[next] = steps[queue[head]] + 1;
      queue.push_back(next);
    }
  return steps;
}

// Every passage leads to a cell and is open from there too, so the border is closed.
template <class T>
bool is_consistent(const Maze<T>& maze) {
  const T& topology = maze.topology();
  for (Cell cell = 0; cell < topology.index_count(); ++cell)
    for (const Direction direction : maze.passages(cell)) {
      if (!is_cell(topology, cell) || direction >= topology.direction_count()) return false;
      const Cell next = topology.neighbour(cell, direction);
      if (!is_cell(topology, next) || !maze.is_open(next, topology.back(cell, direction)))
        return false;
    }
  return true;
}

// No passage closes a loop, and all neighbours are connected: each island is one tree.
template <class T>
bool is_perfect(const Maze<T>& maze) {
  if (!is_consistent(maze)) return false;
  const T& topology = maze.topology();
  std::vector<Cell> parent(topology.index_count());
  for (Cell cell = 0; cell < parent.size(); ++cell) parent[cell] = cell;
  const auto root = [&](Cell cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
  };
  bool perfect = true;
  for_each_passage(maze, [&](Passage passage, Cell other) {
    perfect = perfect && root(passage.cell) != root(other);
    parent[root(other)] = root(passage.cell);
  });
  for_each_cell(topology, [&](Cell cell) {
    for (const Direction direction : directions(topology))
      if (const Cell next = topology.neighbour(cell, direction); next != no_cell)
        perfect = perfect && root(cell) == root(next);
  });
  return perfect;
}

// Each wall open with the given share in thousandths, which leaves loops and islands.
template <class T>
Maze<T> random_walls(const T& topology, Seed seed, int open_share) {
  Maze<T> maze{topology};
  Random random{seed};
  for_each_cell(topology, [&](Cell cell) {
    for (const Direction direction : directions(topology))
      if (const Cell next = topology.neighbour(cell, direction);
          next != no_cell && cell < next && random.chance(open_share))
        maze.open(cell, direction);
  });
  return maze;
}

// The same cells and neighbours with every optional member hidden, so no fast path applies.
template <class T>
struct Plain {
  T inner;

  [[nodiscard]] Cell index_count() const { return inner.index_count(); }
  [[nodiscard]] unsigned direction_count() const { return inner.direction_count(); }
  [[nodiscard]] bool contains(Cell cell) const { return is_cell(inner, cell); }
  [[nodiscard]] Cell neighbour(Cell cell, Direction way) const {
    return inner.neighbour(cell, way);
  }
  [[nodiscard]] Direction back(Cell cell, Direction way) const { return inner.back(cell, way); }
};

} // namespace support
