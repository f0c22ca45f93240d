// A maze as a map for the Tiled editor, in JSON or XML, with the picture of its tile set.
// Hexagons give a hexagonal map with a tile a cell; squares and triangles give their tile map.
#pragma once

#include <mazelib/core/detail/utf8.hpp>
#include <mazelib/core/kept_span.hpp>
#include <mazelib/io/detail/tiled_text.hpp>
#include <mazelib/io/tile_set.hpp>
#include <mazelib/recipe/names.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace mazelib {

/// What a Tiled map holds. An index that is no cell is left out.
struct TiledOptions {
  /// Point objects named `start` and `exit`.
  std::optional<Endpoints> ends{};
  /// Further points named `exit`.
  KeptSpan<Cell> goals{};
  /// Polylines named `route`.
  KeptSpan<Cell> route{};
  /// Where the caller will put the tile set's picture, relative to the map; in UTF-8.
  std::string image = "maze_tiles.png";
  /// A tile's pixels, from corner to corner on a hexagon: a multiple of 4, from 4 to 512.
  std::int64_t tile_size = 32;
  /// For an orthogonal map; a hexagonal one takes only the `gaps`.
  TileOptions tiles{};
  Palette palette{};

  /// An error for a bad tile size, picture name or tile option.
  Validity validate() const {
    bool named = !image.empty();
    detail::utf8::for_each_character(image, [&](char32_t code, std::string_view /*bytes*/) {
      named = named && code != detail::utf8::broken;
    });
    if (!named) return Error{"the tile set's file name is empty or not UTF-8"};
    if (tile_size % 4 != 0)
      return Error{"the tile size is " + std::to_string(tile_size) +
                   ", but must be a multiple of 4"};
    return detail::first_error(validate_range("the tile size", tile_size, 4, 512),
                               tiles.validate());
  }
};

/// The two files that Tiled needs.
struct TiledMap {
  /// For a `.tmj` file.
  std::string json;
  /// To be saved as PNG under the name `TiledOptions::image`.
  Picture tile_set;
};

/// The same two files, with the map in XML.
struct TmxMap {
  /// For a `.tmx` file.
  std::string xml;
  /// To be saved as PNG under the name `TiledOptions::image`.
  Picture tile_set;
};

/// The most tiles in a Tiled map, on all floors together: 2^26.
inline constexpr std::int64_t max_tiled_tiles = std::int64_t{1} << 26;

namespace detail {

// A layer or an object takes as much text as a hundred tiles, so these have a limit of their own.
inline constexpr std::int64_t max_tiled_parts = std::int64_t{1} << 21;

// The layers, and the objects that grow with the maze: goals, stairs and stretches of the route.
template <class T>
std::int64_t count_tiled_parts(const Maze<T>& maze, const TiledOptions& options, bool hexagonal) {
  const T& grid = maze.topology();
  std::size_t parts = 2 * std::size_t{floor_count(grid)} + options.goals.size();
  if (floor_count(grid) == 1) return static_cast<std::int64_t>(parts);
  for (const auto& legs : route_by_floor(grid, options.route)) parts += legs.size();
  if (hexagonal)
    for_each_cell(grid, [&](Cell cell) { parts += stairs_at(maze, cell).up ? 2U : 0U; });
  return static_cast<std::int64_t>(parts);
}

// The wrap of a grid, beneath any adaptors.
template <class T>
Wrap wrap_under([[maybe_unused]] const T& grid) {
  if constexpr (requires { Wrap{grid.wrap()}; })
    return Wrap{grid.wrap()};
  else if constexpr (requires { grid.base(); })
    return wrap_under(grid.base());
  else
    return Wrap::none;
}

// How many places in a row are cells, then holes, then cells and so on; empty if none is a hole.
template <class T>
std::string hole_runs(const T& grid) {
  std::string runs;
  std::int64_t length = 0;
  bool hole = false;
  for (std::int64_t y = 0; y < grid.height(); ++y)
    for (std::int64_t x = 0; x < grid.width(); ++x, ++length)
      if ((grid.cell(x, y) == no_cell) != hole) {
        runs += std::to_string(std::exchange(length, 0)) + ',';
        hole = !hole;
      }
  return runs.empty() ? runs : runs + std::to_string(length);
}

template <class T>
class TiledWriter {
public:
  TiledWriter(const Maze<T>& maze, const TiledOptions& options, const TileMap* blocks, bool xml)
      : maze_(maze), grid_(maze.topology()), options_(options), blocks_(blocks),
        pointy_(cell_form(grid_) == CellForm::pointy_hexagon),
        size_(blocks ? blocks->layout().size() : Coord{grid_.width(), grid_.height()}), text_(xml) {
    const int pixels = static_cast<int>(options.tile_size);
    set_ = blocks ? block_tile_set(pixels, options.palette)
                  : hexagon_tile_set(pixels, pointy_, options.palette);
  }

