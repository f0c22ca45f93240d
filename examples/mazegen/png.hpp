// PNG files, through stb.
#pragma once

#include <mazelib/draw/colour.hpp>
#include <mazelib/topology/mask.hpp>

#include <span>
#include <string>
#include <string_view>

namespace mazegen {

inline bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

/// The ink of a picture: its darker pixels as they look on white paper.
mazelib::Result<mazelib::Mask> read_png_mask(std::string_view bytes);

/// The file for rows of pixels.
std::string write_png(std::span<const mazelib::Colour> pixels, int width, int height);

} // namespace mazegen
