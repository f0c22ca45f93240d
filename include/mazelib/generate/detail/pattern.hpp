// Which topologies repeat. Along a row, all cells but the first and the last repeat every two; so
// do rows of one length, and all floors but the lowest and the highest are alike.
#pragma once

#include <mazelib/topology/floors.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/masked.hpp>
#include <mazelib/topology/polar_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>
#include <mazelib/topology/triangle_grid.hpp>
#include <mazelib/topology/wrapped.hpp>

#include <concepts>

namespace mazelib::detail {

// `of(topology)` is the repeating grid with its holes filled in. Only exact types have one, since
// a class that derives from them may have other neighbours.
template <class T>
struct Pattern {};

template <class T>
concept Patterned = requires(const T& topology) { Pattern<T>::of(topology); };

template <class T, class... Others>
concept OneOf = (std::same_as<T, Others> || ...);

template <OneOf<RectGrid, HexGrid, PointyHexGrid, TriangleGrid, PolarGrid> T>
struct Pattern<T> {
  static T of(const T& grid) { return grid; }
};

template <Patterned T>
struct Pattern<Masked<T>> {
  static auto of(const Masked<T>& grid) { return Pattern<T>::of(grid.base()); }
};

template <Patterned T>
struct Pattern<Wrapped<T>> {
  static auto of(const Wrapped<T>& grid) {
    return Wrapped{Pattern<T>::of(grid.base()), grid.wrap()};
  }
};

template <Patterned T>
struct Pattern<Floors<T>> {
  static auto of(const Floors<T>& grid) {
    return Floors{Pattern<T>::of(grid.base()), grid.floor_count()};
  }
};

} // namespace mazelib::detail