  template <class Files>
  Files write() && {
    const auto legs = route_by_floor(grid_, options_.route);
    for (Cell floor = 0; floor < floor_count(grid_); ++floor) {
      add_tile_layer(floor);
      add_object_layer(floor, legs[floor]);
    }
    return {std::move(text_).finish(header()), std::move(set_.picture)};
  }

private:
  using Json = nlohmann::json;
  using ObjectKind = TiledText::ObjectKind;

  static Json property(const char* name, std::string_view value) {
    return {{"name", name}, {"type", "string"}, {"value", value}};
  }

  static Json property(const char* name, std::int64_t value) {
    return {{"name", name}, {"type", "int"}, {"value", value}};
  }

  // What the tiles do not show of the grid, for `read_tiled`. No inner wall is among it.
  [[nodiscard]] Json grid_properties() const {
    // CellForm and GridShape list the four shapes in the same order.
    Json list =
        Json::array({property("maze_shape", name_of(static_cast<GridShape>(cell_form(grid_))))});
    if (const Wrap wrap = wrap_under(grid_); wrap != Wrap::none)
      list.push_back(property("wrap", name_of(wrap)));
    if (!blocks_) return list;
    list.push_back(property("maze_width", grid_.width()));
    list.push_back(property("maze_height", grid_.height()));
    list.push_back(property("wall_width", options_.tiles.wall_width));
    list.push_back(property("corridor_width", options_.tiles.corridor_width));
    if (const std::string runs = hole_runs(grid_); !runs.empty())
      list.push_back(property("maze_mask", runs));
    if (const std::optional<Endpoints>& ends = options_.tiles.gaps)
      list.push_back(
          property("maze_gaps", std::to_string(ends->start) + ',' + std::to_string(ends->exit)));
    return list;
  }

  [[nodiscard]] Json header() const {
    Json set = {{"firstgid", 1},
                {"name", "maze"},
                {"image", options_.image},
                {"imagewidth", set_.picture.width},
                {"imageheight", set_.picture.height},
                {"tilewidth", set_.tile_width},
                {"tileheight", set_.tile_height},
                {"tilecount", set_.count},
                {"columns", set_.columns},
                {"margin", 0},
                {"spacing", 0}};
    Json map = {{"type", "map"},
                {"version", "1.8"},
                {"tiledversion", "1.8.2"}, // Tileson refuses a map without it
                {"compressionlevel", -1},
                {"infinite", false},
                {"orientation", blocks_ ? "orthogonal" : "hexagonal"},
                {"renderorder", "right-down"},
                {"width", size_.x},
                {"height", size_.y},
                {"tilewidth", set_.tile_width},
                {"tileheight", set_.tile_height},
                {"nextlayerid", 2 * floor_count(grid_) + 1},
                {"nextobjectid", objects_ + 1}};
    if (blocks_) {
      int id = 0;
      for (const char* type : {"floor", "wall", "stairs_up", "stairs_down", "stairs_both"})
        set["tiles"].push_back({{"id", id++}, {"type", type}});
    } else {
      map["hexsidelength"] = options_.tile_size / 2;
      map["staggeraxis"] = pointy_ ? "y" : "x";
      map["staggerindex"] = "odd";
    }
    map["properties"] = grid_properties();
    map["tilesets"].push_back(set);
    return map;
  }

