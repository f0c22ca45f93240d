// A whole floor in at most 40x40 tiles. It never allocates, and looks at two rows of tiles a frame,
// so its cost does not grow with the maze.
#pragma once

#include <mazelib/core/detail/maths.hpp>
#include <mazelib/draw/detail/kept_topology.hpp>
#include <mazelib/draw/markers.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace mazelib {

/// Where a minimap goes, and how it looks.
struct MinimapOptions {
  /// Its top right corner, in pixels.
  Vec2 corner{};
  /// The most pixels along its longer side.
  double size = 80;
  Cell floor = 0;
  /// A colour for each shade. The first is the ground, which is all that a hidden cell shows.
  /// Higher shades take the last colour, and with no colours there is no map.
  KeptSpan<Colour> shades{};
  /// A frame round it: the width in pixels, and the colour.
  double border = 1;
  Colour border_colour{};
};

/// A small map of a maze, kept between frames. It borrows a topology that has a name, and keeps a
/// copy of a temporary.
template <Planar T>
class Minimap {
public:
  /// Nothing is known of the maze until the first `draw`.
  explicit Minimap(const T& topology) : topology_(topology) {}
  explicit Minimap(const T&& topology) : topology_(std::move(topology)) {}

  /// Adds the map. `shade_of(cell)` is 0 for a hidden cell, and a tile takes the highest shade of
  /// the cells that it samples. A change shows within 20 frames.
  template <Canvas C, std::invocable<Cell> ShadeOf>
  void draw(C& canvas, const MinimapOptions& options, const ShadeOf& shade_of) {
    if (options.shades.empty() || options.floor >= floor_count(*topology_)) return;
    const Vec2 world = Box{topology_->bounds()}.size();
    tile_ = (std::max)(1.0, detail::ceil(options.size / most_tiles));
    const double span =
        (std::max)(world.x, world.y) / (std::max)(1.0, detail::floor(options.size / tile_));
    const auto tiles = [&](double side) {
      return (std::max)(1, static_cast<int>(detail::ceil(side / span - 1e-6)));
    };
    const int columns = tiles(world.x), rows = tiles(world.y);
    const bool stale = span != span_ || options.floor != floor_;
    span_ = span;
    floor_ = options.floor;
    for (int left = stale ? rows : 2; left > 0; --left) {
      row_ = (row_ + 1) % rows;
      for (int x = 0; x < columns; ++x) tiles_[row_][x] = sample(x, row_, shade_of);
    }

    origin_ = options.corner - Vec2{columns * tile_, 0};
    const Box whole{origin_, pixel(columns, rows)};
    draw_box(canvas, whole.grown(options.border), options.border_colour);
    draw_box(canvas, whole, options.shades[0]);
    for (int y = 0; y < rows; ++y)
      for (int x = 0, end = 0; x < columns; x = end) {
        while (end < columns && tiles_[y][end] == tiles_[y][x]) ++end;
        const std::size_t shade = (std::min<std::size_t>)(tiles_[y][x], options.shades.size() - 1);
        if (shade > 0) draw_box(canvas, {pixel(x, y), pixel(end, y + 1)}, options.shades[shade]);
      }
  }

  /// Adds a glyph at a cell, over the map that was drawn last, if the cell is on its floor.
  template <Canvas C>
  void mark(C& canvas, Cell cell, Glyph glyph, double radius, Colour colour) const {
    if (span_ == 0 || !is_cell(*topology_, cell) || floor_of(*topology_, cell) != floor_) return;
    const Vec2 offset = Vec2{topology_->centre(cell)} - Box{topology_->bounds()}.low;
    draw_glyph(canvas, glyph, origin_ + offset * (tile_ / span_), radius, full_turn / 4, colour,
               Layer::marker);
  }

private:
  static constexpr int most_tiles = 40;

  [[nodiscard]] Vec2 pixel(int x, int y) const { return origin_ + Vec2{x * tile_, y * tile_}; }

  template <class ShadeOf>
  [[nodiscard]] std::uint8_t sample(int column, int row, const ShadeOf& shade_of) const {
    const T& topology = *topology_;
    const Vec2 low = Box{topology.bounds()}.low + Vec2{column * span_, row * span_};
    const int count = static_cast<int>(std::clamp(detail::ceil(span_ / 0.8), 1.0, 6.0));
    std::uint8_t shade = 0;
    for (int y = 0; y < count; ++y)
      for (int x = 0; x < count; ++x) {
        const Vec2 point = low + Vec2{x + 0.5, y + 0.5} * (span_ / count);
        if (const Cell cell = position_at(topology, point, floor_).cell; cell != no_cell)
          shade = (std::max)(shade, static_cast<std::uint8_t>(shade_of(cell)));
      }
    return shade;
  }

  detail::KeptTopology<T> topology_;
  std::uint8_t tiles_[most_tiles][most_tiles]{};
  Vec2 origin_;
  double tile_ = 1; // a tile's side in pixels
  double span_ = 0; // and in the world
  Cell floor_ = 0;
  int row_ = 0;
};

} // namespace mazelib
