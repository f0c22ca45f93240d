// A maze as lines of text, for any shape in the plane. Linear time; a square cell takes 4 columns
// and 2 rows, in the post-and-wall form that micromouse tools read.
#pragma once

#include <mazelib/draw/detail/text_layout.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace mazelib {

/// What text shows. The spans are borrowed for the call.
struct TextOptions {
  /// Marked `S` and `G`.
  std::optional<Endpoints> ends{};
  /// Further cells to mark `G`.
  std::span<const Cell> goals{};
  /// Cells to join with dots.
  std::span<const Cell> route{};
  /// Opens the outer wall at each of `ends` that lies on it. Among squares, a gap into a hole is
  /// `~`.
  bool gaps = false;
  Charset charset = Charset::unicode;
};

namespace detail {

// Arrows where passages cross a wrap's seam, which would otherwise look like holes in the wall.
template <Planar T>
void put_seams(TextSheet& sheet, const TextLayout<T>& layout, const Maze<T>& maze, Cell cell) {
  for (const Direction direction : seam_passages(maze, cell))
    if (const Stamp* stamp = layout.stamp(direction))
      sheet[stamp->doorway(layout.place(maze.topology().centre(cell)))] =
          static_cast<Symbol>(symbol::seam + (stamp->facing + 1) / 3 % 4);
}

// A hole is as blank as a room, so two bare gaps into one would look like a short cut.
template <Planar T>
void put_gap_into_hole(TextSheet& sheet, const TextLayout<T>& layout, const T& topology,
                       Passage gap) {
  if constexpr (Holed<T> && Grid<T>) {
    if (topology.sides(gap.cell).size() != 4 || !layout.stamp(gap.direction)) return;
    const Coord middle = layout.place(topology.centre(gap.cell));
    const Coord doorway = layout.stamp(gap.direction)->doorway(middle);
    if (sheet.has(doorway + (doorway - middle))) sheet[doorway] = '~';
  }
}

template <Planar T>
void put_route(TextSheet& sheet, const TextLayout<T>& layout, const Maze<T>& maze,
               std::span<const Cell> route) {
  const T& topology = maze.topology();
  for (std::size_t index = 0; index < route.size(); ++index) {
    const Cell cell = route[index];
    const Coord middle = layout.place(topology.centre(cell));
    sheet[middle] = symbol::route;
    if (index + 1 == route.size() || !layout.dots_passages()) continue;
    for (const Direction direction : maze.passages(cell))
      if (const Stamp* stamp = layout.stamp(direction);
          stamp && maze.follow(cell, direction) == route[index + 1])
        if (Symbol& doorway = sheet[stamp->doorway(middle)]; doorway == symbol::blank)
          doorway = symbol::route;
  }
}

} // namespace detail

/// The text of a maze, or an error if it would pass 2^28 characters. Floors follow each other.
template <Planar T>
Result<std::string> write_text(const Maze<T>& maze, const TextOptions& options = {}) {
  const T& topology = maze.topology();
  const detail::TextLayout<T> layout{topology, options.charset};
  const Cell floors = floor_count(topology);
  const Vec2 size = layout.size();
  if (!(size.x * size.y * floors <= static_cast<double>(detail::TextSheet::max_size)))
    return Error{"a maze of " + std::to_string(topology.index_count()) +
                 " cells is too large for text, which holds at most 268435456 characters"};

  const std::vector<Passage> gaps =
      outer_gaps(topology, options.gaps ? options.ends : std::nullopt);
  const auto legs = route_by_floor(topology, options.route);
  std::string text;
  for (Cell floor = 0; floor < floors; ++floor) {
    detail::TextSheet sheet{static_cast<std::int64_t>(size.x), static_cast<std::int64_t>(size.y)};
    const WallQuery query{.floor = floor, .gaps = gaps};
    const auto mark = [&](Cell cell, int symbol, std::int64_t shift = 0) {
      MAZELIB_ASSERT(is_cell(topology, cell), "the cell is outside the maze");
      if (floor_of(topology, cell) == floor)
        sheet[layout.place(topology.centre(cell)) + Coord{shift, 0}] =
            static_cast<detail::Symbol>(symbol);
    };
    layout.put_walls(sheet, maze, query, options.charset);
    for_each_cell_in(topology, query, [&](Cell cell) {
      detail::put_seams(sheet, layout, maze, cell);
      if (floors == 1) return;
      if (const Stairs stairs = stairs_at(maze, cell); stairs.up || stairs.down)
        mark(cell, detail::symbol::stairs + stairs.up + 2 * stairs.down, 1);
    });
    for (const std::span<const Cell> leg : legs[floor]) detail::put_route(sheet, layout, maze, leg);
    for (const Passage& gap : gaps)
      if (floor_of(topology, gap.cell) == floor)
        detail::put_gap_into_hole(sheet, layout, topology, gap);
    for (const Cell goal : options.goals) mark(goal, 'G');
    if (options.ends) {
      mark(options.ends->exit, 'G');
      mark(options.ends->start, 'S');
    }
    if (floors > 1) text += (floor > 0 ? "\nFloor " : "Floor ") + std::to_string(floor) + '\n';
    sheet.append_to(text, options.charset);
  }
  return text;
}

/// The text of a maze. One that is too large goes through the failure point.
template <Planar T>
[[nodiscard]] std::string to_text(const Maze<T>& maze, const TextOptions& options = {}) {
  return write_text(maze, options).value();
}

} // namespace mazelib
