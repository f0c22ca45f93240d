// Reads our JSON, and checks all of it. Linear time, and 5 to 13 bytes a cell beside the text.
// To check a recipe it builds it, so a unit that calls read_json() compiles every algorithm.
#pragma once

#include <mazelib/io/detail/json_fields.hpp>
#include <mazelib/io/json_format.hpp>
#include <mazelib/navigate/statistics.hpp>
#include <mazelib/recipe/build.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib {
namespace detail {

// Each set bit must lead to a cell whose bit for the way back is set.
template <Topology T>
Validity validate_passages(const T& topology, std::span<const std::uint8_t> masks) {
  for (Cell cell = 0; cell < masks.size(); ++cell)
    for (const Direction direction : DirectionSet{masks[cell]}) {
      const Cell next = neighbour(topology, cell, direction);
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

// The grid, once the lists are known to be as long as the header says. Errors are left in `fields`.
inline AnyGrid read_json_grid(JsonFields& fields) {
  const auto shape = static_cast<GridShape>(fields.name("shape", names_of<GridShape>()));
  const std::int64_t width = fields.integer("width", 1, max_cells);
  const std::int64_t height = fields.integer("height", 1, max_cells);
  GridOptions options{.wrap = static_cast<Wrap>(fields.name("wrap", names_of<Wrap>(), false)),
                      .floors = fields.integer("floors", 1, max_cells, 1)};
  const std::span<const std::uint32_t> places = fields.packed("mask", false);
  const std::size_t cells = fields.packed("passages").size();
  const bool has_mask = fields.find("mask") != nullptr;

  AnyGrid whole{shape, width, height, options};
  const auto require_count = [&](const char* key, std::size_t given, std::int64_t needed) {
    if (std::cmp_not_equal(given, needed))
      fields.require(key, Error{in_quotes(key) + " has " + std::to_string(given) +
                                " numbers, but this size needs " + std::to_string(needed)});
  };
  fields.require("width", whole.validate());
  require_count("passages", cells, whole.index_count());
  if (has_mask && fields.validity())
    require_count("mask", places.size(), whole.width() * whole.height());
  if (!places.empty() && *std::max_element(places.begin(), places.end()) > 1)
    fields.require("mask", Error{"\"mask\" must have only 0 and 1"});
  if (!has_mask || !fields.validity()) return whole;

  Mask& mask = options.mask.emplace(whole.width(), whole.height());
  const std::uint32_t* place = places.data();
  for (std::int64_t y = 0; y < mask.height(); ++y)
    for (std::int64_t x = 0; x < mask.width(); ++x) mask.set(x, y, *place++ == 1);
  AnyGrid masked{shape, width, height, std::move(options)};
  fields.require("mask", masked.validate());
  return masked;
}

// The grid with the crossings of a file of version 2.
inline AnyGrid read_json_crossings(JsonFields& fields, const AnyGrid& plain) {
  std::vector<Passage> bridges;
  AnyGrid woven = plain;
  for (const Direction over : DirectionSet::all(2)) {
    for (const Cell cell : fields.packed(crossing_keys[over], false))
      bridges.push_back({cell, over});
    if (fields.validity()) woven = {plain, bridges};
    fields.require(crossing_keys[over], woven.validate());
  }
  if (bridges.empty())
    fields.require("version", Error{"the file has version 2, which is that of a weave, but it "
                                    "lists no bridge: any other maze has version 1"});
  return woven;
}

// The passages and the markers.
inline void read_json_contents(JsonFields& fields, MazeFile& file) {
  const AnyGrid& grid = file.maze.topology();
  const std::span<const std::uint32_t> passages = fields.packed("passages");
  fields.require("passages",
                 validate_range("a number in \"passages\"",
                                *std::max_element(passages.begin(), passages.end()), 0, 255));
  std::transform(passages.begin(), passages.end(), file.maze.mutable_masks().begin(),
                 [](std::uint32_t bits) { return static_cast<std::uint8_t>(bits); });
  fields.require("passages", validate_passages(file.maze));

  const auto cell = [&](const char* key) {
    const auto index = static_cast<Cell>(fields.integer(key, 0, grid.index_count() - 1, no_cell));
    if (index != no_cell) fields.require(key, validate_marked(grid, key, index));
    return index;
  };
  const std::int64_t moves = fields.integer("moves", 4, 8, 4);
  if (moves % 4 != 0) fields.require("moves", Error{"\"moves\" must be 4 or 8"});
  file.moves = moves == 8 ? Moves::eight : Moves::four;
  file.start = cell("start");
  const std::span<const Cell> goals = fields.packed("goals", false);
  file.goals.assign(goals.begin(), goals.end());
  for (const Cell goal : goals)
    if (fields.validity() && !is_cell(grid, goal))
      fields.require("goals", validate_marked(grid, "goal", goal));
  if (const Cell exit = cell("exit"); exit != no_cell) file.goals.push_back(exit);
  std::sort(file.goals.begin(), file.goals.end());
  file.goals.erase(std::unique(file.goals.begin(), file.goals.end()), file.goals.end());
}

// The file with whatever valid recipe it names. The parser's lists are gone once this returns.
inline Result<MazeFile> read_json_unchecked(std::string_view text) {
  constexpr std::string_view packed[] = {"passages", "mask",           "goals",
                                         "solution", crossing_keys[0], crossing_keys[1]};
  const JsonFile json{text, {.packed_keys = packed}};
  if (!json.validity()) return json.validity().error();
  JsonFields fields{json, json.top(), "the maze file"};
  fields.name("format", std::array<std::string_view, 1>{"mazelib"});
  const std::int64_t version = fields.integer("version", 1);
  if (version > maze_json_version)
    fields.require("version", Error{"the file has version " + std::to_string(version) +
                                    ", but this release reads only versions 1 and 2"});
  AnyGrid grid = read_json_grid(fields);
  if (version == 2) grid = read_json_crossings(fields, grid);
  Result<Recipe> recipe = parse_recipe(fields.text("recipe"));
  if (!fields.validity()) return fields.validity().error();
  MazeFile file{Maze{std::move(grid)}};
  read_json_contents(fields, file);
  if (!fields.validity()) return fields.validity().error();
  if (recipe) file.recipe = *std::move(recipe);
  return file;
}

// Whether the recipe builds the file's maze and whichever ends the file marks. For a carver that
// would take too long a quick one stands in: their mazes have as many passages and parts.
template <class Deferred>
bool is_true_recipe(Recipe recipe, const MazeFile& file) {
  const AnyGrid& grid = file.maze.topology();
  if (unmasked_grid(recipe).index_count() != grid.index_count()) return false;
  const bool slow = !recipe.validate(grid.index_count());
  if (is_woven(grid) && recipe.weave == 0) return false;
  if (slow) {
    recipe.algorithm = AlgorithmKind::kruskal;
    recipe.weave = 0;
  }
  const Result<Level> made = build<Deferred>(recipe);
  if (!made) return false;
  const Level& level = *made;
  if (slow ? level.maze.topology() != without_crossings(grid) : level.maze != file.maze)
    return false;
  const Endpoints ends =
      slow ? place_endpoints(file.maze, recipe.endpoints, *Mirror::create(grid, recipe.symmetry))
           : level.ends;
  if (slow && recipe.rooms.count + recipe.prune + recipe.braid + recipe.loops == 0) {
    const Statistics built = statistics(level.maze, level.ends), read = statistics(file.maze, ends);
    if (built.passages != read.passages || built.components != read.components) return false;
  }
  return (file.start == no_cell || file.start == ends.start) &&
         (file.goals.empty() || file.goals == std::vector{ends.exit});
}

} // namespace detail

/// Reads what `write_json` wrote, and checks every passage. Fields that it does not know are
/// skipped, and so is `solution`. The recipe is dropped if it does not build this maze. It is a
/// template only so that including it costs little.
template <class Deferred = void>
Result<MazeFile> read_json(std::string_view text) {
  Result<MazeFile> file = detail::read_json_unchecked(text);
  if (file && file->recipe && !detail::is_true_recipe<Deferred>(*file->recipe, *file))
    file->recipe.reset();
  return file;
}

} // namespace mazelib
