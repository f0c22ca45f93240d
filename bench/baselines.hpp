// The two yardsticks: carving and searching as a textbook would write them, never slowed down.
#pragma once

#include <mazelib/core/maze.hpp>

#include <algorithm>
#include <cstdint>
#include <queue>
#include <random>
#include <vector>

namespace textbook {

// Moves by column parity and direction, numbered as the library numbers them.
struct Square {
  static constexpr int count = 4;
  static constexpr int dx[4] = {1, 0, -1, 0};
  static constexpr int dy[2][4] = {{0, -1, 0, 1}, {0, -1, 0, 1}};
};
struct Hex {
  static constexpr int count = 6;
  static constexpr int dx[6] = {1, 0, -1, -1, 0, 1};
  static constexpr int dy[2][6] = {{-1, -1, -1, 0, 1, 0}, {0, -1, 0, 1, 1, 1}};
};

template <class Shape>
std::vector<std::uint8_t> carve(int width, int height, std::uint64_t seed) {
  struct Position {
    int x, y;
  };
  const auto index = [width](int x, int y) { return static_cast<unsigned>(y * width + x); };
  std::vector<std::uint8_t> masks(index(0, height));
  std::mt19937 random{static_cast<std::uint32_t>(seed)};
  std::vector<Position> stack{{0, 0}};
  while (!stack.empty()) {
    const auto [x, y] = stack.back();
    const int* dy = Shape::dy[Shape::count == 6 ? x & 1 : 0];
    int unvisited[Shape::count];
    int count = 0;
    for (int d = 0; d < Shape::count; ++d) {
      const int nx = x + Shape::dx[d];
      const int ny = y + dy[d];
      if (nx >= 0 && nx < width && ny >= 0 && ny < height && masks[index(nx, ny)] == 0)
        unvisited[count++] = d;
    }
    if (count == 0) {
      stack.pop_back();
      continue;
    }
    const int d = unvisited[std::uniform_int_distribution<int>{0, count - 1}(random)];
    const Position next{x + Shape::dx[d], y + dy[d]};
    masks[index(x, y)] |= static_cast<std::uint8_t>(1 << d);
    masks[index(next.x, next.y)] |=
        static_cast<std::uint8_t>(1 << (d + Shape::count / 2) % Shape::count);
    stack.push_back(next);
  }
  return masks;
}

// Breadth-first from a cell until `goal`; `label(cell, labels)` is what its neighbours record.
template <class T, class Label>
std::vector<mazelib::Cell> search(const mazelib::Maze<T>& maze, mazelib::Cell from,
                                  mazelib::Cell goal, Label label) {
  const auto masks = maze.masks();
  std::vector<mazelib::Cell> labels(masks.size(), mazelib::no_cell);
  std::queue<mazelib::Cell> queue;
  queue.push(from);
  labels[from] = 0;
  while (!queue.empty() && queue.front() != goal) {
    const mazelib::Cell cell = queue.front();
    queue.pop();
    for (unsigned d = 0; d < maze.topology().direction_count(); ++d) {
      if ((masks[cell] >> d & 1) == 0) continue;
      const mazelib::Cell next = mazelib::step(maze.topology(), cell, mazelib::to_direction(d));
      if (labels[next] != mazelib::no_cell) continue;
      labels[next] = label(cell, labels);
      queue.push(next);
    }
  }
  return labels;
}

template <class T>
std::vector<mazelib::Cell> flood(const mazelib::Maze<T>& maze, mazelib::Cell from) {
  return search(maze, from, mazelib::no_cell,
                [](mazelib::Cell cell, const auto& steps) { return steps[cell] + 1; });
}

template <class T>
std::vector<mazelib::Cell> route(const mazelib::Maze<T>& maze, mazelib::Cell from,
                                 mazelib::Cell to) {
  const auto parents = search(maze, from, to, [](mazelib::Cell cell, const auto&) { return cell; });
  if (parents[to] == mazelib::no_cell) return {};
  std::vector<mazelib::Cell> path{to};
  while (path.back() != from) path.push_back(parents[path.back()]);
  std::reverse(path.begin(), path.end());
  return path;
}

} // namespace textbook
