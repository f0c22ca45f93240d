// A tiling's directions as data, so that one piece of code serves squares, hexagons and triangles.
#pragma once

#include <mazelib/topology/adaptor.hpp>
#include <mazelib/topology/hex_grid.hpp>

#include <concepts>

namespace mazelib::detail {

// There are two kinds of cell, even and odd, by their stagger. Rings have an empty table.
struct TilingTable {
  unsigned directions = 0;
  DirectionSet sides[2];
  Direction backs[max_directions]{};
  Coord moves[max_directions][2];
};

template <class T>
inline constexpr TilingTable tiling_table = [] {
  TilingTable table;
  if constexpr (Tiling<T>) {
    table.directions = T::direction_count();
    for (const Direction way : DirectionSet::all(table.directions)) {
      table.backs[way] = T::opposite(way);
      for (const unsigned odd : {0U, 1U}) {
        const Coord at = std::same_as<T, PointyHexGrid> ? Coord{0, odd} : Coord{odd, 0};
        table.moves[way][odd] = T::adjacent(at, way) - at;
        if (T::adjacent(at, way) != at) table.sides[odd] = table.sides[odd].with(way);
      }
    }
  }
  return table;
}();

} // namespace mazelib::detail
