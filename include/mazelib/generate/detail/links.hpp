// A cell's neighbours, sorted by where they lie from it in the order of rows and indices.
//
//                    above    above    above
//   behind ...    previous   [cell]    next    ... after next      `beside` is both of the last two
//                    below    below    below
//
// Only a wrap's seam or the ends of a ring join cells of one row that are not side by side.
#pragma once

#include <mazelib/core/topology.hpp>

#include <cstdint>

namespace mazelib::detail {

class Links {
public:
  Links() = default;

  // Those of a cell in the row of indices from `first` up to `end`. A hole has none.
  template <Topology T>
  Links(const T& topology, Cell cell, Cell first, Cell end) {
    if (!is_cell(topology, cell)) return;
    for (const Direction direction : directions(topology))
      if (const Cell other = detail::beside(topology, cell, direction); other != no_cell)
        add(direction, other, cell, first, end);
  }

  MAZELIB_INLINE void add(Direction direction, Cell other, Cell cell, Cell first, Cell end) {
    const Group group = other < first       ? in_earlier_row
                        : other + 1 < cell  ? before_previous
                        : other < cell      ? at_previous
                        : other >= end      ? in_later_row
                        : other == cell + 1 ? at_next
                                            : after_next;
    groups_ |= std::uint64_t{bit_of(direction)} << group;
  }

  // A copy with only these directions.
  [[nodiscard]] MAZELIB_INLINE Links among(DirectionSet kept) const {
    Links fewer = *this;
    fewer.groups_ &= kept.bits * std::uint64_t{0x0101'0101'0101};
    return fewer;
  }

  // In earlier rows; in this row, two or more places back; all lower indices
  [[nodiscard]] MAZELIB_INLINE DirectionSet above() const { return in(in_earlier_row); }
  [[nodiscard]] MAZELIB_INLINE DirectionSet behind() const { return in(before_previous); }
  [[nodiscard]] MAZELIB_INLINE DirectionSet earlier() const {
    return in(in_earlier_row, before_previous, at_previous);
  }
  // In this row, one place on; anywhere further on in it; in later rows; all higher indices
  [[nodiscard]] MAZELIB_INLINE DirectionSet next() const { return in(at_next); }
  [[nodiscard]] MAZELIB_INLINE DirectionSet beside() const { return in(at_next, after_next); }
  [[nodiscard]] MAZELIB_INLINE DirectionSet below() const { return in(in_later_row); }
  [[nodiscard]] MAZELIB_INLINE DirectionSet later() const {
    return in(at_next, after_next, in_later_row);
  }

  friend bool operator==(Links, Links) = default;

private:
  // The place of each group's byte.
  enum Group : std::uint8_t {
    in_earlier_row = 0,
    before_previous = 8,
    at_previous = 16,
    at_next = 24,
    after_next = 32,
    in_later_row = 40
  };

  template <class... Groups>
  [[nodiscard]] MAZELIB_INLINE DirectionSet in(Groups... groups) const {
    return {static_cast<std::uint8_t>(((groups_ >> groups) | ...))};
  }

  std::uint64_t groups_ = 0;
};

} // namespace mazelib::detail
