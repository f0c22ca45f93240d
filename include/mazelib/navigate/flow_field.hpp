// One search that serves a whole crowd: each cell's way to the nearest goal. 10 bytes a cell, and
// an update costs only the cells that it reaches.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/navigate/distances.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

namespace mazelib {

/// A snapshot of the way from every cell to its nearest goal. It keeps no reference to the maze.
class FlowField {
public:
  /// A field to `update` later.
  FlowField() = default;

  /// The field toward one goal or many, over the cells at most `range` steps from one. A goal
  /// that is not a cell is left out.
  template <Topology T>
  FlowField(const Maze<T>& maze, Cell goal, std::uint32_t range = unreachable) {
    update(maze, goal, range);
  }
  template <Topology T>
  FlowField(const Maze<T>& maze, std::span<const Cell> goals, std::uint32_t range = unreachable) {
    update(maze, goals, range);
  }
  template <Topology T>
  FlowField(const Maze<T>& maze, std::initializer_list<Cell> goals,
            std::uint32_t range = unreachable) {
    update(maze, goals, range);
  }

  /// Makes the field afresh. It allocates only for a larger maze or a wider front than before.
  template <Topology T>
  void update(const Maze<T>& maze, std::span<const Cell> goals, std::uint32_t range = unreachable) {
    index_count_ = maze.topology().index_count();
    std::uint32_t* const steps = steps_.at_least(index_count_);
    flood_.reset(index_count_);
    for (std::size_t index = 0; index < goals.size(); ++index)
      if (is_cell(maze.topology(), goals[index])) flood_.add_source(goals[index]);
    flood_.spread(maze, [steps, range](detail::Reached reached) {
      steps[reached.cell] = reached.steps;
      return reached.steps <= range;
    });
    // The flood may have stopped on a cell just out of range.
    if (flood_.count() > 0 && steps[flood_.order()[flood_.count() - 1]] > range)
      flood_.forget_last();
  }
  template <Topology T>
  void update(const Maze<T>& maze, Cell goal, std::uint32_t range = unreachable) {
    update(maze, detail::span_of<const Cell>(&goal, 1), range);
  }
  template <Topology T>
  void update(const Maze<T>& maze, std::initializer_list<Cell> goals,
              std::uint32_t range = unreachable) {
    update(maze, detail::span_of(goals.begin(), goals.size()), range);
  }

  /// The steps to the nearest goal; `unreachable` if none is in range.
  [[nodiscard]] std::uint32_t distance(Cell cell) const {
    return cell < index_count_ && flood_.reached(cell) ? steps_.data()[cell] : unreachable;
  }

  /// The way to go; empty on a goal, or if none is in range.
  [[nodiscard]] std::optional<Direction> next_direction(Cell cell) const {
    const std::uint32_t steps = distance(cell);
    if (steps == 0 || steps == unreachable) return std::nullopt;
    return flood_.way_back(cell);
  }

  /// The cell one step closer; `cell` itself on a goal, if none is in range, or if the maze has a
  /// wall there by now.
  template <Topology T>
  [[nodiscard]] Cell next_cell(const Maze<T>& maze, Cell cell) const {
    if (cell >= index_count_) return cell;
    const Direction way = flood_.way_back(cell);
    return maze.is_open(cell, way) ? step(maze.topology(), cell, way) : cell;
  }

  /// The cells in range, nearest first. They last until the next update.
  template <class = void>
  [[nodiscard]] std::span<const Cell> cells() const {
    return detail::span_of(flood_.order(), flood_.count());
  }

private:
  detail::Flood flood_;
  detail::Buffer<std::uint32_t> steps_; // only where the flood has reached
  Cell index_count_ = 0;
};

/// The cells at most `range` steps from `from`, nearest first. For every frame, keep a `FlowField`.
template <Topology T>
[[nodiscard]] std::vector<Cell> cells_within(const Maze<T>& maze, Cell from, std::uint32_t range) {
  const FlowField field{maze, from, range};
  return detail::vector_of(field.cells());
}

} // namespace mazelib
