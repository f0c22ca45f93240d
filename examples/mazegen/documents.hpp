// The files that people bring. A failure throws `mazelib::Error`, which names the file.
#pragma once

#include <mazelib/io/maze_file.hpp>

#include <string>

namespace mazegen {

/// The maze in a file of any kind.
mazelib::MazeFile load_maze(const std::string& path);

/// The ink of a text or PNG file.
mazelib::Mask load_mask(const std::string& path);

} // namespace mazegen
