// The whole maze as JSON, with a number for each cell. Linear time, and about 2.4 bytes a square
// cell. nlohmann writes the short fields; the lists of cells, which it writes over 20 times more
// slowly, are appended by hand.
#pragma once

#include <mazelib/io/edges.hpp>
#include <mazelib/io/json_format.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <utility>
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

// Whether their list is within the size of a file. A number and its comma take 2 to 4 bytes.
inline bool passages_fit(std::span<const std::uint8_t> masks) {
  if (validate_file_size(4 * std::uint64_t{masks.size()})) return true;
  std::uint64_t size = 0;
  for (const std::uint8_t bits : masks) size += bits > 99 ? 4 : bits > 9 ? 3 : 2;
  return size <= max_file_bytes;
}

// In tiles, where a diagonal step is the square root of 2.
inline double length_of(const AnyGrid& grid, std::span<const Cell> route) {
  double sum = 0;
  for (std::size_t index = 1; index < route.size(); ++index)
    sum += length(grid.centre(route[index]) - grid.centre(route[index - 1]));
  return sum;
}

inline Validity validate_for_json(const MazeFile& file, std::span<const Cell> solution) {
  const AnyGrid& grid = file.maze.topology();
  for (const auto& [name, cells] :
       {std::pair{"start", std::span{&file.start, file.start == no_cell ? 0U : 1U}},
        std::pair{"goal", std::span{file.goals}}, std::pair{"the solution's step", solution}})
    for (const Cell cell : cells)
      if (!is_cell(grid, cell)) return validate_marked(grid, name, cell);
  if (!file.recipe) return {};
  const Result<AnyGrid> own = grid_of(*file.recipe);
  if (!own || *own == without_crossings(grid)) return first_error(own);
  return Error{"the recipe is for another shape, size, mask, wrap or number of floors"};
}

} // namespace detail

/// The JSON of a maze, with a `solution` if one is given. It is an error if it is too large to
/// read back, if a marker or a step is no cell, or if the recipe is for another grid.
inline Result<std::string> write_json(const MazeFile& file,
                                      std::optional<std::span<const Cell>> solution = {}) {
  const AnyGrid& grid = file.maze.topology();
  const Error too_large{"a maze of " + std::to_string(grid.index_count()) +
                        " cells is too large for JSON: a file is at most 256 MiB"};
  const std::span<const std::uint8_t> masks = file.maze.masks();
  if (!detail::passages_fit(masks)) return too_large;
  const std::span<const Cell> route = solution.value_or(std::span<const Cell>{});
  if (const Validity valid = detail::validate_for_json(file, route); !valid) return valid.error();

  nlohmann::ordered_json head{{"format", "mazelib"},
                              {"version", is_woven(grid) ? maze_json_version : 1},
                              {"shape", name_of(grid.shape())},
                              {"width", grid.size().x},
                              {"height", grid.size().y},
                              {"wrap", name_of(grid.wrap())},
                              {"floors", grid.floor_count()}};
  if (file.recipe) {
    head["seed"] = std::to_string(file.recipe->seed);
    head["algorithm"] = name_of(file.recipe->algorithm);
    head["recipe"] = to_string(*file.recipe);
  }
  if (file.moves == Moves::eight) head["moves"] = 8;
  if (file.moves == Moves::eight && !route.empty()) head["length"] = detail::length_of(grid, route);
  if (file.start != no_cell) head["start"] = file.start;
  if (!file.goals.empty()) {
    const bool solved =
        !route.empty() && std::count(file.goals.begin(), file.goals.end(), route.back()) > 0;
    head["exit"] = solved ? route.back() : file.goals.front();
  }
  std::string text = head.dump(2);
  text.erase(text.rfind('\n')); // the closing brace
  const auto field = [&](const char* key) -> std::string& {
    return text.append(",\n  \"").append(key).append("\": ");
  };
  if (!file.goals.empty()) detail::append_cells(field("goals"), file.goals);
  if (solution) detail::append_cells(field("solution"), route);
  if (is_woven(grid))
    for (const Direction over : DirectionSet::all(2))
      detail::append_cells(field(detail::crossing_keys[over]), detail::bridges_of(grid, over));
  // A line a row, except where so short a line would be mostly indentation.
  const std::int64_t per_line = grid.width() < 4 ? 32 * grid.width() : grid.width();
  if (const Mask* mask = grid.mask())
    detail::append_bytes(field("mask"), static_cast<Cell>(mask->width() * mask->height()), per_line,
                         [&](Cell place) { return (*mask)[place] ? 1 : 0; });
  detail::append_bytes(field("passages"), grid.index_count(), per_line,
                       [masks](Cell cell) { return masks[cell]; });
  text += "\n}\n";
  if (!validate_file_size(text.size())) return too_large;
  return text;
}

} // namespace mazelib
