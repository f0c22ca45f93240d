// Where a walk stands in a field. A walk is as fast as the chain of loads from one cell to the
// next is short, so bare squares and hexagons have cursors that shorten it.
#pragma once

#include <mazelib/generate/detail/field.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

// A cursor lives in registers, and its `Table` in memory. `jump` puts it on its first cell.
template <Topology T>
class Cursor {
public:
  struct Table {
    explicit Table(const T& /*topology*/) {}
  };

  MAZELIB_INLINE Cursor(const Table& /*table*/, const Field<T>& field) : field_(field) {}

  [[nodiscard]] MAZELIB_INLINE Cell cell() const { return cell_; }
  // To a cell that is claimed, or is about to be.
  MAZELIB_INLINE void jump(Cell cell) { cell_ = cell; }
  // Claims the cell, and gives its free directions.
  MAZELIB_INLINE DirectionSet claim() {
    const DirectionSet free = field_.free(cell_);
    field_.claim(cell_);
    return free;
  }
  // Takes the direction that `choice` gave among `free`, and returns the bit of the way back.
  MAZELIB_INLINE std::uint8_t move(DirectionSet /*free*/, Choice /*choice*/, Direction way) {
    const std::uint8_t back = bit_of(field_.back(cell_, way));
    cell_ = field_.step(cell_, way);
    return back;
  }

private:
  const Field<T>& field_;
  Cell cell_ = 0;
};

// What a claim leaves of a neighbour's byte.
template <unsigned WayBack>
inline constexpr auto all_but = static_cast<std::uint8_t>(~(1U << WayBack));

// The same for every neighbour at once, with a byte for each direction from the claimed cell.
template <Topology T>
inline constexpr std::uint64_t all_but_ways_back = [] {
  constexpr DirectionSet all = DirectionSet::all(T::direction_count());
  std::uint64_t kept = 0;
  for (const Direction way : all)
    kept |= std::uint64_t{all.without(T::opposite(way)).bits} << 8 * way;
  return kept;
}();

// On a bare grid, a claim leaves the neighbours' bytes in one register, and a move shifts the next
// cell's out of it. So the next choice does not wait for a load from the new place. The claims are
// those of `OffsetFinder`, written out, since as a loop they take g++ a third longer.
class BareCursor {
public:
  [[nodiscard]] MAZELIB_INLINE Cell cell() const { return static_cast<Cell>(place_ - first_); }

protected:
  MAZELIB_INLINE explicit BareCursor(std::uint8_t* first) : first_(first), place_(first) {}

  MAZELIB_INLINE void stand_on(Cell cell) {
    place_ = first_ + cell;
    free_ = *place_;
  }
  MAZELIB_INLINE void step(std::ptrdiff_t offset, Direction way) {
    place_ += offset;
    free_ = static_cast<std::uint8_t>(around_ >> 8 * way);
  }

  std::uint8_t* first_;
  std::uint8_t* place_;
  std::uint64_t around_ = 0; // a byte for each direction
  std::uint8_t free_ = 0;
};

// On squares, the choice and the free directions lead straight to an offset.
template <OneOf<RectGrid> T>
  requires Topology<T>
class Cursor<T> : public BareCursor {
public:
  struct Table {
    std::ptrdiff_t offsets[12][16];
    std::ptrdiff_t width;
    std::uint8_t backs[4];

    explicit Table(const T& grid) : width(static_cast<std::ptrdiff_t>(grid.width())) {
      for (const Direction way : directions(grid)) backs[way] = bit_of(T::opposite(way));
      for (unsigned row = 0; row < 12; ++row) {
        MAZELIB_UNROLL
        for (unsigned bits = 0; bits < 16; ++bits)
          offsets[row][bits] = grid.offset(0, choice_table<T::direction_count()>.rows[row][bits]);
      }
    }
  };

  MAZELIB_INLINE Cursor(const Table& table, const Field<T>& field)
      : BareCursor(field.bytes()), table_(table), width_(table.width) {}

  MAZELIB_INLINE void jump(Cell cell) {
    stand_on(cell);
    claim();
  }
  MAZELIB_INLINE DirectionSet claim() {
    std::uint8_t &east = place_[1], &north = place_[-width_];
    std::uint8_t &west = place_[-1], &south = place_[width_];
    const auto bytes = static_cast<std::uint32_t>(east | north << 8 | west << 16 | south << 24);
    around_ = bytes & all_but_ways_back<T>;
    east &= all_but<T::west>;
    north &= all_but<T::south>;
    west &= all_but<T::east>;
    south &= all_but<T::north>;
    return {free_};
  }
  MAZELIB_INLINE std::uint8_t move(DirectionSet free, Choice choice, Direction way) {
    step(table_.offsets[choice.among(12)][free.bits], way);
    return table_.backs[way];
  }

private:
  const Table& table_;
  std::ptrdiff_t width_;
};

// On hexagons, each step also gives the next column, so no step works out a parity.
template <OneOf<HexGrid> T>
  requires Topology<T>
class Cursor<T> : public BareCursor {
public:
  struct Column {
    std::ptrdiff_t offsets[6];
    const Column* next[6];
    std::ptrdiff_t rises[6]; // in the next column, the offset to the row of the upper diagonals
    std::uint8_t backs[6];
  };
  struct Table {
    T grid;
    Column columns[2];

    explicit Table(const T& hexagons) : grid(hexagons) {
      for (const unsigned odd : {0U, 1U})
        for (const Direction way : directions(grid)) {
          const Coord to = T::adjacent({odd, 0}, way);
          columns[odd].offsets[way] = static_cast<std::ptrdiff_t>(to.y * grid.width() + to.x - odd);
          columns[odd].next[way] = &columns[to.x & 1];
          columns[odd].rises[way] = static_cast<std::ptrdiff_t>(((to.x & 1) - 1) * grid.width());
          columns[odd].backs[way] = bit_of(T::opposite(way));
        }
    }
  };

  MAZELIB_INLINE Cursor(const Table& table, const Field<T>& field)
      : BareCursor(field.bytes()), table_(table),
        width_(static_cast<std::ptrdiff_t>(table.grid.width())) {}

  MAZELIB_INLINE void jump(Cell cell) {
    stand_on(cell);
    column_ = &table_.columns[table_.grid.stagger(cell)];
    rise_ = column_->rises[T::north];
    claim();
  }
  MAZELIB_INLINE DirectionSet claim() {
    std::uint8_t *const upper = place_ + rise_, *const lower = upper + width_;
    std::uint8_t &north = place_[-width_], &south = place_[width_];
    const auto above = static_cast<std::uint64_t>(upper[1] | north << 8 | upper[-1] << 16);
    const auto below = static_cast<std::uint64_t>(lower[-1] | south << 8 | lower[1] << 16);
    around_ = (above | below << 24) & all_but_ways_back<T>;
    upper[1] &= all_but<T::south_west>;
    north &= all_but<T::south>;
    upper[-1] &= all_but<T::south_east>;
    lower[-1] &= all_but<T::north_east>;
    south &= all_but<T::north>;
    lower[1] &= all_but<T::north_west>;
    return {free_};
  }
  MAZELIB_INLINE std::uint8_t move(DirectionSet /*free*/, Choice /*choice*/, Direction way) {
    const Column& column = *column_;
    step(column.offsets[way], way);
    rise_ = column.rises[way];
    column_ = column.next[way];
    return column.backs[way];
  }

private:
  const Table& table_;
  std::ptrdiff_t width_;
  std::ptrdiff_t rise_ = 0;
  const Column* column_ = nullptr;
};

} // namespace mazelib::detail
