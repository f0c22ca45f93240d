// A mask drawn as text. Linear time.
#pragma once

#include <mazelib/io/detail/other_formats.hpp>
#include <mazelib/io/detail/tile_rows.hpp>
#include <mazelib/topology/mask.hpp>

#include <algorithm>
#include <string_view>

namespace mazelib {

/// Reads a picture whose ink is the maze: `#`, `X`, `*` or `1` is a cell, and `.`, `0` or a space
/// is a hole. Short rows end in holes.
inline Result<Mask> read_mask(std::string_view text) {
  if (const Validity kind = detail::validate_kind(text); !kind) return kind.error();
  const Legend ink{.wall = "#Xx*1\xE2\x96\x88", .floor = ".0"};
  Result<detail::SymbolGrid> grid =
      detail::TileRows::read(text, ink, detail::TileRows::Content::mask);
  if (!grid) return grid.error();
  const detail::Tokens cells = grid->alphabet.characters(ink.wall);
  Mask mask{grid->size.width(), grid->size.height()};
  for (Cell tile = 0; tile < grid->tokens.size(); ++tile) {
    const detail::Token token = grid->tokens[tile];
    const Coord at = grid->size.coord(tile);
    if (token == ' ' || token == '.' || token == '0')
      mask.set(at.x, at.y, false);
    else if (std::find(cells.begin(), cells.end(), token) == cells.end())
      return grid->error_at(tile, "has no meaning in a mask, which has #, X, * or 1 for cells, and "
                                  "., 0 or spaces for holes");
  }
  return mask;
}

} // namespace mazelib
