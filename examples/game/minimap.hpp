// The whole floor in a few tiles. It looks at a bounded number of cells a frame, and only through
// Stage::shade, so it gives away nothing that the fog hides.
#pragma once

#include "stage.hpp"
#include "widgets.hpp"

#include <mazelib/draw/markers.hpp>

#include <array>

namespace game {

class Minimap {
public:
  // The pixels of its longer side, in a view of this size.
  static double room(const Box& screen) { return std::min(screen.size().x, screen.size().y) / 3.2; }

  // Draws in the top right corner of `view`.
  void draw(ShapeList& shapes, const Stage& stage, const View& view, double unit) {
    const AnyGrid& grid = stage.maze().topology();
    const Box world = grid.bounds();

    const double tile = std::ceil(room(view.screen) / most_tiles);
    const double longest = std::max(world.size().x, world.size().y);
    const double span = longest / std::max(1.0, std::floor(room(view.screen) / tile));
    const auto tiles = [&](double side) {
      return std::max(1, static_cast<int>(std::ceil(side / span - 1e-6)));
    };
    const int columns = tiles(world.size().x);
    const int rows = tiles(world.size().y);

    const bool stale = span != span_ || view.floor != floor_;
    span_ = span;
    floor_ = view.floor;
    for (int left = stale ? rows : 2; left > 0; --left) {
      row_ = (row_ + 1) % rows;
      for (int x = 0; x < columns; ++x)
        at(x, row_) = sample(stage, world.low + Vec2{double(x), double(row_)} * span);
    }

    const double edge = std::max(1.0, std::floor(unit / 4));
    const Vec2 low{view.screen.high.x - unit - edge - columns * tile,
                   view.screen.low.y + unit + edge};
    const Box box{low, low + Vec2{double(columns), double(rows)} * tile};
    draw_box(shapes, box.grown(edge), mix(ink::button, ink::faint, 0.4));
    draw_box(shapes, box, ink::maze.background);
    constexpr Colour shades[] = {{}, ink::button, ink::maze.trail, ink::text};
    for (int y = 0; y < rows; ++y)
      for (int x = 0, end = 0; x < columns; x = end) {
        while (end < columns && at(end, y) == at(x, y)) ++end;
        if (at(x, y) == Shade::hidden) continue;
        draw_box(shapes,
                 {low + Vec2{double(x), double(y)} * tile, low + Vec2{double(end), y + 1.0} * tile},
                 shades[static_cast<int>(at(x, y))]);
      }
    const auto mark = [&](Vec2 place, Glyph glyph, Colour colour) {
      draw_glyph(shapes, glyph, low + (place - world.low) * (tile / span),
                 std::max(1.3, 0.7 * unit), full_turn / 4, colour, Layer::marker);
    };
    const Standing standing = stage.standing();
    if (standing.exit && floor_of(grid, *standing.exit) == view.floor)
      mark(grid.centre(*standing.exit), Glyph::star, ink::maze.exit);
    mark(standing.position, Glyph::disc, ink::maze.player);
  }

private:
  static constexpr int most_tiles = 40;

  Shade& at(int x, int y) { return tiles_[std::size_t(y) * most_tiles + std::size_t(x)]; }

  [[nodiscard]] Shade sample(const Stage& stage, Vec2 low) const {
    const AnyGrid& grid = stage.maze().topology();
    const int count = static_cast<int>(std::clamp(std::ceil(span_ / 0.8), 1.0, 6.0));
    Shade shade = Shade::hidden;
    for (int y = 0; y < count; ++y)
      for (int x = 0; x < count; ++x)
        if (const Cell cell = grid.cell_at(low + Vec2{x + 0.5, y + 0.5} * (span_ / count));
            cell != no_cell)
          shade = std::max(shade, stage.shade(on_floor(grid, cell, floor_)));
    return shade;
  }

  std::array<Shade, std::size_t{most_tiles} * most_tiles> tiles_{};
  double span_ = 0; // a tile's side in the world
  Cell floor_ = 0;
  int row_ = 0;
};

} // namespace game
