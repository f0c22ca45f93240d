// One search that serves a whole crowd: each cell's way to the nearest goal. 10 bytes a cell, or 27
// with costs; 7 more are reserved for a wide front. An update costs only the cells that it reaches.
#pragma once

#include <mazelib/navigate/detail/a_star.hpp>
#include <mazelib/navigate/distances.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

namespace mazelib {

/// A snapshot of the way from every cell to its nearest goal. It keeps no reference to the maze.
class FlowField {
public:
  /// What a call takes for its goals: one cell, several in braces, or a vector, array or span. One
  /// that is not a cell is left out. It borrows them for the call.
  class Goals {
  public:
    Goals(Cell cell) : one_(cell) {}
    Goals(std::initializer_list<Cell> cells) : count_(cells.size()) { first_ = cells.begin(); }
    template <std::convertible_to<std::span<const Cell>> Cells>
    Goals(Cells&& cells) {
      const std::span<const Cell> all = cells;
      first_ = all.data();
      count_ = all.size();
    }

  private:
    friend FlowField;

    template <Topology T, class Visit>
    void for_each(const T& topology, Visit visit) const {
      if (is_cell(topology, one_)) visit(one_);
      for (std::size_t index = 0; index < count_; ++index)
        if (is_cell(topology, first_[index])) visit(first_[index]);
    }

    Cell one_ = no_cell;
    const Cell* first_ = nullptr;
    std::size_t count_ = 0;
  };

  /// A field to `update` later.
  FlowField() = default;

  /// The field over the cells at most `range` steps from a goal.
  template <Topology T>
  FlowField(const Maze<T>& maze, Goals goals, std::uint32_t range = unreachable) {
    update(maze, goals, range);
  }
  /// The field of cheapest routes, over the cells whose route costs at most `range`. As for a
  /// `PathSearch`, `cost(passage, cell)` prices a step in the direction that an agent takes it.
  template <Topology T, CostFunction F>
  FlowField(const Maze<T>& maze, Goals goals, F&& cost, std::uint64_t range = UINT64_MAX) {
    update(maze, goals, cost, range);
  }

  /// Makes the field afresh. It allocates only the first time on a maze of this size, or for more
  /// goals than the maze has cells.
  template <Topology T>
  void update(const Maze<T>& maze, Goals goals, std::uint32_t range = unreachable) {
    std::uint32_t* const steps = clear(maze.topology().index_count(), false);
    flood_.reserve_front();
    goals.for_each(maze.topology(), [&](Cell goal) { flood_.add_source(goal); });
    flood_.spread(maze, [steps, range](detail::Reached reached) {
      steps[reached.cell] = reached.steps;
      return reached.steps <= range;
    });
    // The flood may have stopped on a cell just out of range.
    if (flood_.count() > 0 && steps[flood_.order()[flood_.count() - 1]] > range)
      flood_.forget_last();
  }
  /// The same with costs, whose first use allocates too.
  template <Topology T, CostFunction F>
  void update(const Maze<T>& maze, Goals goals, F&& cost, std::uint64_t range = UINT64_MAX) {
    spread(maze, goals, cost, range, 0);
  }

  /// The steps to the nearest goal, along the field; `unreachable` if none is in range.
  [[nodiscard]] std::uint32_t distance(Cell cell) const {
    return cell < index_count_ && flood_.reached(cell) ? steps_[cell] : unreachable;
  }

  /// What those steps cost; `UINT64_MAX` if no goal is in range.
  [[nodiscard]] std::uint64_t cost(Cell cell) const {
    if (distance(cell) == unreachable) return UINT64_MAX;
    return has_costs_ ? costs_.cost(cell) : distance(cell);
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
  friend class TerrainFlow;

  // Where no step costs less than 2 to the `grain`, cells whose costs differ only in those low bits
  // cannot lead through each other, so the queue need not order them (Dinitz, 1978).
  template <Topology T, class AnyGoals, CostFunction F>
  void spread(const Maze<T>& maze, const AnyGoals& goals, F& cost, std::uint64_t range,
              unsigned grain) {
    const T& topology = maze.topology();
    clear(topology.index_count(), true);
    costs_.restart(topology.index_count());
    goals.for_each(topology, [&](Cell goal) { costs_.add_source(goal); });
    flood_.reserve_order(); // only now, as the goals may be this field's own cells
    // The search goes out from the goals, so each step is priced the other way round.
    auto inward = [&](Passage outward, Cell from) -> Cost {
      return cost(Passage{from, topology.back(outward.cell, outward.direction)}, outward.cell);
    };
    std::int64_t budget = INT64_MAX;
    costs_.advance(detail::MazeGraph{maze, inward}, Recorder<T>{topology, *this, range, grain},
                   budget);
  }

  // Dijkstra's search, which notes each cell as a flood would have, so that queries need not care.
  template <Topology T>
  struct Recorder {
    const T& topology;
    FlowField& field;
    std::uint64_t range;
    unsigned grain;

    [[nodiscard]] MAZELIB_INLINE std::uint64_t key(Cell /*cell*/, std::uint64_t cost) const {
      return cost >> grain;
    }
    MAZELIB_INLINE static bool labelled(Cell /*cell*/, std::uint64_t /*cost*/) { return true; }
    MAZELIB_INLINE detail::Verdict verdict(Cell cell, std::uint64_t cost) {
      if (cost > range) return detail::Verdict::pass_over;
      const Direction way = field.costs_.way_back(cell);
      field.steps_[cell] = cost == 0 ? 0 : field.steps_[step(topology, cell, way)] + 1;
      field.flood_.note(cell, way);
      return detail::Verdict::expand;
    }
  };

  std::uint32_t* clear(Cell index_count, bool has_costs) {
    flood_.reset(index_count_ = index_count);
    has_costs_ = has_costs;
    return steps_.at_least(index_count);
  }

  detail::Flood flood_;
  detail::AStar costs_;
  detail::Buffer<std::uint32_t> steps_; // only where the flood has reached
  Cell index_count_ = 0;
  bool has_costs_ = false;
};

/// The cells at most `range` steps from `from`, nearest first. For every frame, keep a `FlowField`.
template <Topology T>
[[nodiscard]] std::vector<Cell> cells_within(const Maze<T>& maze, Cell from, std::uint32_t range) {
  const FlowField field{maze, from, range};
  return detail::vector_of(field.cells<T>());
}

} // namespace mazelib
