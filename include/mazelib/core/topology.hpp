// What every algorithm needs from a shape. Optional members are read through the free functions
// here, which supply the default.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/detail/inheritance.hpp>
#include <mazelib/core/direction.hpp>
#include <mazelib/core/error.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace mazelib {

/// A small value that says which cells touch. `neighbour` gives `no_cell` where there is none, and
/// never the cell itself; `back` is the direction that leads from that neighbour to the cell.
/// Optional members: `contains`, `step`, `min_steps`, `floor_count` and `validate`.
template <class T>
concept Topology = requires(const T& topology, Cell cell, Direction direction) {
  { topology.index_count() } -> std::convertible_to<Cell>;
  { topology.direction_count() } -> std::convertible_to<unsigned>;
  { topology.neighbour(cell, direction) } -> std::convertible_to<Cell>;
  { topology.back(cell, direction) } -> std::convertible_to<Direction>;
  // Last, or a class made from any topology would ask whether it is one itself
  requires std::is_copy_constructible_v<T> && std::is_copy_assignable_v<T>;
};

/// A topology that may have holes: `contains(index)` tells which indices are cells.
template <class T>
concept Holed = Topology<T> && requires(const T& topology, Cell cell) {
  { topology.contains(cell) } -> std::convertible_to<bool>;
};

/// A topology whose cells have coordinates. `cell(x, y)` gives `no_cell` where there is none.
template <class T>
concept Grid = Topology<T> && requires(const T& grid, Cell cell, std::int64_t n) {
  { grid.width() } -> std::convertible_to<std::int64_t>;
  { grid.height() } -> std::convertible_to<std::int64_t>;
  { grid.cell(n, n) } -> std::convertible_to<Cell>;
  { grid.coord(cell) } -> std::convertible_to<Coord>;
};

/// Whether an index is a cell: in range, and not a hole.
template <Topology T>
MAZELIB_INLINE constexpr bool is_cell(const T& topology, Cell index) {
  if constexpr (Holed<T>)
    return index < topology.index_count() && topology.contains(index);
  else
    return index < topology.index_count();
}

/// Calls `visit(cell)` for each cell, in rising order.
template <Topology T, std::invocable<Cell> Visit>
constexpr void for_each_cell(const T& topology, Visit&& visit) {
  for (Cell index = 0, end = topology.index_count(); index < end; ++index)
    if (!Holed<T> || is_cell(topology, index)) visit(index);
}

/// How many cells there are. It takes linear time where there may be holes.
template <Topology T>
constexpr Cell cell_count(const T& topology) {
  if constexpr (Holed<T>) {
    Cell count = 0;
    for_each_cell(topology, [&](Cell) { ++count; });
    return count;
  } else {
    return topology.index_count();
  }
}

/// Every direction of a topology, for a range-for.
template <Topology T>
constexpr DirectionSet directions(const T& topology) {
  return DirectionSet::all(topology.direction_count());
}

namespace detail {

// `neighbour`, for a cell and a direction that the topology is known to have.
template <Topology T>
MAZELIB_INLINE constexpr Cell beside(const T& topology, Cell cell, Direction direction) {
  const Cell other = topology.neighbour(cell, direction);
  if constexpr (Holed<T> && !NeighbourKnowsHoles<T>)
    return is_cell(topology, other) && is_cell(topology, cell) ? other : no_cell;
  else
    return other;
}

} // namespace detail

/// The cell next to any index in any direction, or `no_cell`. The topology is asked only about its
/// own cells and directions, and a hole in its answer becomes `no_cell`.
template <Topology T>
MAZELIB_INLINE constexpr Cell neighbour(const T& topology, Cell cell, Direction direction) {
  if (direction >= topology.direction_count() || !is_cell(topology, cell)) return no_cell;
  return detail::beside(topology, cell, direction);
}
template <Topology T>
Cell neighbour(const T&, Cell, ForeignDirection<T> auto) = delete;

