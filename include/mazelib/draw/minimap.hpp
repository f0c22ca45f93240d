// A whole floor in at most 40x40 tiles. It never allocates, and looks at two rows of tiles a frame,
// so its cost does not grow with the maze. A floor of no more cells than that can show its walls.
#pragma once

#include <mazelib/core/detail/maths.hpp>
#include <mazelib/draw/detail/kept_topology.hpp>
#include <mazelib/draw/maze_shapes.hpp>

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
  /// For a map that is drawn with its maze.
  Colour wall_colour = Palette{}.wall;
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
    const bool stale = !sampled_ || span != span_ || options.floor != floor_;
    sampled_ = true;
    span_ = span;
    floor_ = options.floor;
    for (int left = stale ? rows : 2; left > 0; --left) {
      row_ = (row_ + 1) % rows;
      for (int x = 0; x < columns; ++x) tiles_[row_][x] = sample(x, row_, shade_of);
    }

    origin_ = options.corner - Vec2{columns * tile_, 0};
    draw_frame(canvas, options, {origin_, pixel(columns, rows)});
    for (int y = 0; y < rows; ++y)
      for (int x = 0, end = 0; x < columns; x = end) {
        while (end < columns && tiles_[y][end] == tiles_[y][x]) ++end;
        if (tiles_[y][x] > 0 && options.shades.size() > 1)
          draw_box(canvas, {pixel(x, y), pixel(end, y + 1)}, colour_of(options, tiles_[y][x]));
      }
  }

  /// The same, but with the walls of each cell that has a shade, if they fit: at most 1600 cells
  /// to a floor, and 2 pixels to a square, 8 in a weave, or 4 to any other cell.
  template <Canvas C, std::invocable<Cell> ShadeOf>
  void draw(C& canvas, const MinimapOptions& options, const ShadeOf& shade_of,
            const Maze<T>& maze) {
    const T& topology = maze.topology();
    const Box world = topology.bounds();
    const double scale =
        detail::floor((options.size - 1) / (std::max)(world.size().x, world.size().y));
    const Vec2 size = world.size() * scale + Vec2{1, 1};
    const Box whole{options.corner - Vec2{size.x, 0}, options.corner + Vec2{0, size.y}};
    Style style;
    style.palette.wall = options.wall_colour;
    const Pen pen{topology, {whole, world.centre(), scale, options.floor}, style};
    const Cell floors = floor_count(topology);
    if (!(pen.cell_pixels() >= (is_woven(topology)  ? 8
                                : pen.rectangular() ? 2
                                                    : 4)) ||
        options.shades.empty() || options.floor >= floors ||
        topology.index_count() / floors > most_tiles * most_tiles)
      return draw(canvas, options, shade_of);

    origin_ = pen.at(world.low);
    tile_ = scale;
    span_ = 1;
    floor_ = options.floor;
    sampled_ = false;
    const auto shown = [&](Cell cell) { return shade_of(cell) != 0 ? 1.0 : 0.0; };
    const auto colour = [&](Cell cell) {
      return colour_of(options, static_cast<std::uint8_t>(shade_of(cell)));
    };
    draw_frame(canvas, options, whole);
    draw_cells(canvas, pen, topology, colour, shown);
    draw_walls(canvas, pen, maze, shown);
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

  static Colour colour_of(const MinimapOptions& options, std::size_t shade) {
    return options.shades[(std::min)(shade, options.shades.size() - 1)];
  }

  template <Canvas C>
  static void draw_frame(C& canvas, const MinimapOptions& options, const Box& whole) {
    draw_box(canvas, whole.grown(options.border), options.border_colour);
    draw_box(canvas, whole, options.shades[0]);
  }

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
  bool sampled_ = false;
};

} // namespace mazelib
