// The cells in sight within a radius. The cost follows the open space round the eye, and not the
// maze: only cells that light may reach, but that lie by a wall or its shadow, get a line of sight.
#pragma once

#include <mazelib/geometry/detail/horizon.hpp>
#include <mazelib/geometry/line_of_sight.hpp>

#include <algorithm>
#include <concepts>
#include <span>
#include <string>
#include <vector>

namespace mazelib {

/// Finds the cells that `line_of_sight` reaches within a radius. It allocates only for a larger
/// view than any before. It is a `Sight`, so `fog.look(maze, cell, now, view)` uses it.
class FieldOfView {
public:
  /// The radius is in world units, between centres. A bad one fails when it is used.
  explicit FieldOfView(double radius = unlimited) : radius_(radius) {}

  /// An error for a radius that is negative or not a number.
  Validity validate() const {
    if (radius_ >= 0) return {};
    return Error{"the radius of sight is " + std::to_string(radius_) + ", but must be 0 or more"};
  }

  /// How far it sees.
  [[nodiscard]] double radius() const { return radius_; }

  /// The cells in view, `from` included, in rising order. They last until the next call. From
  /// what is not a cell, there are none.
  template <Planar T>
  std::span<const Cell> cells(const Maze<T>& maze, Cell from) & {
    validate().or_fail();
    const T& topology = maze.topology();
    detail::require_unwoven(topology, "a field of view");
    if (!is_cell(topology, from)) return {};
    const double reach = radius_ * (1 + 1e-9); // rounding must not hide a cell on the very rim
    const Vec2 eye = topology.centre(from);
    view_.clear();
    view_.reserve(detail::ViewSearch::usual_size);
    const auto& lit = search_.run(maze, from, reach);
    horizon_.survey(maze, eye, lit);
    for (const auto& [cell, waiting, copy, cone] : lit) {
      const Vec2 line = topology.centre(cell) - eye + detail::copy_offset(topology, copy);
      if (dot(line, line) <= reach * reach && cone.contains(line) &&
          (horizon_.holds(line) || detail::sees_copy(maze, from, cell, copy)))
        view_.push_back(cell);
    }
    // The lambdas put off compiling these algorithms until this function is used.
    std::sort(view_.begin(), view_.end(), [](Cell a, Cell b) { return a < b; });
    return {view_.begin(),
            std::unique(view_.begin(), view_.end(), [](Cell a, Cell b) { return a == b; })};
  }

  /// Calls `see(cell)` for each cell in view.
  template <Planar T, std::invocable<Cell> See>
  void operator()(const Maze<T>& maze, Cell from, See&& see) {
    for (const Cell cell : cells(maze, from)) see(cell);
  }

private:
  double radius_;
  detail::ViewSearch search_;
  detail::Horizon horizon_;
  detail::Buffer<Cell> view_;
};

/// The cells in sight within a radius, in rising order. For every frame, keep a `FieldOfView`.
template <Planar T>
[[nodiscard]] std::vector<Cell> field_of_view(const Maze<T>& maze, Cell from,
                                              double radius = unlimited) {
  FieldOfView view{radius};
  return detail::vector_of(view.cells(maze, from));
}

} // namespace mazelib
