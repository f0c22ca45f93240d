// Topologies whose cells come in rows, which four of the algorithms need.
#pragma once

#include <mazelib/core/topology.hpp>

#include <concepts>

namespace mazelib {

/// A topology whose indices run row after row. `coord` answers for holes too: `x` is 0 where a row
/// starts, and `y` counts the rows of a floor. Rows may differ in length, as polar rings do.
template <class T>
concept Rows = Topology<T> && requires(const T& topology, Cell index) {
  { topology.coord(index) } -> std::convertible_to<Coord>;
};

} // namespace mazelib
