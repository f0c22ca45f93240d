// Reads a map of the Tiled editor, in JSON or XML, in linear time and memory. This header is
// opt-in, since it needs zlib and pugixml: link mazelib::tiled.
#pragma once

#include <mazelib/io/block_map.hpp>
#include <mazelib/io/detail/tiled_layers.hpp>
#include <mazelib/io/detail/tiled_own_map.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib {
namespace detail {

// Whether the layers are those of our floors, which it then puts in order.
inline bool sort_floors(std::vector<TiledLayer>& layers) {
  const auto floor = [](const TiledLayer& layer) { return floor_in_name(layer.name, "maze"); };
  if (std::any_of(layers.begin(), layers.end(),
                  [&](const TiledLayer& layer) { return floor(layer) == no_cell; }))
    return false;
  std::sort(layers.begin(), layers.end(),
            [&](const TiledLayer& a, const TiledLayer& b) { return floor(a) < floor(b); });
  Cell next = 0;
  return std::all_of(layers.begin(), layers.end(),
                     [&](const TiledLayer& layer) { return floor(layer) == next++; });
}

// Lays the layers over the first, and leaves only that.
inline Validity flatten(std::vector<TiledLayer>& layers) {
  for (const TiledLayer& layer : std::span{layers}.subspan(1)) {
    if (!(layer.offset == layers[0].offset))
      return Error{"the layers " + in_quotes(layers[0].name) + " and " + in_quotes(layer.name) +
                   " have different offsets: choose one with --layer"};
    for (std::size_t at = 0; at < layer.tiles.size(); ++at)
      if (layer.tiles[at] != 0) layers[0].tiles[at] = layer.tiles[at];
  }
  layers.resize(1);
  return {};
}

// Keeps the layers that may hold the walls, where the caller names none. In our own map that is
// any layer with a tile, since a wall that is drawn on a new one must not be passed over.
inline void keep_likely_layers(std::vector<TiledLayer>& layers, bool own) {
  const auto keep = [&](const auto& likely) {
    if (std::any_of(layers.begin(), layers.end(), likely))
      std::erase_if(layers, std::not_fn(likely));
  };
  keep([&](const TiledLayer& layer) {
    return (own && floor_in_name(layer.name, "maze") != no_cell) ||
           std::any_of(layer.tiles.begin(), layer.tiles.end(),
                       [](std::uint32_t tile) { return tile != 0; });
  });
  if (own) return;
  keep([](const TiledLayer& layer) {
    return is_one_of(layer.name,
                     {"maze", "wall", "walls", "collision", "collisions", "obstacles", "solid"});
  });
}

// The layer with the walls or, where the map is read as our `own`, one for each floor.
inline Result<std::vector<TiledLayer>> wall_layers(TiledContents& contents, std::string_view path,
                                                   bool own) {
  const std::vector<bool> named = path.empty() ? std::vector<bool>{} : contents.find(path);
  std::vector<TiledLayer> layers = contents.decode([&](std::size_t index, std::string_view name) {
    return path.empty() || named[index] ||
           (own && path == "maze" && floor_in_name(name, "maze") != no_cell);
  });
  if (!contents.validity()) return contents.validity().error();
  if (layers.empty() && path.empty()) return Error{"the map has no tile layer"};
  if (layers.empty())
    return Error{"no tiles are in a layer named " + in_quotes(path) + ": --layer may be " +
                 contents.layer_names()};
  if (path.empty()) keep_likely_layers(layers, own);
  if (own && sort_floors(layers)) return layers;
  if (layers.size() > 1 &&
      (path.empty() || (own && floor_in_name(layers[0].name, "maze") != no_cell)))
    return Error{"several layers could hold the walls: choose with --layer among " +
                 contents.layer_names()};
  if (const Validity flat = flatten(layers); !flat) return flat.error();
  return layers;
}

// Among several kinds of tile, a few empty places are more likely unpainted than the only floor.
inline bool is_painted_over(const TiledTiles& tiles) {
  const auto empty = static_cast<std::size_t>(std::count(tiles.begin(), tiles.end(), 0U));
  const std::uint32_t highest = *std::max_element(tiles.begin(), tiles.end());
  return empty > 0 && empty < tiles.size() / 5 &&
         std::any_of(
             tiles.begin(), tiles.end(),
             [&](std::uint32_t id) { return id != 0 && id != highest; });
}

// A map with a cell for each open tile. Objects mark the ends that the legend does not.
inline Result<MazeFile> read_tiled_tiles(TiledTiles tiles, Coord size, std::vector<TiledMark> marks,
                                         mazelib::Legend legend) {
  for (std::uint32_t& tile : tiles) tile &= tiled_id_bits;
  if (legend.wall.empty() && legend.floor.empty() && is_painted_over(tiles))
    return Error{"nearly every place has a tile: give the numbers of the walls with --wall, or of "
                 "the floor with --floor"};
  std::erase_if(marks, [&](const TiledMark& mark) {
    return mark.role == TiledMark::start ? !legend.start.empty()
                                         : mark.role != TiledMark::goal || !legend.goal.empty();
  });
  Result<MazeFile> unmarked = read_tile_numbers(tiles, size.x, legend);
  if (!unmarked || marks.empty()) return unmarked;

  // Marks become tiles with numbers that no map has, so that one in the border opens it.
  Cell start = no_cell;
  std::vector<Cell> goals;
  for (const TiledMark& mark : marks) {
    const Coord at = mark.tile();
    const Cell place = RectGrid{size.x, size.y}.cell(at);
    const bool border = at.x == 0 || at.y == 0 || at.x == size.x - 1 || at.y == size.y - 1;
    if (place == no_cell || (!border && !is_cell(unmarked->maze.topology(), place)))
      return mark.misplaced();
    const bool is_start = mark.role == TiledMark::start;
    tiles[place] = tiled_id_bits + (is_start ? 1 : 2);
    (is_start ? legend.start : legend.goal) = std::to_string(tiles[place]);
    (is_start ? start : goals.emplace_back()) = place;
  }
  Result<MazeFile> file = read_tile_numbers(tiles, size.x, legend);
  // A tile may be both.
  if (file && std::count(goals.begin(), goals.end(), start) > 0) set_ends(*file, start, goals);
  return file;
}

inline Result<MazeFile> read_tiled_map(const TiledNode& map, std::size_t file_bytes,
                                       mazelib::Legend legend, std::string_view path) {
  const std::optional<std::uint32_t> first_id = own_first_id(map);
  const bool has_walls = !legend.wall.empty() || !legend.floor.empty();
  const bool own = first_id && !has_walls && legend.start.empty() && legend.goal.empty();
  TiledContents contents{map, file_bytes};
  if (const std::string_view kind = map["orientation"];
      !own && !is_one_of(kind, {"", "orthogonal", "isometric"}))
    contents.refuse(
        first_id ? "a hexagonal maze's tiles show its walls, so it takes no --wall, --floor, "
                   "--start or --goal"
                 : "the map is " + in_quotes(kind) +
                       ", but must be orthogonal, isometric or a hexagonal map that mazelib wrote");
  Result<std::vector<TiledLayer>> layers = wall_layers(contents, path, own);
  if (!layers) return layers.error();
  TiledLayer& first = layers->front();
  std::vector<TiledMark> marks = contents.marks(first.offset);
  if (!contents.validity()) return contents.validity().error();
  if (own) return OwnTiledMap{map, contents.size(), *layers, std::move(marks)}.read(*first_id);

  if (first_id && !has_walls)
    legend.wall = std::to_string(*first_id + static_cast<unsigned>(Tile::wall));
  Result<MazeFile> file =
      read_tiled_tiles(std::move(first.tiles), contents.size(), std::move(marks), legend);
  if (file && path.empty() && contents.layer_names() != in_quotes(first.name))
    add_assumed(*file, "the layer " + in_quotes(first.name) + " for the maze");
  return file;
}

} // namespace detail

/// Whether a file looks like a Tiled map, which is for `read_tiled` and not for `read_maze`.
inline bool is_tiled(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  const std::string_view body = detail::trimmed(text);
  return body.starts_with('<') ? has("<map")
                               : body.starts_with('{') && has("\"layers\"") && has("\"tilewidth\"");
}

/// Reads a Tiled map in JSON or XML. One from `write_tiled` or `write_tmx` gives its maze, as it
/// has been edited. In any other each open tile is a cell, and the `legend` takes the numbers of
/// tiles. `layer` names a tile layer or a group, alone or as in "level/walls".
inline Result<MazeFile> read_tiled(std::string_view text, const Legend& legend = {},
                                   std::string_view layer = {}) {
  const Result<std::string_view> body = detail::file_text(text);
  if (!body) return body.error();
  const Result<detail::TiledNode> map = detail::TiledParser::parse(*body);
  if (!map) return map.error();
  return detail::read_tiled_map(*map, text.size(), legend, layer);
}

} // namespace mazelib
