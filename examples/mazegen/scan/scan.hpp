// Reads a maze from a picture: a tile for each of its blocks, or else for each pixel.
#pragma once

#include "ink.hpp"

#include <mazelib/io/maze_file.hpp>

#include <optional>
#include <span>

namespace mazegen {

/// What the user has said about a picture.
struct ScanHints {
  std::optional<bool> light_walls{};
  std::optional<Coord> from{};
  std::optional<Coord> to{};
};

/// A picture as it was read.
struct Original {
  Image image;
  /// The tiles that are walls, and those of the others that are not outside the maze.
  Bitmap walls;
  Bitmap inside;
  /// In tiles.
  std::int64_t corridor = 0;
  /// False where its tiles are merely its pixels.
  bool has_blocks = false;
};

struct Scan {
  mazelib::MazeFile file;
  Original original;
};

/// `lossy` allows for the noise of a JPEG.
Scan scan_picture(Image image, bool lossy, const ScanHints& hints);

/// Draws a line along these tiles into the picture. It keeps clear of the walls.
void trace_route(Original& original, std::span<const mazelib::Cell> route, mazelib::Colour colour);

} // namespace mazegen
