// Reads our JSON, and checks all of it. Linear time, and 5 to 13 bytes a cell beside the text.
#pragma once

#include <mazelib/io/detail/json_fields.hpp>
#include <mazelib/io/json_format.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace mazelib {
namespace detail {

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

} // namespace detail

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
