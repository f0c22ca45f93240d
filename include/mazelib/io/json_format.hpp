// What the reader and the writer of our JSON agree on. docs/formats.md has the format.
#pragma once

#include <mazelib/io/maze_file.hpp>

#include <cstdint>
#include <string>

namespace mazelib {

/// The version of the JSON that `write_json` writes, and the highest that `read_json` reads.
inline constexpr std::int64_t maze_json_version = 1;

namespace detail {

inline Validity validate_marked(const AnyGrid& grid, const char* name, Cell cell) {
  if (is_cell(grid, cell)) return {};
  return Error{std::string{name} + " " + std::to_string(cell) + " is not a cell of the maze"};
}

} // namespace detail
} // namespace mazelib
