// The files that people bring. A failure throws `mazelib::Error`, which names the file.
#pragma once

#include "scene.hpp"

#include <mazelib/io/legend.hpp>

#include <string>
#include <string_view>

namespace mazegen {

/// How a file is to be understood, where it does not say.
struct Reading {
  mazelib::Legend legend;
  std::string layer;
  /// A picture's ends help to tell its walls, and may lie outside its maze.
  std::optional<Coord> from{};
  std::optional<Coord> to{};
};

/// The maze in a file of any kind.
Scene load_maze(const std::string& path, std::string_view bytes, const Reading& reading);

/// The ink of a text or a picture.
mazelib::Mask load_mask(const std::string& path);

} // namespace mazegen
