// A terrain as shapes, pixels or SVG. Shapes allocate nothing, and their cost follows the view.
#pragma once

#include <mazelib/draw/picture.hpp>
#include <mazelib/draw/svg.hpp>
#include <mazelib/terrain/terrain_marks.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace mazelib {
namespace detail {

// Nothing for a tile that would look like the background.
inline std::optional<Colour> tile_colour(const Pen& pen, const Terrain& level, const Fog* fog,
                                         Coord tile) {
  const Palette& palette = pen.palette();
  const double dearness = 1 - 1 / static_cast<double>(level.cost(tile));
  // On paper, a floor that is seen must still differ from one that is hidden.
  const bool is_blank = fog != nullptr && palette.floor == palette.background;
  Colour colour = level.is_solid(tile) ? palette.wall
                                       : mix(is_blank ? palette.heat[0] : palette.floor,
                                             palette.trail, 0.7 * dearness);
  if (fog != nullptr && !fog->in_view(level.cell(tile)))
    colour = pen.faded(colour, fog->is_revealed(level.cell(tile)) ? 0.35 : 0);
  if (colour == palette.background) return std::nullopt;
  return colour;
}

} // namespace detail

/// Adds the tiles in view, dearer ones tinted as a trail is, and then the route and the markers.
/// Make the pen for `level.grid()`.
template <Canvas C>
void draw_terrain(C& canvas, const Pen& pen, const Terrain& level, const TerrainMarks& marks = {}) {
  const auto [low, high] = level.grid().coords_in(pen.view().world());
  const auto corner = [&](std::int64_t x, std::int64_t y) {
    return pen.corner_at({static_cast<double>(x), static_cast<double>(y)});
  };
  // Tiles of one colour in a row make one shape.
  for (std::int64_t y = low.y; y < high.y; ++y)
    for (std::int64_t x = low.x, end = x; x < high.x; x = end) {
      const auto colour = detail::tile_colour(pen, level, marks.fog, {x, y});
      end = x + 1;
      while (end < high.x && detail::tile_colour(pen, level, marks.fog, {end, y}) == colour) ++end;
      if (!colour) continue;
      const Vec2 points[] = {corner(x, y), corner(x, y + 1), corner(end, y + 1), corner(end, y)};
      canvas.add(Shape{ShapeKind::patch, level.is_solid({x, y}) ? Layer::wall : Layer::floor,
                       *colour, points});
    }

  const std::span<const Coord> turns = marks.route.points();
  for (std::size_t place = 1; place < turns.size(); ++place)
    draw_line(canvas, pen.at(Terrain::centre(turns[place - 1])),
              pen.at(Terrain::centre(turns[place])), pen.route_pixels(), pen.palette().route,
              Layer::route);
  detail::for_each_mark(level, marks, [&](Coord tile, detail::TileMark mark) {
    if (mark == detail::TileMark::goal) return draw_exit(canvas, pen, Terrain::centre(tile));
    if (mark == detail::TileMark::start) return draw_start(canvas, pen, Terrain::centre(tile));
    draw_player(canvas, pen, Terrain::centre(tile));
  });
}

namespace detail {

inline auto terrain_page(const Terrain& level, const TerrainMarks& marks,
                         const PictureOptions& options) {
  return [&](const auto& page, Canvas auto& canvas, bool /*crisp*/, const auto& write) {
    page.draw_panels(level.grid(), options, true, write, [&](const Pen& pen) {
      // A frame round the map shows where open ground ends.
      const auto [low, high] = Box{pen.corner_at({}), pen.corner_at(level.grid().bounds().high)};
      const Vec2 corners[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
      for (std::size_t side = 0; side < 4 && marks.fog == nullptr; ++side)
        draw_stroke(canvas, pen, Layer::wall, options.palette.wall,
                    {corners[side], corners[side + 1]}, pen.wall_pixels());
      draw_terrain(canvas, pen, level, marks);
    });
  };
}

} // namespace detail

/// A picture of a terrain. Of the options, the cell size, the palette and the title count, and
/// the wall width for its frame. The errors are those of a maze's picture.
template <class = void>
Result<Picture> render_picture(const Terrain& level, const TerrainMarks& marks = {},
                               const PictureOptions& options = {}) {
  return detail::render_page(level.grid(), options, detail::terrain_page(level, marks, options));
}

/// The same as SVG.
template <class = void>
Result<std::string> write_svg(const Terrain& level, const TerrainMarks& marks = {},
                              const PictureOptions& options = {}) {
  return detail::write_svg_page(level.grid(), options, detail::terrain_page(level, marks, options));
}

} // namespace mazelib
