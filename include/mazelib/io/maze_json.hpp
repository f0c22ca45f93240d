// The whole maze as JSON, with a number for each cell. Linear time; reading takes about 5 bytes a
// cell beside the text. docs/formats.md has the format.
#pragma once

#include <mazelib/io/edges.hpp>
#include <mazelib/io/json_fields.hpp>
#include <mazelib/io/maze_file.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib {

/// The version of the JSON that `write_json` writes, and the highest that `read_json` reads.
inline constexpr std::int64_t maze_json_version = 1;

namespace detail {

inline Validity validate_marked(const AnyGrid& grid, const char* name, Cell cell) {
  if (is_cell(grid, cell)) return {};
  return Error{std::string{name} + " " + std::to_string(cell) + " is not a cell of the maze"};
}

inline Validity validate_recipe_fits(const Recipe& recipe, const AnyGrid& grid) {
  const Result<AnyGrid> own = grid_of(recipe);
  if (!own) return own.error();
  if (*own == grid) return {};
  return Error{"the recipe is for another shape, size, mask, wrap or number of floors"};
}

// Each set bit must lead to a cell whose bit for the way back is set.
template <Topology T>
Validity validate_passages(const T& topology, std::span<const std::uint8_t> masks) {
  for (Cell cell = 0; cell < masks.size(); ++cell)
    for (const Direction direction : DirectionSet{masks[cell]}) {
      const Cell next =
          direction < topology.direction_count() ? topology.neighbour(cell, direction) : no_cell;
      if (next != no_cell && DirectionSet{masks[next]}.contains(topology.back(cell, direction)))
        continue;
      return Error{
          "the passage from cell " + std::to_string(cell) + " in direction " +
          std::to_string(direction) +
          (next == no_cell ? " leads to no cell" : " is closed from cell " + std::to_string(next))};
    }
  return {};
}

inline Validity validate_passages(const Maze<AnyGrid>& maze) {
  const AnyGrid& grid = maze.topology();
  if (!grid.is_bare()) return validate_passages(grid, maze.masks());
  return grid.visit_shape([&](const auto& bare) { return validate_passages(bare, maze.masks()); });
}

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

// The grid, once the lists are known to be as long as the header says.
inline Result<AnyGrid> read_json_grid(JsonFields& fields) {
  const auto shape = static_cast<GridShape>(fields.name("shape", names_of<GridShape>()));
  const std::int64_t width = fields.integer("width", 1, max_cells);
  const std::int64_t height = fields.integer("height", 1, max_cells);
  GridOptions options{.wrap = static_cast<Wrap>(fields.name("wrap", names_of<Wrap>(), 0)),
                      .floors = fields.integer("floors", 1, max_cells, 1)};
  const std::span<const std::uint32_t> places = fields.packed("mask", false);
  const std::size_t cells = fields.packed("passages").size();
  if (!fields.validity()) return fields.validity().error();

  const AnyGrid whole{shape, width, height, options};
  if (const Validity valid = whole.validate(); !valid)
    return fields.error_at("width", valid.error());
  const auto wrong_count = [&](const char* key, std::size_t given, std::int64_t needed) {
    return fields.error_at(key, Error{in_quotes(key) + " has " + std::to_string(given) +
                                      " numbers, but this size needs " + std::to_string(needed)});
  };
  if (cells != whole.index_count()) return wrong_count("passages", cells, whole.index_count());
  if (fields.find("mask") == nullptr) return whole;

  if (std::ssize(places) != whole.width() * whole.height())
    return wrong_count("mask", places.size(), whole.width() * whole.height());
  if (*std::max_element(places.begin(), places.end()) > 1)
    return fields.error_at("mask", Error{"\"mask\" must have only 0 and 1"});
  Mask& mask = options.mask.emplace(whole.width(), whole.height());
  const std::uint32_t* place = places.data();
  for (std::int64_t y = 0; y < mask.height(); ++y)
    for (std::int64_t x = 0; x < mask.width(); ++x) mask.set(x, y, *place++ == 1);
  AnyGrid masked{shape, width, height, std::move(options)};
  if (const Validity valid = masked.validate(); !valid)
    return fields.error_at("mask", valid.error());
  return masked;
}

// Everything but the grid. Errors are left in `fields`.
inline void read_json_contents(JsonFields& fields, MazeFile& file) {
  const AnyGrid& grid = file.maze.topology();
  const auto demand = [&](const char* key, const Validity& valid) {
    if (!valid) fields.note(fields.error_at(key, valid.error()));
  };
  const std::span<const std::uint32_t> passages = fields.packed("passages");
  demand("passages", validate_range("a number in \"passages\"",
                                    *std::max_element(passages.begin(), passages.end()), 0, 255));
  std::transform(passages.begin(), passages.end(), file.maze.mutable_masks().begin(),
                 [](std::uint32_t bits) { return static_cast<std::uint8_t>(bits); });
  demand("passages", validate_passages(file.maze));

  const auto cell = [&](const char* key) {
    const auto index = static_cast<Cell>(fields.integer(key, 0, grid.index_count() - 1, no_cell));
    if (index != no_cell) demand(key, validate_marked(grid, key, index));
    return index;
  };
  file.start = cell("start");
  const std::span<const Cell> goals = fields.packed("goals", false);
  file.goals.assign(goals.begin(), goals.end());
  for (const Cell goal : goals)
    if (fields.validity()) demand("goals", validate_marked(grid, "goal", goal));
  if (const Cell exit = cell("exit"); exit != no_cell) file.goals.push_back(exit);
  std::sort(file.goals.begin(), file.goals.end());
  file.goals.erase(std::unique(file.goals.begin(), file.goals.end()), file.goals.end());

  if (fields.find("recipe") == nullptr) return;
  Result<Recipe> recipe = parse_recipe(fields.text("recipe"), grid.index_count());
  demand("recipe", recipe ? validate_recipe_fits(*recipe, grid) : recipe.error());
  if (recipe) file.recipe = *std::move(recipe);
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

/// Reads what `write_json` wrote, and checks every passage. Fields that it does not know are
/// skipped, and so is `solution`.
inline Result<MazeFile> read_json(std::string_view text) {
  constexpr std::string_view packed[] = {"passages", "mask", "goals", "solution"};
  const Result<detail::JsonValue> document = detail::parse_json(text, packed);
  if (!document) return document.error();
  detail::JsonFields fields{*document, "the maze file"};
  fields.name("format", std::array<std::string_view, 1>{"mazelib"});
  if (const std::int64_t version = fields.integer("version", 1, max_cells);
      version > maze_json_version)
    return fields.error_at("version", Error{"the file has version " + std::to_string(version) +
                                            ", but this release reads only version 1"});
  Result<AnyGrid> grid = detail::read_json_grid(fields);
  if (!grid) return grid.error();
  MazeFile file{Maze{*std::move(grid)}};
  detail::read_json_contents(fields, file);
  if (!fields.validity()) return fields.validity().error();
  return file;
}

} // namespace mazelib