  // Only floor 0 starts visible, because floors lie over each other.
  [[nodiscard]] Json layer(const char* type, const std::string& name, Cell floor, Cell id) const {
    return {{"type", type},
            {"id", id},
            {"x", 0},
            {"y", 0},
            {"opacity", 1},
            {"visible", floor == 0},
            {"name", floor_count(grid_) > 1 ? name + ' ' + std::to_string(floor) : name}};
  }

  void add_tile_layer(Cell floor) {
    Json tiles = layer("tilelayer", "maze", floor, 2 * floor + 1);
    tiles["width"] = size_.x;
    tiles["height"] = size_.y;
    text_.add_tile_layer(tiles, [&](std::int64_t y, std::string& row) {
      for (std::int64_t x = 0; x < size_.x; ++x) {
        const unsigned id = tile_id({x, y}, floor);
        if (id >= 10) row += static_cast<char>('0' + id / 10);
        row += static_cast<char>('0' + id % 10);
        row += ',';
      }
    });
  }
  // Tiled counts from 1, and 0 is no tile.
  [[nodiscard]] unsigned tile_id(Coord at, Cell floor) const {
    if (blocks_) return static_cast<unsigned>(blocks_->at(at, floor)) + 1;
    const Cell cell = on_floor(grid_, grid_.cell(at.x, at.y), floor);
    DirectionSet open = maze_.passages(cell);
    for (const Passage gap : gaps_) open = gap.cell == cell ? open.with(gap.direction) : open;
    return cell == no_cell ? 0 : (open.bits & 63U) + 1;
  }

  void add_object_layer(Cell floor, std::span<const std::span<const Cell>> legs) {
    Json objects = layer("objectgroup", "objects", floor, 2 * floor + 2);
    objects["draworder"] = "topdown";
    text_.add_object_layer(objects, [&] {
      add_points(floor);
      for (const std::span<const Cell> leg : legs) add_leg(leg);
    });
  }

  // The fields that all objects of one name share. Godot's importer, YATI, is told what node to
  // make: left to guess, it warns of each type that it does not know, and makes a line solid.
  [[nodiscard]] ObjectKind kind(const char* name, bool point) const {
    Json fields = {{"name", name}, {"type", name},  {"width", 0},
                   {"height", 0},  {"rotation", 0}, {"visible", true}};
    fields["properties"].push_back(property("godot_node_type", point ? "" : "path"));
    if (point) fields["point"] = true;
    return text_.object_kind(fields);
  }

  void add_points(Cell floor) {
    const auto add_point = [&](const ObjectKind& shared, Cell cell) {
      if (is_cell(grid_, cell) && floor_of(grid_, cell) == floor)
        text_.add_object(shared, ++objects_, pixel(cell), {});
    };
    if (options_.ends) {
      add_point(start_, options_.ends->start);
      add_point(exit_, options_.ends->exit);
    }
    for (const Cell goal : options_.goals)
      if (!options_.ends || goal != options_.ends->exit) add_point(exit_, goal);
    if (!blocks_ && floor_count(grid_) > 1)
      for_each_cell_in(grid_, WallQuery{.floor = floor}, [&](Cell cell) {
        if (stairs_at(maze_, cell).up) add_point(stairs_up_, cell);
        if (stairs_at(maze_, cell).down) add_point(stairs_down_, cell);
      });
  }

