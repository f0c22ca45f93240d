// A whole maze as pixels, ready for a PNG encoder or a texture. It takes 5 bytes a pixel at peak.
#pragma once

#include <mazelib/core/detail/decimal.hpp>
#include <mazelib/draw/detail/page_plan.hpp>
#include <mazelib/draw/page.hpp>
#include <mazelib/draw/rasteriser.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace mazelib {

/// The most pixels in a picture: 2^28.
inline constexpr std::int64_t max_picture_pixels = std::int64_t{1} << 28;

/// The most pixels along a side, which is the most that libpng takes.
inline constexpr std::int64_t max_picture_side = 1'000'000;

/// Pixels that own their memory: RGBA bytes, row by row from the top.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<Colour> colours;

  /// A picture of one colour; an empty one if a side is negative.
  template <class = void>
  static Picture filled(int columns, int rows, Colour colour) {
    if (columns < 0 || rows < 0) return {};
    const std::size_t count = static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
    return {columns, rows, std::vector<Colour>(count, colour)};
  }
  /// The same pixels, for a `Rasteriser` to paint.
  template <class = void>
  [[nodiscard]] Pixels pixels() {
    return {detail::span_of(colours.data(), colours.size()), width, height};
  }
};

namespace detail {

// `draw(page, canvas, crisp, write)` fills the page.
template <Planar T, class Draw>
Result<Picture> render_page(const T& topology, const PictureOptions& options, Draw draw) {
  if (const Validity valid = options.validate(); !valid) return valid.error();
  if (const std::string_view missing = missing_letter(options.title); !missing.empty()) {
    const char32_t code = utf8::first_character(missing).code;
    std::string name = "U+";
    for (int shift = code > 0xFFFF ? 20 : 12; shift >= 0; shift -= 4)
      name += "0123456789ABCDEF"[code >> shift & 15];
    return Error{"the title has the character " + name +
                 ", which the built-in font lacks: SVG can show any title"};
  }

  std::int64_t cell_size = options.cell_size.value_or(PictureOptions::usual_cell_size);
  const std::int64_t least =
      options.cell_size.value_or((std::max<std::int64_t>)(4, 2 * options.wall_width.value_or(0)));
  PagePlan<T> page{topology, options, cell_size};
  const auto fits = [&](std::int64_t pixels) {
    const Vec2 size = page.size();
    return size.x * size.y <= static_cast<double>(pixels) &&
           (std::max)(size.x, size.y) <= static_cast<double>(max_picture_side);
  };
  while (cell_size > least && !fits(max_picture_pixels / 16))
    page = {topology, options, --cell_size};
  if (!fits(max_picture_pixels))
    return Error{"the picture would be " + Decimal<1>::from(page.size().x).text() + "x" +
                 Decimal<1>::from(page.size().y).text() + " pixels at a cell size of " +
                 std::to_string(cell_size) +
                 ", but the limits are 268435456 in all and 1000000 a side"};

  Picture picture = Picture::filled(static_cast<int>(page.size().x),
                                    static_cast<int>(page.size().y), options.palette.background);
  Rasteriser rasteriser;
  rasteriser.start(picture.pixels());
  draw(page, rasteriser, true, [&](std::string_view text, Vec2 at, double height) {
    draw_lettering(rasteriser, text, at - Vec2{lettering_width(text, height) / 2, 0}, height,
                   options.palette.wall);
  });
  return picture;
}

} // namespace detail

/// A picture of a maze. It is an error if the options are bad, if the picture would be too large,
/// or if the title has a character that the built-in font lacks.
template <Planar T>
Result<Picture> render_picture(const Maze<T>& maze, const PictureOptions& options = {}) {
  return detail::render_page(maze.topology(), options, detail::maze_page(maze, options));
}

} // namespace mazelib
