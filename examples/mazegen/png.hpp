// PNG files, through stb.
#pragma once

#include <mazelib/draw/colour.hpp>
#include <mazelib/topology/mask.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace mazegen {

inline bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

/// The ink of a picture: its darker pixels as they look on white paper.
mazelib::Result<mazelib::Mask> read_png_mask(std::string_view bytes);

/// The width and height of a picture; nothing if it is no PNG.
std::optional<mazelib::Coord> png_size(std::string_view bytes);

/// Whether a file is a tile set as we wrote it, for whatever maze, and so holds nobody's work.
bool is_untouched_tile_set(std::string_view bytes);

/// The file for rows of pixels.
std::string write_png(std::span<const mazelib::Colour> pixels, int width, int height);

} // namespace mazegen
