// A value for each cell, kept beside a maze.
#pragma once

#include <mazelib/core/topology.hpp>

#include <span>
#include <vector>

namespace mazelib {

/// One `Value` an index, looked up by cell. It does not refer to the topology that sized it.
template <class Value>
class CellMap {
public:
  CellMap() = default;

  /// Gives every cell the value `initial`.
  template <Topology T>
  explicit CellMap(const T& topology, const Value& initial = Value{})
      : values_(detail::checked_index_count(topology), initial) {}

  /// A cell's value.
  MAZELIB_INLINE decltype(auto) operator[](Cell cell) {
    MAZELIB_ASSERT(cell < values_.size(), "the cell is outside the maze");
    return values_[cell];
  }
  MAZELIB_INLINE decltype(auto) operator[](Cell cell) const {
    MAZELIB_ASSERT(cell < values_.size(), "the cell is outside the maze");
    return values_[cell];
  }

  /// The number of indices.
  [[nodiscard]] Cell size() const { return static_cast<Cell>(values_.size()); }
  /// The values in order of index; not for `bool`, which is packed.
  [[nodiscard]] std::span<Value> values() { return values_; }
  [[nodiscard]] std::span<const Value> values() const { return values_; }

  [[nodiscard]] auto begin() const { return values_.begin(); }
  [[nodiscard]] auto end() const { return values_.end(); }

  friend bool operator==(const CellMap&, const CellMap&) = default;

private:
  std::vector<Value> values_;
};

} // namespace mazelib
