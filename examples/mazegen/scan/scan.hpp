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
  mazelib::Picture picture;
  /// The tiles, before the outside was walled off.
  Plane<Ground> ground;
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
Scan scan_picture(mazelib::Picture picture, bool lossy, const ScanHints& hints);

/// The picture with a line along these tiles, which keeps clear of the walls.
mazelib::Picture trace_route(const Original& original, std::span<const Coord> route,
                             mazelib::Colour colour);

} // namespace mazegen
