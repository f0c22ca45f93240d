// What walking carvers stand on: for each cell, the directions whose neighbour is still unclaimed.
// Claiming a cell updates its neighbours, so asking is a single load. One byte a cell.
#pragma once

#include <mazelib/core/topology.hpp>
#include <mazelib/generate/choice.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace mazelib::detail {

// A view of bytes that the caller owns. Keep it in a local variable, where the compiler can see
// that a store to the bytes does not change it.
template <Topology T>
class Field {
public:
  static std::size_t bytes_for(const T& topology) {
    return topology.index_count() + 2 * margin(topology);
  }

  // The bytes keep their content, so a paused carver can pick up where it stopped.
  Field(const T& topology, std::uint8_t* bytes)
      : topology_(topology), free_(bytes + margin(topology)) {}

  // Makes every cell unclaimed, so that `free` gives all of a cell's neighbours.
  void reset() const {
    const Cell count = topology_.index_count();
    std::memset(free_ - margin(topology_), 0, margin(topology_));
    std::memset(free_ + count, 0, margin(topology_));
    if constexpr (Regular<T>) {
      const auto width = static_cast<Cell>(topology_.width());
      repeat_inside(0, count, width, [&](Cell row) {
        repeat_inside(row, row + width, 1, [&](Cell cell) { free_[cell] = neighbours(cell).bits; });
      });
    } else {
      for (Cell cell = 0; cell < count; ++cell)
        free_[cell] = is_cell(topology_, cell) ? neighbours(cell).bits : 0;
    }
  }

  // The directions from a cell, claimed or not, that lead to an unclaimed one.
  [[nodiscard]] MAZELIB_INLINE DirectionSet free(Cell cell) const { return {free_[cell]}; }

  [[nodiscard]] MAZELIB_INLINE Cell step(Cell cell, Direction direction) const {
    return mazelib::step(topology_, cell, direction);
  }
  [[nodiscard]] MAZELIB_INLINE Direction back(Cell cell, Direction direction) const {
    return topology_.back(cell, direction);
  }

  // Takes a cell out of its neighbours' free directions. Claiming it twice does no harm.
  MAZELIB_INLINE void claim(Cell cell) const {
    MAZELIB_UNROLL
    for (unsigned d = 0; d < limit; ++d) {
      const auto direction = static_cast<Direction>(d);
      if constexpr (overruns_harmlessly) {
        (free_ + cell)[topology_.offset(cell, direction)] &=
            static_cast<std::uint8_t>(~bit_of(back(cell, direction)));
      } else if (d < topology_.direction_count()) {
        if (const Cell next = topology_.neighbour(cell, direction); next != no_cell)
          free_[next] &= static_cast<std::uint8_t>(~bit_of(back(cell, direction)));
      }
    }
  }

private:
  static constexpr unsigned limit = direction_limit<T>();

  // A step off such a grid lands in a margin, or on a cell of the opposite border whose way back
  // is off the grid too. Either way it clears a bit that was never set, so it needs no check.
  static constexpr bool overruns_harmlessly = std::same_as<T, RectGrid> || std::same_as<T, HexGrid>;

  static std::size_t margin(const T& topology) {
    if constexpr (overruns_harmlessly)
      return static_cast<std::size_t>(topology.width()) + 1;
    else
      return 0;
  }

  [[nodiscard]] DirectionSet neighbours(Cell cell) const {
    DirectionSet found;
    MAZELIB_UNROLL
    for (unsigned d = 0; d < limit; ++d)
      if (d < topology_.direction_count() && topology_.neighbour(cell, to_direction(d)) != no_cell)
        found = found.with(to_direction(d));
    return found;
  }

  // Fills the first three runs of `size` bytes and the last one, and repeats the second and third
  // over all between, doubling the copied stretch each time.
  template <std::invocable<Cell> Fill>
  void repeat_inside(Cell begin, Cell end, Cell size, Fill fill) const {
    Cell done = begin;
    for (int run = 0; run < 3 && done < end - size; ++run, done += size) fill(done);
    while (done < end - size) {
      const Cell copied =
          done - begin - size < end - size - done ? done - begin - size : end - size - done;
      std::memcpy(free_ + done, free_ + begin + size, copied);
      done += copied;
    }
    fill(done);
  }

  LocalCopy<T> topology_;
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
