#include "render.hpp"

#include "codecs.hpp"
#include "levels.hpp"
#include "routes.hpp"

#include <mazelib/draw/text.hpp>
#include <mazelib/draw/tile_text.hpp>
#include <mazelib/io/edges.hpp>
#include <mazelib/io/obj.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>

namespace mazegen {
namespace {

using namespace mazelib;

std::optional<Endpoints> ends_with_gaps(const Scene& scene, const Output& output) {
  if (!output.gaps) return std::nullopt;
  if (outer_gaps(scene.file.maze.topology(), scene.ends()).empty())
    throw Error{"--gaps opens the outer wall at the start and the exit, but neither lies on it"};
  return scene.ends();
}

std::string render_stats(const Scene& scene) {
  const MazeFile& file = scene.file;
  const bool marked = scene.route || (file.start != no_cell && !file.goals.empty());
  if (marked && !scene.route && (file.goals.size() > 1 || file.moves == Moves::eight)) {
    Scene solved{file};
    find_route(solved);
    return render_stats(solved);
  }
  Endpoints ends = scene.ends();
  if (!scene.route_cells().empty()) ends.exit = scene.route->back();
  if (!marked || scene.walk)
    for_each_cell(file.maze.topology(), [&](Cell cell) { ends = {cell, cell}; }); // any will do
  const Statistics found = statistics_of(file, ends);

  std::string text = file.recipe ? "recipe: " + to_string(*file.recipe) + "\n" : "";
  const auto add = [&](const char* name, std::int64_t value) {
    text.append(name).append(": ").append(std::to_string(value)).append("\n");
  };
  add("cells", found.cells);
  add("passages", found.passages);
  add("isolated cells", found.isolated);
  add("dead ends", found.dead_ends);
  add("corridors", found.corridors);
  add("junctions", found.junctions);
  add("loops", found.loops);
  add("components", found.components);
  add("crossings", found.crossings);
  if (!marked) return text;
  const bool solvable = scene.route ? scene.reaches_goal() : found.solvable;
  text += solvable ? "solvable: yes\n" : "solvable: no\n";
  if (!solvable && scene.route_cells().empty()) return text;
  if (!solvable)
    text += "route end: " + place_text(file.maze.topology(), scene.route->back()) + "\n";
  if (scene.walk) { // junctions and difficulty are those of the maze's own passages
    const int decimals = file.moves == Moves::eight ? 4 : 0;
    return text + "route length: " + length_text(scene.walk->route.length(), decimals) + "\n";
  }
  add("route length", found.route_length);
  add("route junctions", found.route_junctions);
  add("difficulty", found.difficulty);
  return text;
}

// A marker takes the tile of its cell's stairs, which then show only from their other end.
std::string render_blocks(const Scene& scene, const Output& output) {
  const MazeFile& file = scene.file;
  const AnyGrid& grid = file.maze.topology();
  const auto is_marked = [&](Cell cell) {
    return cell == file.start || std::binary_search(file.goals.begin(), file.goals.end(), cell);
  };
  const auto hides_stairs = [&](Cell cell) {
    return cell != no_cell && stairs_at(file.maze, cell).up &&
           is_marked(file.maze.follow(cell, grid.up()));
  };
  if (hides_stairs(file.start) || std::any_of(file.goals.begin(), file.goals.end(), hides_stairs))
    throw Error{"a block map cannot hold stairs with a marker at both ends: use json or text"};
  const TileTextOptions options =
      scene.marked(TileTextOptions{.tiles = tile_options(scene, output)});
  return readable(output.format == Format::csv ? write_csv(file.maze, options)
                                               : write_tiles(file.maze, options));
}

} // namespace

void refuse_length(std::int64_t bytes, const std::string& qualifier) {
  if (bytes > max_file_bytes)
    throw Error{
        "the maze would take " + qualifier + std::to_string(bytes >> 20) +
        " MiB in this format, but a maze file is at most 256 MiB: json and recipe take least"};
}

std::string readable(Result<std::string> result) {
  refuse_length(std::ssize(*result));
  return *std::move(result);
}

TileOptions tile_options(const Scene& scene, const Output& output) {
  TileOptions options = output.tiles;
  options.gaps = ends_with_gaps(scene, output);
  return options;
}

std::string render(const Scene& scene, const Output& output) {
  if (scene.original) return write_png(scene.original->image.pixels);
  if (scene.walk && draws_tiles(output.format)) return render_walk(scene, output);
  const Maze<AnyGrid>& maze = scene.file.maze;
  const std::vector<Passage> gaps = outer_gaps(maze.topology(), ends_with_gaps(scene, output));
  switch (output.format) {
  case Format::json: return render_json(scene);
  case Format::edges: return to_edges(maze);
  case Format::stats: return render_stats(scene);
  case Format::recipe:
    if (!scene.file.recipe)
      throw Error{"the file has no recipe, or its maze or its ends were changed"};
    return to_string(*scene.file.recipe) + '\n';
  case Format::tiles:
  case Format::csv: return render_blocks(scene, output);
  case Format::svg:
  case Format::png: return render_picture(scene, output);
  case Format::obj: {
    MeshOptions mesh = output.mesh;
    mesh.gaps = gaps;
    return *write_obj(maze, mesh);
  }
  default: {
    const Charset charset = output.format == Format::ascii ? Charset::ascii : Charset::unicode;
    return readable(
        write_text(maze, scene.marked(TextOptions{.gaps = output.gaps, .charset = charset})));
  }
  }
}

} // namespace mazegen
