// PNG and JPEG files.
#pragma once

#include "image.hpp"

#include <mazelib/draw/picture.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace mazegen {

inline bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }
inline bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); }

/// The pixels of a PNG or JPEG file. One that is too large is refused by its header.
mazelib::Result<Image> read_picture(std::string_view bytes);

/// The width and height of a picture; nothing if it is none.
std::optional<mazelib::Coord> picture_size(std::string_view bytes);

/// Whether a file is a tile set as we wrote it, for whatever maze, and so holds nobody's work.
bool is_untouched_tile_set(std::string_view bytes);

/// A PNG whose bytes follow from its pixels alone, in every release and with any zlib.
std::string write_tile_set(mazelib::Pixels picture);

/// It spoils the pixels, to spare a copy of them.
std::string write_png(mazelib::Pixels picture);

} // namespace mazegen
