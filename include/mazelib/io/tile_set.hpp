// Tile sets, painted in a palette: blocks for a tile map, and a hexagon for each set of passages.
#pragma once

#include <mazelib/draw/picture.hpp>
#include <mazelib/geometry/tile_map.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace mazelib {

/// Equal tiles in one picture, numbered row by row from 0. A size that is out of range gives none.
struct TileSet {
  Picture picture;
  int tile_width = 0;
  int tile_height = 0;
  int count = 0;
  int columns = 0;
};

namespace detail {

// It has no tiles if no picture can be of that size.
inline TileSet blank_tile_set(int width, int height, int columns, int rows) {
  if (width < 1 || height < 1 || std::int64_t{width} * height > max_picture_pixels / columns / rows)
    return {};
  return {Picture::filled(width * columns, height * rows, {0, 0, 0, 0}), width, height,
          columns * rows, columns};
}

} // namespace detail

/// A square of `size` pixels for each `Tile`, in the order of their values.
inline TileSet block_tile_set(int size, const Palette& palette) {
  TileSet set = detail::blank_tile_set(size, size, 5, 1);
  Rasteriser rasteriser;
  rasteriser.start(set.picture.pixels());
  for (int index = 0; index < set.count; ++index) {
    const Box box{Vec2{1.0 * index, 0} * size, Vec2{index + 1.0, 1} * size};
    const bool solid = static_cast<Tile>(index) == Tile::wall;
    draw_box(rasteriser, box, solid ? palette.wall : palette.floor, Layer::floor);
    if (index > 1)
      draw_flights(rasteriser, {index != 3, index != 2}, box.centre(), size, palette.stairs);
  }
  return set;
}

/// 64 hexagons, each numbered by its passage mask. `size` is the pixels from corner to corner, and
/// a multiple of 4. Each has the inner half of its walls, so that neighbours make them whole.
inline TileSet hexagon_tile_set(int size, bool pointy, const Palette& palette) {
  const int breadth = 2 * static_cast<int>(std::lround(size * std::sqrt(3.0) / 4));
  TileSet set = detail::blank_tile_set(pointy ? breadth : size, pointy ? size : breadth, 8, 8);
  if (set.count == 0) return set;
  // Side `d` runs from corner `d` to the next, on a lattice of quarters of the tile.
  constexpr Vec2 flat_corners[6] = {{4, 2}, {3, 0}, {1, 0}, {0, 2}, {1, 4}, {3, 4}};
  constexpr Vec2 pointy_corners[6] = {{4, 3}, {4, 1}, {2, 0}, {0, 1}, {0, 3}, {2, 4}};
  Vec2 corners[6];
  for (int d = 0; d < 6; ++d) {
    const Vec2 corner = pointy ? pointy_corners[d] : flat_corners[d];
    corners[d] = {corner.x * set.tile_width / 4, corner.y * set.tile_height / 4};
  }

  Rasteriser rasteriser;
  Picture inside = Picture::filled(set.tile_width, set.tile_height, {0, 0, 0, 0});
  rasteriser.start(inside.pixels());
  rasteriser.add({ShapeKind::patch, Layer::floor, Colour{}, corners});
  const double wall = 2 * (std::max)(1.0, std::round(size / 16.0));
  for (int mask = 0; mask < set.count; ++mask) {
    Picture tile = Picture::filled(set.tile_width, set.tile_height, palette.floor);
    rasteriser.start(tile.pixels());
    // An open side keeps its post, where a neighbour's wall may end.
    for (int d = 0; d < 6; ++d)
      draw_line(rasteriser, corners[d], corners[(mask >> d & 1) != 0 ? d : (d + 1) % 6], wall,
                palette.wall);
    std::size_t from = 0;
    for (int y = 0; y < tile.height; ++y) {
      const int start = (mask / 8 * tile.height + y) * set.picture.width + mask % 8 * tile.width;
      for (int x = 0; x < tile.width; ++x, ++from)
        if (inside.colours[from].a != 0) set.picture.colours.data()[start + x] = tile.colours[from];
    }
  }
  return set;
}

} // namespace mazelib
