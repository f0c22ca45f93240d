// Where the passages of a weave cross, on any topology. A crossing is a cell with a bridge, and the
// tunnel under it is one passage between the two cells beside the bridge: its mouths.
//
//          | a |
//     -----+---+-----      c is the crossing. Its neighbours are b and d, and it has none to the
//       b    c    d        north or south. The neighbour to the south of a is e.
//     -----+---+-----
//          | e |
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/topology/heading.hpp>

#include <cstdint>
#include <string>

namespace mazelib {
namespace detail {

// Whether a grid has the directions of squares, and no others but stairs.
template <Grid T>
Validity validate_squares(const T& grid) {
  const unsigned count = grid.direction_count();
  if (count == 4 || (count == 6 && is_stairs(grid, to_direction(4)))) return {};
  return Error{"a weave needs square cells"};
}

// Whether a square has a neighbour on each side, and none across a seam.
template <Grid T>
MAZELIB_INLINE bool is_surrounded(const T& grid, Cell cell) {
  const auto width = static_cast<Cell>(grid.width());
  return cell >= width && is_cell(grid, cell) && beside(grid, cell, to_direction(0)) == cell + 1 &&
         beside(grid, cell, to_direction(1)) == cell - width &&
         beside(grid, cell, to_direction(2)) == cell - 1 &&
         beside(grid, cell, to_direction(3)) == cell + width;
}

// What crossings change in a grid of squares: a byte an index, whose low half has the directions
// that lead into a tunnel, and whose high half those that a bridge's sides block.
class Crossings {
public:
  template <Grid T, class Bridges>
  Crossings(const T& grid, const Bridges& bridges) : validity_(validate_topology(grid)) {
    if (validity_) validity_ = validate_squares(grid);
    if (!validity_) return;
    bytes_.resize(grid.index_count());
    width_ = static_cast<Cell>(grid.width());
    for (const Passage bridge : bridges)
      if (bridge.direction > 3 || !is_surrounded(grid, bridge.cell) || !add(bridge)) {
        std::string cause = "cell ";
        validity_ = Error{cause.append(std::to_string(bridge.cell))
                              .append(" cannot be a crossing, which needs a cell on each side, and "
                                      "no other crossing at its tunnel's mouths")};
        return;
      }
  }

  Validity validate() const { return validity_; }

  // From the cell beside `from` on the plain grid to the one that a passage leads to.
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell from, Direction way, Cell next) const {
    return from + ((next - from) << ((bytes_[from] & 15U) >> way & 1));
  }
  // The same, where there may be none.
  [[nodiscard]] MAZELIB_INLINE Cell neighbour(Cell from, Direction way, Cell next) const {
    if (next == no_cell || from >= bytes_.size() || tunnel_under(from).contains(way))
      return no_cell;
    return step(from, way, next);
  }
  // A step through a tunnel covers two of the plain grid's.
  static std::uint32_t min_steps(std::uint32_t plain_steps) { return (plain_steps + 1) / 2; }

  // The two directions of the tunnel under a crossing; none under any other index.
  [[nodiscard]] MAZELIB_INLINE DirectionSet tunnel_under(Cell cell) const {
    return {static_cast<std::uint8_t>(cell < bytes_.size() ? bytes_[cell] >> 4 : 0)};
  }
  // The directions in which a tunnel leads from an index.
  [[nodiscard]] MAZELIB_INLINE DirectionSet tunnels_from(Cell cell) const {
    return {static_cast<std::uint8_t>(cell < bytes_.size() ? bytes_[cell] & 15 : 0)};
  }
  // The square beside a crossing, or beside a mouth in its tunnel's direction.
  [[nodiscard]] MAZELIB_INLINE Cell touching(Cell cell, Direction way) const {
    const Cell offsets[] = {1, 0 - width_, 0 - Cell{1}, width_};
    return cell + offsets[way];
  }

  friend bool operator==(const Crossings& a, const Crossings& b) { return a.bytes_ == b.bytes_; }

private:
  MAZELIB_INLINE bool add(Passage bridge) {
    const unsigned way = ~unsigned{bridge.direction} & 1; // of the tunnel: east or north
    std::uint8_t& ahead = bytes_[touching(bridge.cell, to_direction(way))];
    std::uint8_t& behind = bytes_[touching(bridge.cell, to_direction(way + 2))];
    if (bytes_[bridge.cell] != 0 || (ahead | behind) > 15) return false;
    bytes_[bridge.cell] = static_cast<std::uint8_t>(0x50U << way);
    ahead |= bit_of(to_direction(way + 2));
    behind |= bit_of(to_direction(way));
    return true;
  }

  Validity validity_;
  Buffer<std::uint8_t> bytes_;
  Cell width_ = 0;
};

// A topology that may have crossings. Its `base()`, or one under that, has the
// `min_steps` of the plain grid.
template <class T>
concept Weavable = requires(const T& topology) { topology.crossings(); };

// Null where there are none.
template <Topology T>
MAZELIB_INLINE constexpr const Crossings* crossings_of([[maybe_unused]] const T& topology) {
  if constexpr (Weavable<T>)
    return topology.crossings();
  else
    return nullptr;
}

} // namespace detail

/// Whether a topology has any crossing, as `weave` makes them.
template <Topology T>
MAZELIB_INLINE constexpr bool is_woven(const T& topology) {
  return detail::crossings_of(topology) != nullptr;
}

/// Whether a cell is a bridge, with a tunnel under it.
template <Topology T>
constexpr bool is_crossing(const T& topology, Cell cell) {
  return is_woven(topology) && !detail::crossings_of(topology)->tunnel_under(cell).empty();
}

/// The crossing that a passage leads under; `no_cell` unless the passage is a tunnel.
template <Topology T>
constexpr Cell crossing_over(const T& topology, Passage passage) {
  const detail::Crossings* const crossings = detail::crossings_of(topology);
  if (crossings == nullptr || !crossings->tunnels_from(passage.cell).contains(passage.direction))
    return no_cell;
  return crossings->touching(passage.cell, passage.direction);
}

namespace detail {

// For a format that has one thing in each place.
template <Topology T>
Validity validate_unwoven([[maybe_unused]] const T& topology, [[maybe_unused]] const char* format) {
  if constexpr (Weavable<T>)
    if (is_woven(topology))
      return Error{std::string{format} +
                   " cannot hold the crossings of a weave: use SVG, PNG or JSON"};
  return {};
}

template <class = void>
[[noreturn]] MAZELIB_NOINLINE void fail_on_weave(const char* job) {
  fail(Error{std::string{job} + " does not work on a weave, whose passages cross"});
}

// For a call that takes the plane to be flat.
template <Topology T>
MAZELIB_INLINE void require_unwoven([[maybe_unused]] const T& topology,
                                    [[maybe_unused]] const char* job) {
  if constexpr (Weavable<T>)
    if (is_woven(topology)) fail_on_weave(job);
}

// `min_steps` as the crow flies, for which a tunnel is no short cut.
template <Topology T>
MAZELIB_INLINE std::uint32_t plain_steps(const T& topology, Cell from, Cell to) {
  if constexpr (Weavable<T>)
    if (is_woven(topology)) return plain_steps(topology.base(), from, to);
  return min_steps(topology, from, to);
}

} // namespace detail
} // namespace mazelib
