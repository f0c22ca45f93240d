// A mask drawn as text. Linear time.
#pragma once

#include <mazelib/io/detail/tile_rows.hpp>
#include <mazelib/topology/mask.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace mazelib {
namespace detail {

inline GlyphSet decode_mask_row(std::string_view line, std::vector<Glyph>& glyphs) {
  static constexpr Legend legend{{U"#Xx*1\u2588", Glyph::block}, {U".0", Glyph::dot}};
  return legend.decode(line, glyphs);
}

inline constexpr Notation mask_notation{
    "a mask", decode_mask_row,
    [](Glyphs /*glyphs*/, GlyphSet seen) { return seen.has_any({Glyph::block, Glyph::dot}); },
    "which has #, X, * or 1 for cells, and ., 0 or spaces for holes"};

} // namespace detail

/// Reads a picture whose ink is the maze: `#`, `X`, `*` or `1` is a cell, and `.`, `0` or a space
/// is a hole. Short rows end in holes.
inline Result<Mask> read_mask(std::string_view text) {
  const Result<std::string_view> body = detail::file_text(text);
  if (!body) return body.error();
  const Result<detail::TileRows> tiles = detail::TileRows::read(*body, detail::mask_notation);
  if (!tiles) return tiles.error();
  Mask mask{tiles->width(), tiles->height(), false};
  for (std::int64_t y = 0; y < mask.height(); ++y) {
    std::int64_t x = 0;
    for (const detail::Glyph glyph : tiles->row(y)) mask.set(x++, y, glyph == detail::Glyph::block);
  }
  return mask;
}

} // namespace mazelib
