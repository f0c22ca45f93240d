// A rectangle of symbols, and where its file has each.
#pragma once

#include <mazelib/io/detail/alphabet.hpp>
#include <mazelib/io/detail/marked_cells.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib::detail {

// In the order in which they are taken. After ASCII come blocks, black squares and bricks.
inline constexpr std::string_view usual_walls =
    "#\xE2\x96\x88\xE2\x96\x93\xE2\x96\xA0\xE2\xAC\x9B\xF0\x9F\xA7\xB1%Xx1*W";
// After ASCII come two dots, a shade and a white square.
inline constexpr std::string_view usual_floors = " .0*\xE2\x80\xA2\xC2\xB7\xE2\x96\x91\xE2\xAC\x9C";

struct SymbolGrid {
  Alphabet alphabet;
  bool table = false; // its symbols are fields, and not characters
  GridSize size{0, 0};
  Tokens tokens;
  std::vector<std::int64_t> lines; // of each row, if it comes from text
  std::int64_t left = 0;           // the columns or fields before the first tile
  std::int64_t pitch = 1;          // and those of a tile
  std::string assumed;

  [[nodiscard]] Place place(Cell tile) const {
    const Coord at = size.coord(tile);
    return {at, lines.empty() ? 0 : lines[static_cast<std::size_t>(at.y)], left + at.x * pitch};
  }

  [[nodiscard]] Error error_at(Cell tile, const std::string& cause) const {
    const Place where = place(tile);
    return Error{(tokens[tile] == ' ' ? "the blank" : in_quotes(alphabet.name(tokens[tile]))) +
                     (lines.empty() ? " at " + coord_text(where.at)
                                    : (table ? " in field " : " in column ") +
                                          std::to_string(where.column + 1)) +
                     " " + cause,
                 where.line};
  }
};

// The outermost tiles, clockwise from the top left.
inline std::vector<Cell> border_of(const GridSize& size) {
  std::vector<Cell> tiles{0};
  Coord at;
  for (const Coord step : {Coord{1, 0}, Coord{0, 1}, Coord{-1, 0}, Coord{0, -1}})
    for (; size.cell(at + step) != no_cell && at + step != Coord{}; at = at + step)
      tiles.push_back(size.cell(at + step));
  return tiles;
}

} // namespace mazelib::detail
