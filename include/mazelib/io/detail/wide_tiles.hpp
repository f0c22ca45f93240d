// Characters are higher than wide, so people give a tile two or three: "# . #" or "##  ##".
#pragma once

#include <mazelib/io/detail/symbol_grid.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

namespace mazelib::detail {

// Whether each tile is a symbol and then spaces.
inline bool is_spaced(const SymbolGrid& grid, std::int64_t pitch) {
  std::int64_t ink = 0;
  bool dotted = false;
  for (Cell tile = 0; tile < grid.tokens.size(); ++tile) {
    const Token token = grid.tokens[tile];
    if (token != ' ' && grid.size.coord(tile).x % pitch != 0) return false;
    ink += token != ' ';
    dotted |= token == '.';
  }
  // In a small or sparse map with no other floor, the spaces are more likely that.
  const std::int64_t width = grid.size.width();
  return dotted ? width > pitch
                : width > 2 * pitch && ink >= 8 && 3 * pitch * ink >= std::ssize(grid.tokens);
}

// Whether each wall is repeated across but not down, in a map with enough of them to tell.
inline bool is_doubled(const SymbolGrid& grid, std::int64_t pitch) {
  const Token wall = grid.tokens[0];
  if (wall == ' ' || wall == '.' || wall == '0' || grid.size.width() % pitch != 0) return false;
  std::int64_t edges = 0, walled = 0;
  bool doubled_down = true;
  for (Cell tile = 0; tile < grid.tokens.size(); ++tile) {
    const auto [x, y] = grid.size.coord(tile);
    const bool solid = grid.tokens[tile] == wall;
    const bool edge = x > 0 && solid != (grid.tokens[tile - 1] == wall);
    if (edge && x % pitch != 0) return false;
    edges += edge;
    walled += x == 0 && solid;
    doubled_down &= y % pitch == 0 || solid == (grid.tokens[grid.size.cell(x, y - 1)] == wall);
  }
  return !doubled_down && edges >= 4 && (wall >= 128 || 4 * walled >= 3 * grid.size.height());
}

// Makes each such tile one symbol: its marker, if it has one.
inline void narrow(SymbolGrid& grid, bool may_be_doubled) {
  for (const std::int64_t pitch : {3, 2}) {
    if (!is_spaced(grid, pitch) && !(may_be_doubled && is_doubled(grid, pitch))) continue;
    const GridSize size{(grid.size.width() + pitch - 1) / pitch, grid.size.height()};
    Tokens tokens(size.index_count(), ' ');
    for (Cell tile = 0; tile < grid.tokens.size(); ++tile) {
      const auto [x, y] = grid.size.coord(tile);
      const Token token = grid.tokens[tile];
      Token& kept = tokens[size.cell(x / pitch, y)];
      if (kept == ' ' || ((kept == '.' || kept == '*') && token != ' '))
        kept = token;
      else if (token != kept && token != ' ' && token != '.' && token != '*')
        return;
    }
    grid.size = size;
    grid.tokens = std::move(tokens);
    grid.pitch = pitch;
    add_phrase(grid.assumed, std::to_string(pitch) + " characters for a tile");
    return;
  }
}

} // namespace mazelib::detail