  // A wrap's seam breaks the route. A diagonal between squares is a step if a way round it is.
  [[nodiscard]] bool is_step(Cell from, Cell to) const {
    if (const auto door = doorway(maze_, from, to)) return !door->on_seam;
    const Coord a = grid_.coord(from), b = grid_.coord(to);
    if (cell_form(grid_) != CellForm::rectangle || a.x == b.x || a.y == b.y) return false;
    const auto leads_through = [&](Coord corner) {
      const Cell via = on_floor(grid_, grid_.cell(corner.x, corner.y), floor_of(grid_, from));
      return via != no_cell && is_step(from, via) && is_step(via, to);
    };
    return leads_through({a.x, b.y}) || leads_through({b.x, a.y});
  }
  void add_leg(std::span<const Cell> rest) {
    for (std::size_t count = 1; rest.size() > 1; ++count) {
      if (count < rest.size() && is_step(rest[count - 1], rest[count])) continue;
      if (count > 1) add_polyline(rest.first(count));
      rest = rest.subspan(std::exchange(count, 0));
    }
  }
  void add_polyline(std::span<const Cell> cells) {
    std::vector<Coord> line;
    line.reserve(cells.size());
    for (const Cell cell : cells) line.push_back(pixel(cell) - pixel(cells[0]));
    text_.add_object(route_, ++objects_, pixel(cells[0]), line);
  }

  // The middle of a cell.
  [[nodiscard]] Coord pixel(Cell cell) const {
    const Coord at = grid_.coord(cell);
    Coord quarters = pointy_ ? Coord{4 * at.x + 2 * (at.y & 1) + 2, 3 * at.y + 2}
                             : Coord{3 * at.x + 2, 4 * at.y + 2 * (at.x & 1) + 2};
    if (blocks_) {
      const CoordRange room = blocks_->layout().room(at);
      quarters = {2 * (room.low.x + room.high.x), 2 * (room.low.y + room.high.y)};
    }
    return {quarters.x * set_.tile_width / 4, quarters.y * set_.tile_height / 4};
  }

  const Maze<T>& maze_;
  const T& grid_;
  const TiledOptions& options_;
  const TileMap* blocks_; // null for a hexagonal map
  std::vector<Passage> gaps_ = outer_gaps(grid_, options_.tiles.gaps);
  bool pointy_;
  Coord size_;
  TileSet set_;
  TiledText text_;
  ObjectKind start_ = kind("start", true), exit_ = kind("exit", true);
  ObjectKind stairs_up_ = kind("stairs_up", true), stairs_down_ = kind("stairs_down", true);
  ObjectKind route_ = kind("route", false);
  std::int64_t objects_ = 0;
};

template <class Files, class T>
Result<Files> write_tiled_files(const Maze<T>& maze, const TiledOptions& options, bool xml) {
  if (const Validity valid = options.validate(); !valid) return valid.error();
  const T& grid = maze.topology();
  const bool hexagonal = is_hexagon(cell_form(grid));
  std::int64_t tiles = grid.index_count();
  if (!hexagonal) {
    const Result<TileLayout> layout = TileLayout::create(grid, options.tiles);
    if (!layout) return layout.error();
    tiles = layout->size().x * layout->size().y * floor_count(grid);
  }
  const Validity fits =
      first_error(validate_range("the tile count for Tiled", tiles, 1, max_tiled_tiles), [&] {
        return validate_range("the count of layers and objects for Tiled",
                              count_tiled_parts(maze, options, hexagonal), 1, max_tiled_parts);
      });
  if (!fits) return fits.error();
  if (hexagonal) return TiledWriter<T>{maze, options, nullptr, xml}.template write<Files>();
  const Result<TileMap> blocks = tile_map(maze, options.tiles);
  if (!blocks) return blocks.error();
  return TiledWriter<T>{maze, options, &*blocks, xml}.template write<Files>();
}

} // namespace detail

/// The Tiled map of a maze. It is an error if the options are bad, if there would be more than
/// `max_tiled_tiles` or 2^21 layers and objects, or if the cells are not hexagons and `tile_map`
/// refuses them.
template <Grid T>
  requires Planar<T>
Result<TiledMap> write_tiled(const Maze<T>& maze, const TiledOptions& options = {}) {
  return detail::write_tiled_files<TiledMap>(maze, options, false);
}

/// The same map as `write_tiled` gives, in Tiled's XML.
template <Grid T>
  requires Planar<T>
Result<TmxMap> write_tmx(const Maze<T>& maze, const TiledOptions& options = {}) {
  return detail::write_tiled_files<TmxMap>(maze, options, true);
}

} // namespace mazelib
