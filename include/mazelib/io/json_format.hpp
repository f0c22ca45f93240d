// What the reader and the writer of our JSON agree on. docs/formats.md has the format.
#pragma once

#include <mazelib/io/maze_file.hpp>

#include <cstdint>
#include <string>

namespace mazelib {

/// The highest version of the JSON that `read_json` reads. `write_json` gives it to a weave, and 1
/// to any other maze.
inline constexpr std::int64_t maze_json_version = 2;

namespace detail {

// The lists of crossings, by the direction that leads over their bridges.
inline constexpr const char* crossing_keys[] = {"crossings_east_west", "crossings_north_south"};

inline AnyGrid without_crossings(const AnyGrid& grid) { return {grid, {}}; }

inline Validity validate_marked(const AnyGrid& grid, const char* name, Cell cell) {
  if (is_cell(grid, cell)) return {};
  return Error{std::string{name} + " " + std::to_string(cell) + " is not a cell of the maze"};
}

} // namespace detail
} // namespace mazelib
