// The cells in sight of a cell or a point. The cost follows the open space round the eye, and not
// the maze.
#pragma once

#include <mazelib/geometry/detail/view_search.hpp>
#include <mazelib/geometry/line_of_sight.hpp>

#include <algorithm>
#include <concepts>
#include <span>
#include <vector>

namespace mazelib {

/// Finds the cells in view within a radius and a cone. It allocates only for a larger view than any
/// before. It is a `Sight`, so `fog.look(maze, from, now, view)` uses it.
class FieldOfView {
public:
  /// Sees all round. The radius is in world units. A bad one fails when it is used.
  explicit FieldOfView(double radius = unlimited) : options_{.radius = radius} {}
  /// Sees within a cone.
  explicit FieldOfView(const SightOptions& options) : options_(options) {}

  /// An error for a radius or an angle that is negative or not a number.
  Validity validate() const { return options_.validate(); }

  /// How far it sees.
  [[nodiscard]] double radius() const { return options_.radius; }

  /// Turns the cone.
  void face(Vec2 direction) { options_.facing = direction; }

  /// The cells whose centres `line_of_sight` reaches, `from` included, in rising order. They last
  /// until the next call. From what is not a cell, there are none.
  template <Planar T>
  std::span<const Cell> cells(const Maze<T>& maze, Cell from) & {
    const T& topology = maze.topology();
    begin(topology);
    if (!is_cell(topology, from)) return {};
    const Position eye = position_of(topology, from);
    const Vec2 period = detail::period_of(topology);
    view_.push_back(from);
    search_.run(maze, eye, options_, 1e-12, [&](const detail::Shaft& shaft, const Sides& sides) {
      using Verdict = detail::ViewSearch::Verdict;
      const Vec2 line =
          topology.centre(shaft.cell) - eye.point + detail::copy_offset(period, shaft.copy);
      const Verdict verdict = search_.holds(maze, shaft, sides, line);
      if (verdict != Verdict::no && detail::is_in_scope(options_, line) &&
          (verdict == Verdict::yes || detail::sees_copy(maze, from, shaft.cell, shaft.copy)))
        view_.push_back(shaft.cell);
    });
    return detail::sorted_once<T>(view_);
  }

  /// The same from a point, but every cell of which any part is in sight: whatever a ray can reach.
  template <Planar T>
  std::span<const Cell> cells(const Maze<T>& maze, std::same_as<Position> auto from) & {
    begin(maze.topology());
    detail::light_from(search_, maze, from, options_, [&](Cell cell) { view_.push_back(cell); });
    return detail::sorted_once<T>(view_);
  }

  /// Calls `see(cell)` for each cell in view.
  template <Planar T, std::invocable<Cell> See>
  void operator()(const Maze<T>& maze, Cell from, See&& see) {
    for (const Cell cell : cells(maze, from)) see(cell);
  }

private:
  template <Planar T>
  void begin(const T& topology) {
    validate().or_fail();
    detail::require_unwoven(topology, "a field of view");
    view_.clear();
    view_.reserve(4 * detail::ShaftQueue::usual_size);
  }

  SightOptions options_;
  detail::ViewSearch search_;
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
