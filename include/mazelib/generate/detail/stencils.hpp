// A repeating topology as a table: each cell names a stencil, which has the offsets to its
// neighbours. Only a few cells of each kind of row ask the topology. Two bytes a cell.
//
//   A B C B C B D
//   E F G F G F H
//   I J K J K J L
//   E F G F G F H
//   M N O N O N P
//
// These are hexagons, 7 wide, with a letter for each stencil. Cells with the same letter reach
// their neighbours by adding the same numbers to their index: G has -7 for north and +7 for south,
// and C has no north. Along a row only the first three cells and the last are measured. After three
// rows of one length, each but the last is a copy of the one two above it.
//
// Where a ring of a polar grid is twice the size of the one inside, two steps along it are one step
// along the other, so the offset between them *drifts*: its cells 0, 2, 4 lead inward to 0, 1, 2.
#pragma once

#include <mazelib/generate/detail/layout.hpp>
#include <mazelib/generate/detail/links.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>

namespace mazelib::detail {

struct alignas(8) Stencil {
  DirectionSet neighbours;
  std::uint8_t count = 0; // of ranks, the same in every stencil of a grid
  // Where a ring doubles, offsets change by `drifts` every two cells past the `anchor`.
  bool drifting = false;
  Cell anchor = 0;
  Links links;
  // By direction
  Cell offsets[max_directions]{};
  std::int8_t drifts[max_directions]{};
  Direction backs[max_directions]{};
  // By rank, for a loop over the neighbours
  Cell ranked_offsets[max_directions]{};
  std::uint8_t ranked_keeps[max_directions]{}; // every bit but the way back
};

// A view of bytes that the caller owns.
class Stencils {
public:
  template <Patterned T>
  static std::size_t bytes_for(const T& topology) {
    return alignof(Stencil) + most(topology) * sizeof(Stencil) +
           std::size_t{topology.index_count()} * sizeof(Kind);
  }

  template <Patterned T>
  Stencils(const T& topology, std::uint8_t* bytes)
      : stencils_(bytes + (0 - reinterpret_cast<std::uintptr_t>(bytes)) % alignof(Stencil)),
        kinds_(reinterpret_cast<Kind*>(stencils_ + most(topology) * sizeof(Stencil))),
        per_floor_(topology.index_count() / floor_count(topology)) {}

  template <Patterned T>
  void fill(const T& topology) const {
    require_unwoven(topology, "carving");
    const auto grid = Pattern<T>::of(topology);
    const Cell floors = floor_count(grid);
    const std::int64_t height = grid.height();
    const auto start = [&](std::int64_t y) { return y < height ? grid.cell(0, y) : per_floor_; };
    Kind used = 0;
    for (Cell floor = 0; floor < floors; ++floor) {
      const Cell base = floor * per_floor_;
      if (floor > 1 && floor + 1 < floors) { // it has stairs both ways, as floor 1 has
        std::copy_n(kinds_ + per_floor_, per_floor_, kinds_ + base);
        continue;
      }
      Cell last_length = 0;
      // `alike` counts the rows of this length that lie just above.
      for (std::int64_t y = 0, alike = 0; y < height; ++y) {
        const Cell first = start(y);
        const Cell length = start(y + 1) - first;
        alike = length == last_length ? alike + 1 : 0;
        last_length = length;
        Kind* const row = kinds_ + base + first;
        if (alike >= 3 && start(y + 2) - first == 2 * length)
          std::copy_n(row - length - length, length, row);
        else
          fill_row(grid, base + first, length, used);
      }
    }
    pad_ranks(used);
  }

  [[nodiscard]] MAZELIB_INLINE const Stencil& operator[](Cell cell) const {
    return *reinterpret_cast<const Stencil*>(place_of(kinds_[cell]));
  }

  [[nodiscard]] MAZELIB_INLINE Cell step(Cell cell, Direction direction) const {
    const Stencil& stencil = (*this)[cell];
    if (!stencil.drifting) [[likely]]
      return cell + stencil.offsets[direction];
    return cell + stencil.offsets[direction] +
           (cell % per_floor_ - stencil.anchor) / 2 * static_cast<Cell>(stencil.drifts[direction]);
  }

private:
  // Which stencil a cell has: its place, in units that an address can be scaled by for free.
  using Kind = std::uint16_t;
  static constexpr std::size_t unit = alignof(Stencil);
  static constexpr std::size_t stride = sizeof(Stencil) / unit;

  [[nodiscard]] MAZELIB_INLINE std::uint8_t* place_of(Kind kind) const {
    return stencils_ + kind * unit;
  }

  // The most stencils that there can be: five a row, four rows a band of rings, 21 bands and three
  // floors.
  template <Patterned T>
  static std::size_t most(const T& topology) {
    return static_cast<std::size_t>(5 * (std::min<std::int64_t>)(topology.height(), 4 * 21) *
                                    (std::min)(floor_count(topology), Cell{3}));
  }

  // Adds ranks that change nothing, so that the end of a loop over them is never mispredicted.
  void pad_ranks(Kind used) const {
    auto* const first = reinterpret_cast<Stencil*>(stencils_);
    const Stencil* const end = first + used / stride;
    std::uint8_t ranks = 0;
    for (const Stencil* at = first; at != end; ++at) ranks = (std::max)(ranks, at->count);
    for (Stencil* at = first; at != end; ++at)
      while (at->count < ranks) at->ranked_keeps[at->count++] = 0xFF;
  }

  template <Grid G>
  void fill_row(const G& grid, Cell first, Cell length, Kind& used) const {
    Kind* const row = kinds_ + first;
    for (Cell x = 0; x < length; ++x) {
      if (x == 3 && length > 5) // the five cells round a disc each have their own way back
        for (const Kind pair[2] = {row[2], row[1]}; x + 1 < length; ++x) row[x] = pair[x % 2];
      measure(*new (place_of(used)) Stencil, grid, first + x, first, length);
      row[x] = used;
      used = static_cast<Kind>(used + stride);
    }
  }

  // Asks the grid about one cell of the row of `length` cells from `first`.
  template <Grid G>
  void measure(Stencil& stencil, const G& grid, Cell cell, Cell first, Cell length) const {
    const bool may_drift = is_round(grid) && length > 5 && cell > first && cell < first + 3;
    DirectionSet found;
    Links links;
    std::uint8_t rank = 0;
    for (unsigned d = 0, count = grid.direction_count(); d < count; ++d) {
      const Direction way = to_direction(d);
      const Cell next = grid.neighbour(cell, way);
      if (next == no_cell) continue;
      const Direction back = stencil.backs[way] = grid.back(cell, way);
      found.bits |= bit_of(way);
      links.add(way, next, cell, first, first + length);
      stencil.ranked_offsets[rank] = stencil.offsets[way] = next - cell;
      stencil.ranked_keeps[rank++] = static_cast<std::uint8_t>(~bit_of(back));
      // Only a step to another ring can drift.
      if (!may_drift || next - first < length) continue;
      stencil.drifts[way] = static_cast<std::int8_t>(grid.neighbour(cell + 2, way) - next - 2);
      if (stencil.drifts[way] != 0) stencil.drifting = true;
    }
    stencil.neighbours = found;
    stencil.links = links;
    stencil.count = rank;
    if (stencil.drifting) stencil.anchor = cell % per_floor_;
  }

  std::uint8_t* stencils_;
  Kind* kinds_;
  Cell per_floor_;
};

} // namespace mazelib::detail
