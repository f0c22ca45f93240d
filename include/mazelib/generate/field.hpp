// What walking carvers stand on: for each cell, the directions whose neighbour is still unclaimed.
// Claiming a cell updates its neighbours, so asking is a single load. One byte a cell, or three
// with stencils.
#pragma once

#include <mazelib/generate/choice.hpp>
#include <mazelib/generate/layouts.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

// A view of bytes that the caller owns. Keep it in a local variable, where the compiler can see
// that a store to the bytes does not change it.
template <Topology T>
class Field {
public:
  static std::size_t bytes_for(const T& topology) {
    return Layout::bytes_before(topology) + topology.index_count() + Layout::bytes_after(topology);
  }

  // The bytes keep their content, so a paused carver can pick up where it stopped.
  Field(const T& topology, std::uint8_t* bytes)
      : layout_(topology, bytes), free_(bytes + Layout::bytes_before(topology)) {}

  // Makes every cell unclaimed, so that `free` gives all of a cell's neighbours. Call it first.
  void reset() const { layout_.reset(free_); }

  // The directions from a cell, claimed or not, that lead to an unclaimed one.
  [[nodiscard]] MAZELIB_INLINE DirectionSet free(Cell cell) const { return {free_[cell]}; }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell cell, Direction direction) const {
    return layout_.step(cell, direction);
  }
  [[nodiscard]] MAZELIB_INLINE Direction back(Cell cell, Direction direction) const {
    return layout_.back(cell, direction);
  }

  // Takes a cell out of its neighbours' free directions. Claiming it twice does no harm.
  MAZELIB_INLINE void claim(Cell cell) const { layout_.claim(free_, cell); }

private:
  using Layout = typename FastestLayout<T>::Type;

  Layout layout_;
  std::uint8_t* free_;
};

// The cell that a choice among free directions leads to.
template <Topology T>
struct ChosenSteps {
  explicit ChosenSteps(const Field<T>& /*field*/) {}

  [[nodiscard]] MAZELIB_INLINE static Cell step(const Field<T>& field, Cell cell, DirectionSet free,
                                                Choice choice) {
    return field.step(cell, choose<T>(free, choice));
  }
};

// On squares, a table of offsets is small enough to build, and saves a walk one load in three.
template <>
struct ChosenSteps<RectGrid> {
  Cell offsets[12][16];

  template <std::same_as<RectGrid> T>
  explicit ChosenSteps(const Field<T>& field) {
    for (unsigned row = 0; row < 12; ++row)
      for (unsigned bits = 0; bits < 16; ++bits)
        offsets[row][bits] = field.step(0, choice_table<direction_limit<T>()>.rows[row][bits]);
  }

  [[nodiscard]] MAZELIB_INLINE Cell step(const Field<RectGrid>& /*field*/, Cell cell,
                                         DirectionSet free, Choice choice) const {
    return cell + offsets[choice.among(12)][free.bits];
  }
};

} // namespace mazelib::detail