/// A neighbour that is known to exist, unchecked. A topology's own `step` can skip the borders.
template <Topology T>
MAZELIB_INLINE constexpr Cell step(const T& topology, Cell cell, Direction direction) {
  if constexpr (requires { topology.step(cell, direction); } && !detail::StaleStep<T>)
    return topology.step(cell, direction);
  else
    return topology.neighbour(cell, direction);
}
template <Topology T>
Cell step(const T&, Cell, ForeignDirection<T> auto) = delete;

/// A lower bound on the steps between two cells: the topology's `min_steps`, or 0.
template <Topology T>
MAZELIB_INLINE constexpr std::uint32_t min_steps(const T& topology, Cell from, Cell to) {
  if constexpr (requires { topology.min_steps(from, to); } && !detail::StaleMinSteps<T>)
    return topology.min_steps(from, to);
  else
    return 0;
}

/// How many floors there are: the topology's `floor_count`, or 1. Floors are alike, and
/// take equal, consecutive ranges of indices.
template <Topology T>
constexpr Cell floor_count(const T& topology) {
  if constexpr (requires { topology.floor_count(); })
    return topology.floor_count();
  else
    return 1;
}

/// The floor that a cell is on, from 0; `no_cell` outside the topology.
template <Topology T>
constexpr Cell floor_of(const T& topology, Cell cell) {
  if (cell >= topology.index_count()) return no_cell;
  const Cell floors = floor_count(topology);
  return floors == 1 ? 0 : cell / (topology.index_count() / floors);
}

/// The cell at the same place on another floor; `no_cell` if there is no such place or floor.
template <Topology T>
constexpr Cell on_floor(const T& topology, Cell cell, Cell floor) {
  const Cell floors = floor_count(topology);
  if (cell >= topology.index_count() || floor >= floors) return no_cell;
  if (floors == 1) return cell;
  const Cell per_floor = topology.index_count() / floors;
  return floor * per_floor + cell % per_floor;
}

namespace detail {

// A passage that is known to exist, from its other end: the `step`, and the way `back`. Hot loops
// call it unqualified, since `AnyGrid` has its own, which chooses the shape once for both.
template <Topology T>
MAZELIB_INLINE constexpr Passage far_side(const T& topology, Cell cell, Direction direction) {
  return {step(topology, cell, direction), topology.back(cell, direction)};
}

inline Validity validate_counts(Cell indices, unsigned directions) {
  return first_error(validate_range("the cell count", indices, 1, max_cells),
                     validate_range("the direction count", directions, 1, max_directions));
}

} // namespace detail

/// Whether a maze can be made on this topology: its own `validate()`, and the library's limits.
template <Topology T>
Validity validate_topology(const T& topology) {
  if (Validity own = validate(topology); !own) return own;
  return detail::validate_counts(topology.index_count(), topology.direction_count());
}

namespace detail {

template <Topology T>
Cell checked_index_count(const T& topology) {
  validate_topology(topology).or_fail();
  return topology.index_count();
}

// The lowest cell, to measure the others by.
template <Topology T>
Cell sample_cell(const T& topology) {
  Cell cell = 0;
  while (cell + 1 < topology.index_count() && !is_cell(topology, cell)) ++cell;
  return cell;
}

// For work that is spread over frames to notice another maze: it differs with the size, and as a
// rule with the shape and the wrap.
template <Topology T>
std::uint64_t signature_of(const T& topology) {
  std::uint32_t shape = 0;
  if constexpr (Grid<T>) shape = static_cast<std::uint32_t>(topology.width());
  for (const Direction way : directions(topology))
    shape = shape * 31 + mazelib::neighbour(topology, 0, way);
  return std::uint64_t{shape} << 32 | topology.index_count();
}

// The most directions that a topology of this type can have.
template <class T>
constexpr unsigned direction_limit() {
  if constexpr (requires { std::integral_constant<unsigned, T::direction_count()>{}; })
    return T::direction_count();
  else
    return max_directions;
}

// How a hot loop holds its topology. Any store to a byte might change one that is behind a
// reference, so the compiler would read its fields again after each. A large one is mostly tables,
// which stay in memory either way.
template <class T>
using LocalCopy =
    std::conditional_t<std::is_trivially_copyable_v<T> && sizeof(T) <= 512, T, const T&>;

} // namespace detail

} // namespace mazelib
