// Block maps, typed by hand or kept as CSV. Each open tile is a cell and each wall tile a hole, so
// coordinates are tile positions. Linear time, and about 2 bytes a tile.
#pragma once

#include <mazelib/io/detail/marked_cells.hpp>
#include <mazelib/io/detail/tile_rows.hpp>
#include <mazelib/io/maze_file.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib {
namespace detail {

inline GlyphSet decode_blocks(std::string_view line, std::vector<Glyph>& glyphs) {
  static constexpr Legend legend{{U"#\u2588", Glyph::block},
                                 {U".", Glyph::dot},
                                 {U"*\u2022", Glyph::route},
                                 {U"Ss", Glyph::start},
                                 {U"GgEe", Glyph::goal}};
  return legend.decode(line, glyphs);
}

// Without a wall, markers side by side may be a word, such as "EGGS"; one of each is not.
inline bool is_block_row(Glyphs glyphs, GlyphSet seen) {
  constexpr GlyphSet markers{Glyph::start, Glyph::goal};
  if (seen.has(Glyph::block)) return true;
  if (std::count(glyphs.begin(), glyphs.end(), Glyph::start) == 1 &&
      std::count(glyphs.begin(), glyphs.end(), Glyph::goal) == 1)
    return true;
  const int word = seen.has(Glyph::dot) ? 3 : 2;
  int letters = 0;
  for (const Glyph glyph : glyphs) {
    letters = markers.has(glyph) ? letters + 1 : 0;
    if (letters == word) return false;
  }
  return seen.has_any(markers | GlyphSet{Glyph::dot});
}

inline constexpr Notation block_notation{
    "a block map", decode_blocks, is_block_row,
    "which has # for walls, . or spaces for floor, S, and G or E"};

// A digit, perhaps in quotation marks, or spelt as NumPy does: 1.000e+00.
inline Glyph glyph_of_field(std::string_view field) {
  constexpr Glyph codes[] = {Glyph::dot, Glyph::block, Glyph::start, Glyph::goal, Glyph::route};
  if (field.size() > 1) {
    field.remove_prefix((std::min)(field.find_first_not_of(" \""), field.size()));
    field = field.substr(0, field.find_last_not_of(" \"") + 1);
    if (field.ends_with("e+00") || field.ends_with("E+00")) field.remove_suffix(4);
    if (field.find('.') == 1 && field.find_first_not_of('0', 2) == std::string_view::npos)
      field = field.substr(0, 1);
  }
  if (field.empty() || field == " ") return Glyph::space;
  return field.size() == 1 && field[0] >= '0' && field[0] <= '4' ? codes[field[0] - '0']
                                                                 : Glyph::foreign;
}

// Fields end at commas, semicolons or tabs. Empty ones are spaces, which only a margin may have.
inline GlyphSet decode_csv(std::string_view line, std::vector<Glyph>& glyphs) {
  GlyphSet seen;
  for (std::size_t first = 0, at = 0; at <= line.size(); ++at)
    if (at == line.size() || line[at] == ',' || line[at] == ';' || line[at] == '\t') {
      seen.add(glyphs.emplace_back(glyph_of_field(line.substr(first, at - first))));
      first = at + 1;
    }
  return seen;
}

// A number alone may be a title.
inline bool is_csv_row(Glyphs glyphs, GlyphSet /*seen*/) {
  return std::ssize(glyphs) - std::count(glyphs.begin(), glyphs.end(), Glyph::space) > 1;
}

inline constexpr Notation csv_notation{
    "a table of tiles", decode_csv, is_csv_row,
    "which has 0 for floor, 1 for walls, 2 for the start, 3 for goals and 4 for the route", true};

// The maze whose cells are the open tiles, with a passage between each two that touch.
inline Result<Maze<AnyGrid>> maze_of_tiles(Mask open) {
  if (!open.validate()) return Error{"the map has no open tile"};
  const std::int64_t width = open.width();
  const std::int64_t height = open.height();
  Maze maze{AnyGrid{GridShape::rect, width, height, {.mask = std::move(open)}}};
  const Mask& tiles = *maze.topology().mask();
  std::uint8_t* out = maze.mutable_masks().data();
  for (std::int64_t y = 0; y < height; ++y)
    for (std::int64_t x = 0; x < width; ++x) {
      const int beside =
          tiles.at(x + 1, y) << RectGrid::east | tiles.at(x, y - 1) << RectGrid::north |
          tiles.at(x - 1, y) << RectGrid::west | tiles.at(x, y + 1) << RectGrid::south;
      *out++ = static_cast<std::uint8_t>(beside * tiles.at(x, y));
    }
  return maze;
}

inline Result<MazeFile> read_tiles(std::string_view bytes, const Notation& notation) {
  const Result<std::string_view> text = file_text(bytes);
  if (!text) return text.error();
  const Result<TileRows> tiles = TileRows::read(*text, notation);
  if (!tiles) return tiles.error();
  const std::int64_t width = tiles->width();
  Mask open{width, tiles->height()};
  MarkedCells marked;
  for (std::int64_t y = 0; y < open.height(); ++y) {
    const Glyphs row = tiles->row(y);
    if (notation.fields && (std::ssize(row) != width || GlyphSet::of(row).has(Glyph::space)))
      return Error{"this row does not have a number in each of the table's " +
                       std::to_string(width) + " columns",
                   tiles->line(y)};
    for (std::size_t column = 0; column < row.size(); ++column) {
      const auto x = static_cast<std::int64_t>(column);
      open.set(x, y, row[column] != Glyph::block);
      if (row[column] != Glyph::start && row[column] != Glyph::goal) continue;
      if (const Validity added = marked.add(row[column], static_cast<Cell>(y * width + x), {x, y},
                                            tiles->line(y), tiles->left() + column);
          !added)
        return added.error();
    }
  }
  Result<Maze<AnyGrid>> maze = maze_of_tiles(std::move(open));
  if (!maze) return maze.error();
  return MazeFile{*std::move(maze), marked.start, std::move(marked.goals)};
}

} // namespace detail

/// Reads `#` as wall, `.` or a space as floor, `S`, and `G` or `E`. Short rows end in floor.
inline Result<MazeFile> read_block_map(std::string_view text) {
  return detail::read_tiles(text, detail::block_notation);
}

/// Reads a table of 0 for floor, 1 for wall, 2 for the start, 3 for a goal and 4 for the route.
inline Result<MazeFile> read_csv(std::string_view text) {
  return detail::read_tiles(text, detail::csv_notation);
}

} // namespace mazelib
