// Where a walk stands in a field. A walk is as fast as the chain of loads from one cell to the
// next is short, so squares and hexagons each keep a small table that shortens it.
#pragma once

#include <mazelib/generate/detail/field.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

template <Topology T>
class Cursor {
public:
  struct Table {
    explicit Table(const T& /*topology*/) {}
  };

  MAZELIB_INLINE Cursor(const Table& /*table*/, Cell cell) : cell_(cell) {}

  [[nodiscard]] MAZELIB_INLINE Cell cell() const { return cell_; }
  MAZELIB_INLINE void claim(const Field<T>& field) const { field.claim(cell_); }
  // Takes the direction that `choice` gave among `free`, and returns the bit of the way back.
  MAZELIB_INLINE std::uint8_t move(const Field<T>& field, DirectionSet /*free*/, Choice /*choice*/,
                                   Direction way) {
    const std::uint8_t back = bit_of(field.back(cell_, way));
    cell_ = field.step(cell_, way);
    return back;
  }

private:
  Cell cell_;
};

// On squares, the choice and the free directions lead straight to an offset.
template <OneOf<RectGrid> T>
  requires Topology<T>
class Cursor<T> {
public:
  struct Table {
    Cell offsets[12][16];

    explicit Table(const T& grid) {
      for (unsigned row = 0; row < 12; ++row)
        for (unsigned bits = 0; bits < 16; ++bits)
          offsets[row][bits] = grid.step(0, choice_table<T::direction_count()>.rows[row][bits]);
    }
  };

  MAZELIB_INLINE Cursor(const Table& table, Cell cell) : table_(&table), cell_(cell) {}

  [[nodiscard]] MAZELIB_INLINE Cell cell() const { return cell_; }
  MAZELIB_INLINE void claim(const Field<T>& field) const { field.claim(cell_); }
  MAZELIB_INLINE std::uint8_t move(const Field<T>& /*field*/, DirectionSet free, Choice choice,
                                   Direction way) {
    cell_ += table_->offsets[choice.among(12)][free.bits];
    return bit_of(T::opposite(way));
  }

private:
  const Table* table_;
  Cell cell_;
};

// On hexagons, each step also gives the next column's offsets, so no step works out a parity.
template <OneOf<HexGrid> T>
  requires Topology<T>
class Cursor<T> {
public:
  struct Column {
    std::ptrdiff_t offsets[6];
    const Column* next[6];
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
          columns[odd].backs[way] = bit_of(T::opposite(way));
        }
    }
  };

  MAZELIB_INLINE Cursor(const Table& table, Cell cell)
      : column_(&table.columns[table.grid.stagger(cell)]),
        cell_(static_cast<std::ptrdiff_t>(cell)) {}

  [[nodiscard]] MAZELIB_INLINE Cell cell() const { return static_cast<Cell>(cell_); }
  MAZELIB_INLINE void claim(const Field<T>& field) const { field.claim(cell_, column_->offsets); }
  MAZELIB_INLINE std::uint8_t move(const Field<T>& /*field*/, DirectionSet /*free*/,
                                   Choice /*choice*/, Direction way) {
    const std::uint8_t back = column_->backs[way];
    cell_ += column_->offsets[way];
    column_ = column_->next[way];
    return back;
  }

private:
  const Column* column_;
  std::ptrdiff_t cell_;
};

} // namespace mazelib::detail
