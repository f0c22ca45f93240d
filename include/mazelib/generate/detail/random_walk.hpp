// The unbiased random walk that uniform spanning trees are made from.
#pragma once

#include <mazelib/generate/detail/field.hpp>
#include <mazelib/generate/detail/row.hpp>

#include <cstdint>

namespace mazelib::detail {

// Each try takes one of all the directions, and stays put at a border. No try waits for the last,
// and one draw serves several: they are its digits (Brackett-Rozinsky and Lemire, 2024).
template <Topology T>
class RandomWalk {
public:
  // No cell of the field may be claimed.
  RandomWalk(const T& topology, const Field<T>& field) : topology_(topology), field_(field) {
    std::uint64_t outcomes = 1;
    for (unsigned digit = 0; digit < tries_a_draw(); ++digit) outcomes *= base();
    outcomes_ = static_cast<std::uint32_t>(outcomes);
    unfair_below_ = static_cast<std::uint32_t>((std::uint64_t{1} << 32) % outcomes);
  }

  // Walks from a cell that has a neighbour until `arrive(from, direction, to)` is true. A try
  // that stays put may arrive too, with `to` equal to `from`.
  template <class Arrive>
  MAZELIB_INLINE void until(Cell cell, Random& random, Arrive arrive) const {
    for (;;) {
      auto digits = static_cast<std::uint32_t>(random.next() >> 32);
      if (digits * outcomes_ < unfair_below_) continue;
      for (unsigned tries = tries_a_draw(); tries > 0; --tries) {
        const std::uint64_t scaled = std::uint64_t{digits} * base();
        digits = static_cast<std::uint32_t>(scaled);
        const auto way = static_cast<unsigned>(scaled >> 32);
        // Only on a bare grid is staying put so rare that a branch is the cheaper way.
        const Cell moves = field_.free(cell).bits >> way & 1U;
        if (BareGrid<T> && moves == 0) [[unlikely]]
          continue;
        const Cell next = step_if(moves, cell, to_direction(way));
        if (arrive(cell, to_direction(way), next)) return;
        cell = next;
      }
    }
  }

private:
  // A stencil has a step for each direction, but a topology only where there is a neighbour.
  [[nodiscard]] MAZELIB_INLINE Cell step_if(Cell moves, Cell cell, Direction way) const {
    if constexpr (Patterned<T>) return cell + ((field_.step(cell, way) - cell) & (0U - moves));
    return moves != 0 ? field_.step(cell, way) : cell;
  }
  [[nodiscard]] MAZELIB_INLINE unsigned base() const { return topology_.direction_count(); }
  [[nodiscard]] MAZELIB_INLINE unsigned tries_a_draw() const { return base() <= 4 ? 16 : 10; }

  const T& topology_;
  const Field<T> field_;
  std::uint32_t outcomes_ = 0;
  std::uint32_t unfair_below_ = 0;
};

} // namespace mazelib::detail
