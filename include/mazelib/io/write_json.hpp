// The whole maze as JSON, with a number for each cell. Linear time, and about 2.4 bytes a square
// cell.
#pragma once

#include <mazelib/io/edges.hpp>
#include <mazelib/io/json_format.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib {
namespace detail {

// A list of `count` bytes, where `byte_at(index)` gives each, with `per_line` on a line.
template <class ByteAt>
void append_bytes(std::string& text, Cell count, std::int64_t per_line, ByteAt&& byte_at) {
  struct Spelling {
    char letters[4];
    std::uint32_t size;
  } spellings[256]{};
  for (std::uint32_t byte = 0; byte < 256; ++byte) {
    std::string digits;
    append_whole(digits, byte, ',');
    spellings[byte].size = static_cast<std::uint32_t>(digits.copy(spellings[byte].letters, 4));
  }
  std::vector<char> line(4 * static_cast<std::size_t>(per_line));
  text += '[';
  for (Cell index = 0; index < count;) {
    char* out = line.data();
    for (const Cell end = (std::min)(count, index + static_cast<Cell>(per_line)); index < end;) {
      const Spelling& spelling = spellings[byte_at(index++)];
      std::memcpy(out, spelling.letters, 4);
      out += spelling.size;
    }
    text.append("\n    ").append(line.data(), static_cast<std::size_t>(out - line.data()));
  }
  text.back() = '\n';
  text += "  ]";
}

inline void append_cells(std::string& text, std::span<const Cell> cells) {
  text += '[';
  for (const Cell cell : cells) append_whole(text, cell, ',');
  if (!cells.empty()) text.pop_back();
  text += ']';
}

inline Validity validate_for_json(const MazeFile& file) {
  const AnyGrid& grid = file.maze.topology();
  if (file.start != no_cell)
    if (Validity valid = validate_marked(grid, "start", file.start); !valid) return valid;
  for (const Cell goal : file.goals)
    if (Validity valid = validate_marked(grid, "goal", goal); !valid) return valid;
  return file.recipe ? validate_recipe_fits(*file.recipe, grid) : Validity{};
}

} // namespace detail

/// The JSON of a maze, with a `solution` if one is given. It is an error if `read_json` would
/// refuse it: for its size, for a marker that is no cell, or for the recipe of another grid.
inline Result<std::string> write_json(const MazeFile& file,
                                      std::optional<std::span<const Cell>> solution = {}) {
  const AnyGrid& grid = file.maze.topology();
  const Error too_large{"a maze of " + std::to_string(grid.index_count()) +
                        " cells is too large for JSON: a file is at most 256 MiB"};
  if (!validate_file_size(2 * std::uint64_t{grid.index_count()})) return too_large;
  if (const Validity valid = detail::validate_for_json(file); !valid) return valid.error();

  // Every string here is a name or a recipe, which need no escapes.
  std::string text = "{\n  \"format\": \"mazelib\"";
  const auto field = [&](const char* key) -> std::string& {
    return text.append(",\n  \"").append(key).append("\": ");
  };
  const auto add_text = [&](const char* key, std::string_view value) {
    field(key).append("\"").append(value).append("\"");
  };
  const auto add_number = [&](const char* key, std::int64_t value) {
    field(key).append(std::to_string(value));
  };
  add_number("version", maze_json_version);
  add_text("shape", name_of(grid.shape()));
  add_number("width", grid.size().x);
  add_number("height", grid.size().y);
  add_text("wrap", name_of(grid.wrap()));
  add_number("floors", grid.floor_count());
  if (file.recipe) {
    add_text("seed", std::to_string(file.recipe->seed));
    add_text("algorithm", name_of(file.recipe->algorithm));
    add_text("recipe", to_string(*file.recipe));
  }
  if (file.start != no_cell) add_number("start", file.start);
  if (!file.goals.empty()) {
    const bool solved = solution && !solution->empty() &&
                        std::count(file.goals.begin(), file.goals.end(), solution->back()) > 0;
    add_number("exit", solved ? solution->back() : file.goals.front());
    detail::append_cells(field("goals"), file.goals);
  }
  if (solution) detail::append_cells(field("solution"), *solution);
  // A line a row, except where so short a line would be mostly indentation.
  const std::int64_t per_line = grid.width() < 4 ? 32 * grid.width() : grid.width();
  if (const Mask* mask = grid.mask())
    detail::append_bytes(field("mask"), static_cast<Cell>(mask->width() * mask->height()), per_line,
                         [&](Cell place) { return (*mask)[place] ? 1 : 0; });
  const std::span<const std::uint8_t> masks = file.maze.masks();
  detail::append_bytes(field("passages"), grid.index_count(), per_line,
                       [masks](Cell cell) { return masks[cell]; });
  text += "\n}\n";
  if (!validate_file_size(text.size())) return too_large;
  return text;
}

} // namespace mazelib
