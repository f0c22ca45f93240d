// Cuts a level into parts whose meshes and colliders are built one at a time. Nothing is stored,
// and each call takes constant time.
#pragma once

#include <mazelib/core/planar.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mazelib {
namespace detail {

// A cell's place on its floor is its coordinates. A topology that is no grid counts as one row.
template <Topology T>
Coord place_count(const T& topology) {
  if constexpr (Grid<T>)
    return {topology.width(), topology.height()};
  else
    return {topology.index_count() / floor_count(topology), 1};
}

template <Topology T>
Coord place_of(const T& topology, Cell cell) {
  if constexpr (Grid<T>)
    return topology.coord(cell);
  else
    return {cell % place_count(topology).x, 0};
}

// `no_cell` for a hole.
template <Topology T>
Cell cell_in_place(const T& topology, Coord place, Cell floor) {
  auto cell = static_cast<Cell>(place.x);
  if constexpr (Grid<T>) cell = topology.cell(place.x, place.y);
  cell = on_floor(topology, cell, floor);
  return is_cell(topology, cell) ? cell : no_cell;
}

template <class Visit>
void for_each_place(const CoordRange& range, Visit visit) {
  for (std::int64_t y = range.low.y; y < range.high.y; ++y)
    for (std::int64_t x = range.low.x; x < range.high.x; ++x) visit(Coord{x, y});
}

constexpr bool is_within(const CoordRange& range, Coord at) {
  return at.x >= range.low.x && at.x < range.high.x && at.y >= range.low.y && at.y < range.high.y;
}

constexpr CoordRange overlap(const CoordRange& a, const CoordRange& b) {
  return {{(std::max)(a.low.x, b.low.x), (std::max)(a.low.y, b.low.y)},
          {(std::min)(a.high.x, b.high.x), (std::min)(a.high.y, b.high.y)}};
}

} // namespace detail

/// A grid cut into square blocks of coordinates, numbered row by row. Each reaches through all
/// floors, and is a `chunk` for a `WallQuery` or `MeshOptions`.
class Chunks {
public:
  /// Chunks of `size` by `size` cells, and at least 1 by 1. A topology that is no grid is cut into
  /// runs of as many indices.
  template <Planar T>
  explicit Chunks(const T& topology, std::int64_t size = 16) {
    const std::int64_t side = std::clamp<std::int64_t>(size, 1, max_cells);
    const Coord places = detail::place_count(topology);
    size_ = Grid<T> ? Coord{side, side} : Coord{side * side, 1};
    if (topology.index_count() == 0) return;
    columns_ = (places.x - 1) / size_.x + 1;
    count_ = static_cast<std::size_t>(columns_ * ((places.y - 1) / size_.y + 1));
  }

  /// How many there are. Under a mask and on rings, some may have no cell.
  [[nodiscard]] std::size_t count() const { return count_; }

  /// The coordinates of a chunk's cells; none if there is no such chunk.
  [[nodiscard]] CoordRange operator[](std::size_t index) const {
    if (index >= count_) return {};
    const auto number = static_cast<std::int64_t>(index);
    const Coord low{number % columns_ * size_.x, number / columns_ * size_.y};
    return {low, low + size_};
  }

  /// The chunk that has a cell's floor; `count()` for what is not a cell, or lies beyond them all.
  template <Planar T>
  [[nodiscard]] std::size_t index_of(const T& topology, Cell cell) const {
    if (!is_cell(topology, cell)) return count_;
    const Coord at = detail::place_of(topology, cell);
    if (at.x / size_.x >= columns_) return count_;
    return (std::min)(static_cast<std::size_t>(at.y / size_.y * columns_ + at.x / size_.x), count_);
  }

  /// The one chunk that changes when a wall or stairs are opened or shut, asked from either side.
  template <Planar T>
  [[nodiscard]] std::size_t index_of(const T& topology, Passage wall) const {
    return index_of(topology,
                    (std::min)(wall.cell, mazelib::neighbour(topology, wall.cell, wall.direction)));
  }

private:
  Coord size_;
  std::int64_t columns_ = 1;
  std::size_t count_ = 0;
};

} // namespace mazelib
