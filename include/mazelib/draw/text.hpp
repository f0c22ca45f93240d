// A maze as lines of text, for any shape in the plane. Linear time; a square cell takes 4 columns
// and 2 rows, in the post-and-wall form that micromouse tools read.
#pragma once

#include <mazelib/draw/detail/ends.hpp>
#include <mazelib/draw/detail/typesetter.hpp>
#include <mazelib/draw/text_sheet.hpp>

#include <optional>
#include <string>

namespace mazelib {

/// What text shows. Whatever is not a cell is left out.
struct TextOptions {
  /// Marked `S` and `G`.
  std::optional<Endpoints> ends{};
  /// Further cells to mark `G`.
  KeptSpan<Cell> goals{};
  /// Cells to join with dots.
  KeptSpan<Cell> route{};
  /// Opens the outer wall at each of `ends` that lies on it. Among squares, hexagons and triangles,
  /// a gap into a hole is `~`.
  bool gaps = false;
  Charset charset = Charset::unicode;
  /// Marked `@`.
  Cell player = no_cell;
  /// Cells to join with fainter dots than a route's.
  KeptSpan<Cell> trail{};
  /// Leaves blank each cell that it hides, but for a goal's `G`. It is borrowed.
  const Fog* fog = nullptr;
  /// The most columns and rows. The text is then the part round the player, or else the start or
  /// the first cell, on that one floor.
  std::optional<Coord> window{};

  /// An error for a window with less than 2 columns or rows.
  Validity validate() const {
    if (!window) return {};
    return detail::first_error(validate_range("the window's width", window->x, 2, INT64_MAX),
                               validate_range("the window's height", window->y, 2, INT64_MAX));
  }
};

/// The text of a maze, or an error if the options are bad, the maze is a weave, or it would pass
/// 2^28 characters. Floors follow each other.
template <Planar T>
Result<std::string> write_text(const Maze<T>& maze, const TextOptions& options = {}) {
  const T& topology = maze.topology();
  const Validity valid =
      detail::first_error(options.validate(), detail::validate_unwoven(topology, "text"));
  if (!valid) return valid.error();
  const detail::Typesetter<T> setter{maze, options.charset, options.fog};
  const Cell floors = floor_count(topology);
  if (!(setter.size().x * setter.size().y * floors <= detail::TextSheet::max_size))
    return Error{"a maze of " + std::to_string(topology.index_count()) +
                 " cells is too large for text, which holds at most 268435456 characters"};

  const auto gaps = outer_gaps(topology, options.gaps ? options.ends : std::nullopt);
  const auto route = route_by_floor(topology, options.route);
  const auto trail = route_by_floor(topology, options.trail);
  WallQuery query{.gaps = gaps};
  std::string text;
  const auto add_floor = [&](Cell floor, const CoordRange& part) {
    const auto is_here = [&](Cell cell) { return floor_of(topology, cell) == floor; };
    detail::TextSheet sheet{part};
    query.floor = floor;
    setter.put_walls(sheet, query);
    setter.put_signs(sheet, query);
    for (const auto& leg : route[floor]) setter.put_dots(sheet, leg, detail::symbol::route);
    for (const auto& leg : trail[floor]) setter.put_dots(sheet, leg, detail::symbol::trail);
    for (const Passage& gap : gaps)
      if (is_here(gap.cell)) setter.put_gap_into_hole(sheet, gap);
    detail::for_each_end(topology, options, [&](Cell cell, bool is_start) {
      if (is_here(cell) && (!is_start || setter.shows(cell)))
        setter.put(sheet, cell, is_start ? 'S' : 'G');
    });
    if (is_cell(topology, options.player) && is_here(options.player))
      setter.put(sheet, options.player, '@');
    if (floors > 1) text += (text.empty() ? "Floor " : "\nFloor ") + std::to_string(floor) + '\n';
    sheet.append_to(text, options.charset);
  };

  if (!options.window) {
    for (Cell floor = 0; floor < floors; ++floor) add_floor(floor, setter.everything());
    return text;
  }
  const Cell focus = is_cell(topology, options.player) ? options.player
                                                       : detail::start_or_first(topology, options);
  const Coord heading{0, floors > 1 ? 1 : 0};
  const CoordRange part = setter.around(focus, *options.window - heading);
  query.box = setter.world(part);
  add_floor(floor_of(topology, focus), part);
  return text;
}

/// The text of a maze. An error goes through the failure point.
template <Planar T>
[[nodiscard]] std::string to_text(const Maze<T>& maze, const TextOptions& options = {}) {
  return write_text(maze, options).value();
}

} // namespace mazelib
