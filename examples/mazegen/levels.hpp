// The library's carving and searching, behind plain functions so that it is compiled once.
#pragma once

#include <mazelib/io/maze_file.hpp>
#include <mazelib/recipe/search.hpp>

#include <optional>
#include <string>

namespace mazegen {

/// The maze of a recipe, with its start and exit.
mazelib::MazeFile make_maze(const mazelib::Recipe& recipe);

/// What to tell of a maze whose mask is in several parts.
std::optional<std::string> parts_news(const mazelib::MazeFile& file);

/// A picture stretched over a grid.
mazelib::Mask stretch_mask(const mazelib::AnyGrid& grid, const mazelib::Mask& picture);

/// A search on this thread.
mazelib::Finding search_here(const mazelib::Recipe& recipe, mazelib::SeedRange seeds,
                             const mazelib::Target& target);

/// The figures of a maze, and of the route between two of its cells.
mazelib::Statistics statistics_of(const mazelib::MazeFile& file, mazelib::Endpoints ends);

} // namespace mazegen
