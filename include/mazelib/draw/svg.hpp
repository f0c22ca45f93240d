// A whole maze as an SVG document, for print and the web. Linear time, and no memory but the text.
#pragma once

#include <mazelib/draw/detail/page_plan.hpp>
#include <mazelib/draw/page.hpp>
#include <mazelib/draw/svg_writer.hpp>

#include <string>
#include <utility>

namespace mazelib {

/// The most cells in an SVG document: 2^24.
inline constexpr std::int64_t max_svg_cells = std::int64_t{1} << 24;

namespace detail {

// `draw(page, canvas, crisp, write)` fills the page.
template <Planar T, class Draw>
Result<std::string> write_svg_page(const T& topology, const PictureOptions& options, Draw draw) {
  const Validity valid =
      first_error(options.validate(), validate_range("the cell count for SVG",
                                                     topology.index_count(), 1, max_svg_cells));
  if (!valid) return valid.error();

  const PagePlan<T> page{topology, options,
                         options.cell_size.value_or(PictureOptions::usual_cell_size)};
  SvgWriter svg{page.size(), options.palette.background, options.title};
  // Moving corners onto the pixel grid would warp other shapes, which shows when they are enlarged.
  const bool crisp = cell_form(topology) == CellForm::rectangle;
  draw(page, svg, crisp, [&](std::string_view text, Vec2 at, double height) {
    svg.add_text(text, at, height, options.palette.wall);
  });
  return std::move(svg).finish();
}

} // namespace detail

/// The SVG of a maze, or an error if the options are bad or the maze is too large.
template <Planar T>
Result<std::string> write_svg(const Maze<T>& maze, const PictureOptions& options = {}) {
  return detail::write_svg_page(maze.topology(), options, detail::maze_page(maze, options));
}

} // namespace mazelib
