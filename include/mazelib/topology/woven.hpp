// Squares whose passages cross over and under each other. One byte a cell.
#pragma once

#include <mazelib/topology/adaptor.hpp>

#include <cstdint>
#include <span>
#include <utility>

namespace mazelib {

/// A grid of squares with crossings, as `weave` makes it. Put it outside a mask, a wrap and floors.
/// Cells and indices stay as they were, and a tunnel is one step.
template <Grid T>
class Woven : public Adaptor<T> {
public:
  /// Each bridge is a crossing's cell, and either direction that leads over it.
  Woven(T grid, std::span<const Passage> bridges)
      : Adaptor<T>(std::move(grid)), crossings_(this->base(), bridges), any_(!bridges.empty()) {}

  /// An error unless the grid is one of plain squares, each crossing has a cell on every side and
  /// none across a seam, and no crossing is the mouth of another's tunnel.
  Validity validate() const {
    if (is_woven(this->base())) return Error{"the grid is woven already"};
    return crossings_.validate();
  }

  // What the crossings change
  [[nodiscard]] const detail::Crossings* crossings() const { return any_ ? &crossings_ : nullptr; }
  [[nodiscard]] MAZELIB_INLINE Cell neighbour(Cell from, Direction way) const {
    return crossings_.neighbour(from, way, Adaptor<T>::neighbour(from, way));
  }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell from, Direction way) const {
    return crossings_.step(from, way, Adaptor<T>::step(from, way));
  }
  [[nodiscard]] std::uint32_t min_steps(Cell from, Cell to) const {
    const std::uint32_t plain = Adaptor<T>::min_steps(from, to);
    return any_ ? detail::Crossings::min_steps(plain) : plain;
  }
  // Coordinates cannot say where a tunnel leads, so it is no Tiling.
  void adjacent() const = delete;

  friend bool operator==(const Woven&, const Woven&) = default;

private:
  detail::Crossings crossings_;
  bool any_;
};

} // namespace mazelib
