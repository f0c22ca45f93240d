// Three ways for a field to find a cell's neighbours, which give the same answers: by asking the
// topology, by stencils, and by plain offsets. `free` is the field's byte for cell 0.
#pragma once

#include <mazelib/generate/detail/stencils.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace mazelib::detail {

// For any topology.
template <Topology T>
class AskingFinder {
public:
  static std::size_t bytes_before(const T& /*topology*/) { return 0; }
  static std::size_t bytes_after(const T& /*topology*/) { return 0; }

  AskingFinder(const T& topology, std::uint8_t* /*before*/) : topology_(topology) {}

  void reset(std::uint8_t* free) const {
    for (Cell cell = 0; cell < topology_.index_count(); ++cell)
      free[cell] = is_cell(topology_, cell) ? neighbours(cell).bits : 0;
  }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell cell, Direction way) const {
    return mazelib::step(topology_, cell, way);
  }
  [[nodiscard]] MAZELIB_INLINE Direction back(Cell cell, Direction way) const {
    return topology_.back(cell, way);
  }
  MAZELIB_INLINE void claim(std::uint8_t* free, Cell cell) const {
    MAZELIB_UNROLL
    for (unsigned d = 0; d < limit; ++d)
      if (const Cell next = neighbour(cell, d); next != no_cell)
        free[next] &= static_cast<std::uint8_t>(~bit_of(back(cell, to_direction(d))));
  }

protected:
  static constexpr unsigned limit = direction_limit<T>();

  [[nodiscard]] MAZELIB_INLINE Cell neighbour(Cell cell, unsigned d) const {
    return d < topology_.direction_count() ? beside(topology_, cell, to_direction(d)) : no_cell;
  }
  [[nodiscard]] DirectionSet neighbours(Cell cell) const {
    DirectionSet found;
    for (unsigned d = 0; d < limit; ++d)
      if (neighbour(cell, d) != no_cell) found = found.with(to_direction(d));
    return found;
  }

  LocalCopy<T> topology_;
};

// For every built-in topology.
template <Patterned T>
class StencilFinder {
public:
  static std::size_t bytes_before(const T& topology) { return Stencils::bytes_for(topology); }
  static std::size_t bytes_after(const T& /*topology*/) { return 0; }

  StencilFinder(const T& topology, std::uint8_t* before)
      : topology_(topology), stencils_(topology, before) {}

  void reset(std::uint8_t* free) const {
    const StencilFinder local = *this;
    const Cell count = topology_.index_count();
    stencils_.fill(topology_);
    for (Cell cell = 0; cell < count; ++cell) free[cell] = local.stencils_[cell].neighbours.bits;
    if constexpr (requires { topology_.mask() == nullptr; }) // a mask that is chosen at run time
      if (topology_.mask() == nullptr) return;
    if constexpr (Holed<T>)
      for (Cell index = 0; index < count; ++index)
        if (!local.topology_.contains(index)) {
          local.claim(free, index);
          free[index] = 0;
        }
  }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell cell, Direction way) const {
    return stencils_.step(cell, way);
  }
  [[nodiscard]] MAZELIB_INLINE Direction back(Cell cell, Direction way) const {
    return stencils_[cell].backs[way];
  }
  MAZELIB_INLINE void claim(std::uint8_t* free, Cell cell) const {
    const Stencil& stencil = stencils_[cell];
    if (stencil.drifting) [[unlikely]] {
      const std::uint8_t* keep = stencil.ranked_keeps;
      for (const Direction way : stencil.neighbours) free[step(cell, way)] &= *keep++;
      return;
    }
    const unsigned count = stencil.count;
    MAZELIB_UNROLL
    for (unsigned rank = 0; rank < max_directions; ++rank) {
      if (rank == count) break;
      free[cell + stencil.ranked_offsets[rank]] &= stencil.ranked_keeps[rank];
    }
  }

private:
  const T& topology_;
  Stencils stencils_;
};

// For bare squares and flat hexagons. A step off such a grid lands in a margin, or on a cell of the
// opposite border whose way back is off the grid too. Either way a claim clears a bit that was
// never set, so it needs no check.
template <OneOf<RectGrid, HexGrid> T>
class OffsetFinder : public AskingFinder<T> {
public:
  static std::size_t bytes_before(const T& grid) {
    return static_cast<std::size_t>(grid.width()) + 1;
  }
  static std::size_t bytes_after(const T& grid) { return bytes_before(grid); }

  using AskingFinder<T>::AskingFinder;

  void reset(std::uint8_t* free) const {
    const T& grid = this->topology_;
    const auto width = static_cast<Cell>(grid.width());
    std::memset(free - bytes_before(grid), 0, bytes_before(grid));
    std::memset(free + grid.index_count(), 0, bytes_after(grid));
    repeat_inside(free, 0, grid.index_count(), width, [&](Cell row) {
      const Cell y = row / width;
      repeat_inside(free, row, row + width, 1,
                    [&](Cell cell) { free[cell] = ways_from(grid, {cell - row, y}); });
    });
  }
  MAZELIB_INLINE void claim(std::uint8_t* free, Cell cell) const {
    std::uint8_t* const place = free + cell;
    MAZELIB_UNROLL
    for (unsigned d = 0; d < AskingFinder<T>::limit; ++d)
      place[this->topology_.offset(cell, to_direction(d))] &=
          static_cast<std::uint8_t>(~bit_of(T::opposite(to_direction(d))));
  }

private:
  MAZELIB_INLINE static std::uint8_t ways_from(const T& grid, Coord at) {
    unsigned ways = 0;
    MAZELIB_UNROLL
    for (unsigned d = 0; d < AskingFinder<T>::limit; ++d)
      ways |= unsigned{grid.cell(T::adjacent(at, to_direction(d))) != no_cell} << d;
    return static_cast<std::uint8_t>(ways);
  }

  // Fills the first three runs of `size` bytes and the last one, and repeats the second and third
  // over all between, doubling the copied stretch each time.
  template <std::invocable<Cell> Fill>
  static void repeat_inside(std::uint8_t* free, Cell begin, Cell end, Cell size, Fill fill) {
    Cell done = begin;
    for (int run = 0; run < 3 && done < end - size; ++run, done += size) fill(done);
    while (done < end - size) {
      const Cell copied = (std::min)(done - begin - size, end - size - done);
      std::memcpy(free + done, free + begin + size, copied);
      done += copied;
    }
    fill(done);
  }
};

template <class T>
struct FastestFinder {
  using Type = AskingFinder<T>;
};
template <Patterned T>
struct FastestFinder<T> {
  using Type = StencilFinder<T>;
};
template <Patterned T>
  requires OneOf<T, RectGrid, HexGrid>
struct FastestFinder<T> {
  using Type = OffsetFinder<T>;
};

} // namespace mazelib::detail
