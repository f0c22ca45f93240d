// A value for each cell, kept beside a maze.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/topology.hpp>

#include <span>
#include <type_traits>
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
      : values_(detail::checked_index_count(topology), initial), initial_(initial),
        spare_(initial) {}

  /// A cell's value. Outside the map, as at `no_cell`, it reads as `initial` and a write is lost.
  MAZELIB_INLINE Value& operator[](Cell cell) {
    if (cell < values_.size()) [[likely]]
      return values_[cell];
    if constexpr (std::is_copy_assignable_v<Value>) spare_ = initial_;
    return spare_;
  }
  MAZELIB_INLINE const Value& operator[](Cell cell) const {
    if (cell < values_.size()) [[likely]]
      return values_[cell];
    return initial_;
  }

  /// The number of indices.
  [[nodiscard]] Cell size() const { return static_cast<Cell>(values_.size()); }
  /// The values in order of index.
  [[nodiscard]] std::span<Value> values() {
    return detail::span_of(values_.data(), values_.size());
  }
  [[nodiscard]] std::span<const Value> values() const {
    return detail::span_of(begin(), values_.size());
  }

  [[nodiscard]] const Value* begin() const { return values_.data(); }
  [[nodiscard]] const Value* end() const { return begin() + values_.size(); }

  friend bool operator==(const CellMap& a, const CellMap& b) { return a.values_ == b.values_; }

private:
  std::conditional_t<std::is_scalar_v<Value>, detail::Buffer<Value>, std::vector<Value>> values_;
  Value initial_{};
  Value spare_{}; // takes the writes outside
};

} // namespace mazelib
