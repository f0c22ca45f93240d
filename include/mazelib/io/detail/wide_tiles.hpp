// Characters are higher than wide, so people give a tile two or three: "# . #" or "##  ##".
#pragma once

#include <mazelib/io/detail/symbol_grid.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>

namespace mazelib::detail {

// The columns and rows in which something is found are all multiples of these.
struct Beat {
  std::int64_t across = 0, down = 0, count = 0;

  [[nodiscard]] bool is_wide() const { return across >= 2 && across <= 4; }
  [[nodiscard]] bool is_only_across() const { return std::gcd(across, down) == 1; }
};

// The characters to a tile: ink that keeps a beat is spaced, and walls that keep one are repeated.
// It takes more of either to tell where spaces are the only floor, or where there is no border.
inline std::int64_t tile_width(SymbolGrid& grid, bool may_be_repeated) {
  const Tokens walls = grid.alphabet.characters(usual_walls);
  const auto usual =
      std::find_first_of(grid.tokens.begin(), grid.tokens.end(), walls.begin(), walls.end());
  const Token wall = usual == grid.tokens.end() ? grid.tokens[0] : *usual;
  const std::int64_t width = grid.size.width(), height = grid.size.height();
  const auto at = [&](std::int64_t x, std::int64_t y) {
    return x < width ? grid.tokens[grid.size.cell(x, y)] : Token{' '};
  };
  Beat ink, edges;
  std::int64_t walled = 0;
  bool dotted = false;
  for (std::int64_t y = 0; y < height && (ink.across != 1 || edges.across != 1); ++y)
    for (std::int64_t x = 0; x <= width; ++x) {
      const bool solid = at(x, y) == wall;
      if (at(x, y) != ' ') ink = {std::gcd(ink.across, x), std::gcd(ink.down, y), ink.count + 1};
      if (x > 0 && solid != (at(x - 1, y) == wall)) {
        edges.across = std::gcd(edges.across, x);
        edges.count += x < width;
      }
      if (y > 0 && solid != (at(x, y - 1) == wall)) edges.down = std::gcd(edges.down, y);
      walled += x == 0 && solid;
      dotted |= at(x, y) == '.' || at(x, y) == '0';
    }
  const bool dense = 3 * ink.across * ink.count >= width * height;
  if (ink.is_wide() && (dotted || (width > 2 * ink.across && ink.count >= (dense ? 8 : 12) &&
                                   (dense || ink.is_only_across()))))
    return ink.across;
  const bool sure = 4 * walled >= 3 * height ? edges.count >= 4 : !dotted && edges.count >= 8;
  return may_be_repeated && wall != ' ' && wall != '.' && sure && edges.is_wide() &&
                 edges.is_only_across()
             ? edges.across
             : 1;
}

// Makes each such tile one symbol: its marker, if it has one.
inline void narrow(SymbolGrid& grid, bool may_be_repeated) {
  const std::int64_t pitch = tile_width(grid, may_be_repeated);
  if (pitch == 1) return;
  const Tokens floors = grid.alphabet.characters(usual_floors);
  const auto is_floor = [&](Token token) {
    return std::count(floors.begin(), floors.end(), token);
  };
  const GridSize size{(grid.size.width() + pitch - 1) / pitch, grid.size.height()};
  Tokens tokens(size.index_count(), ' ');
  for (Cell tile = 0; tile < grid.tokens.size(); ++tile) {
    const auto [x, y] = grid.size.coord(tile);
    const Token token = grid.tokens[tile];
    Token& kept = tokens[size.cell(x / pitch, y)];
    if (token == ' ' || token == kept) continue;
    if (is_floor(kept))
      kept = token;
    else if (!is_floor(token))
      return;
  }
  grid.size = size;
  grid.tokens = std::move(tokens);
  grid.pitch = pitch;
  add_phrase(grid.assumed, std::to_string(pitch) + " characters for a tile");
}

} // namespace mazelib::detail
