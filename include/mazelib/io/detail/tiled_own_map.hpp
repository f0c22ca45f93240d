// Reads a map that has the tile set of `write_tiled`. Walls come from the tiles alone, so an edit
// in Tiled is never lost: where it leaves the lattice of cells, each open tile becomes a cell.
#pragma once

#include <mazelib/io/detail/tiled_lattice.hpp>
#include <mazelib/io/detail/tiled_layers.hpp>
#include <mazelib/io/maze_file.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

// Empty if the map has no such property.
inline std::string_view property_of(const TiledNode& map, std::string_view name) {
  for (const TiledNode& property : map.children)
    if (property.list == "properties" && property["name"] == name) return property["value"];
  return {};
}

// The id of the first tile of our tile set, if the map has it. One that was moved to a file of its
// own is known by the map's properties.
inline std::optional<std::uint32_t> own_first_id(const TiledNode& map) {
  const bool hexagonal = map["orientation"] == "hexagonal";
  if (!hexagonal && map["orientation"] != "orthogonal") return std::nullopt;
  std::vector<const TiledNode*> sets;
  for (const TiledNode& set : map.children) {
    if (set.list != "tilesets") continue;
    if (hexagonal ? set["name"] == "maze" && set["tilecount"] == "64"
                  : !set.children.empty() && set.children.back().type() == "stairs_both")
      return whole_number<std::uint32_t>(set["firstgid"]);
    sets.push_back(&set);
  }
  if (sets.size() != 1 || (*sets[0])["source"].empty() || property_of(map, "maze_shape").empty())
    return std::nullopt;
  return whole_number<std::uint32_t>((*sets[0])["firstgid"]);
}

// The floor of a layer named such as "maze 2", where that is the `stem`; otherwise `no_cell`.
inline Cell floor_in_name(std::string_view name, std::string_view stem) {
  if (!name.starts_with(stem)) return no_cell;
  return whole_number<Cell>(trimmed(name.substr(stem.size()))).value_or(no_cell);
}

inline void set_ends(MazeFile& file, Cell start, std::vector<Cell> goals) {
  std::sort(goals.begin(), goals.end());
  goals.erase(std::unique(goals.begin(), goals.end()), goals.end());
  file.start = start;
  file.goals = std::move(goals);
}

inline void add_assumed(MazeFile& file, const std::string& phrase) {
  file.assumed = file.assumed.empty() ? phrase : phrase + ", " + file.assumed;
}

class OwnTiledMap {
public:
  // There is a layer for each floor, in order.
  OwnTiledMap(const TiledNode& map, Coord size, std::span<const TiledLayer> floors,
              std::vector<TiledMark> marks)
      : map_(map), floors_(floors), marks_(std::move(marks)),
        sheets_{size, static_cast<Cell>(floors.size())} {}

  Result<MazeFile> read(std::uint32_t first_id) {
    if (const Validity valid = first_error([&] { return take_tiles(first_id); },
                                           [&] { return find_floors_of_marks(); });
        !valid)
      return valid.error();
    return is_hexagonal() ? read_hexagons() : read_blocks();
  }

private:
  [[nodiscard]] bool is_hexagonal() const { return map_["orientation"] == "hexagonal"; }
  [[nodiscard]] bool is_pointy() const { return map_["staggeraxis"] != "x"; }
  // Version 1.0.0 wrote no properties.
  [[nodiscard]] bool states_grid() const { return !property_of(map_, "maze_shape").empty(); }

  // An erased block is floor, and an erased hexagon a hole.
  Validity take_tiles(std::uint32_t first_id) {
    const bool hexagonal = is_hexagonal(), pointy = is_pointy();
    std::uint8_t* byte = sheets_.bytes.data();
    for (const TiledLayer& layer : floors_)
      for (const std::uint32_t tile : layer.tiles) {
        const std::uint32_t id = tile & tiled_id_bits, own = id == 0 ? 0 : id - first_id;
        if (own >= (hexagonal ? 64 : 5))
          return Error{"the layer " + in_quotes(layer.name) + " has tile " + std::to_string(id) +
                       ", which is not of the maze's tile set" +
                       (hexagonal ? "" : ": give the numbers of the walls with --wall")};
        *byte++ = hexagonal ? shown_passages(own, tile, pointy) : static_cast<std::uint8_t>(own);
      }
    return {};
  }

  // One floor that is read alone has only its own marks.
  Validity find_floors_of_marks() {
    for (TiledMark& mark : marks_) mark.floor = floor_in_name(mark.layer, "objects");
    if (floors_.size() == 1) {
      const Cell own = floor_in_name(floors_[0].name, "maze");
      std::erase_if(marks_, [&](const TiledMark& mark) {
        return own != no_cell && mark.floor != no_cell && mark.floor != own;
      });
      for (TiledMark& mark : marks_) mark.floor = 0;
    }
    for (const TiledMark& mark : marks_)
      if (mark.floor >= floors_.size())
        return Error{"the layer " + in_quotes(mark.layer) + " marks a place, but on no floor: " +
                     "name it from \"objects 0\" to \"objects " +
                     std::to_string(floors_.size() - 1) + '"'};
    return {};
  }

  [[nodiscard]] Result<Wrap> wrap(GridShape shape, const Sheets& sides) const {
    if (!states_grid()) return wrap_of_sides(shape, sides);
    const std::string_view stated = property_of(map_, "wrap");
    return stated.empty() ? Wrap::none : parse_name<Wrap>(stated);
  }

  Result<MazeFile> read_hexagons() {
    if (map_["staggerindex"] != "odd")
      return Error{"the map's stagger index must be odd, as it was written"};
    const GridShape shape = is_pointy() ? GridShape::pointy_hex : GridShape::hex;
    const AnyGrid bare{shape, sheets_.size.x, sheets_.size.y};
    const Vec2 tile = bare.centre(0) * 2;
    const auto place_of = [&](const TiledMark& mark) {
      return bare.cell_at({mark.at.x * tile.x, mark.at.y * tile.y});
    };
    for (const TiledMark& mark : marks_)
      if (mark.role >= TiledMark::stairs_up && place_of(mark) != no_cell)
        sheets_.bytes[mark.floor * bare.index_count() + place_of(mark)] |=
            static_cast<std::uint8_t>(mark.role == TiledMark::stairs_up ? 64 : 128);
    Mask cells{bare.width(), bare.height(), false};
    sheets_.for_each([&](Coord at, Cell floor, std::size_t index) {
      if ((floors_[floor].tiles[sheets_.index(at, 0)] & tiled_id_bits) != 0)
        cells.set(at.x, at.y, true);
      else
        sheets_.bytes[index] = 0;
    });
    const Result<Wrap> seams = wrap(shape, sheets_);
    if (!seams) return seams.error();
    return marked(join_sides(shape, sheets_, std::move(cells), *seams), place_of);
  }

  Result<MazeFile> read_blocks() {
    drop_lone_stairs();
    Sheets sides{sheets_.size, sheets_.floors};
    sheets_.for_each([&](Coord /*at*/, Cell /*floor*/, std::size_t index) {
      if (const Tile tile{sheets_.bytes[index]}; tile != Tile::wall)
        sides.bytes[index] = static_cast<std::uint8_t>(15 | stair_bits(tile) << 4);
    });
    const Result<Wrap> seams = wrap(GridShape::rect, sides);
    if (!seams) return seams.error();
    const RectGrid tiles{sheets_.size.x, sheets_.size.y};

    if (std::optional<LaidMaze> laid = states_grid()
                                           ? maze_on_lattice(sheets_, stated_lattice(), *seams)
                                           : maze_on_any_lattice(sheets_, *seams)) {
      const AnyGrid grid = laid->maze.topology();
      return marked(std::move(laid->maze), [&](const TiledMark& mark) {
        const Coord at = laid->layout.coord_at(mark.tile());
        // The room of a cell that was pruned is solid.
        const CoordRange room = laid->layout.room(at);
        const bool in_room = mark.tile().x >= room.low.x && mark.tile().x < room.high.x &&
                             mark.tile().y >= room.low.y && mark.tile().y < room.high.y;
        return in_room || is_open(mark) ? grid.cell(at) : no_cell;
      });
    }
    Mask cells{sheets_.size.x, sheets_.size.y, false};
    sides.for_each([&](Coord at, Cell /*floor*/, std::size_t index) {
      if (sides.bytes[index] != 0) cells.set(at.x, at.y, true);
    });
    Result<MazeFile> file = marked(
        join_sides(GridShape::rect, sides, std::move(cells), *seams),
        [&](const TiledMark& mark) { return is_open(mark) ? tiles.cell(mark.tile()) : no_cell; });
    if (file)
      add_assumed(*file, "each open tile for a cell, since the walls are off the maze's grid");
    return file;
  }

  [[nodiscard]] bool is_open(const TiledMark& mark) const {
    return RectGrid{sheets_.size.x, sheets_.size.y}.cell(mark.tile()) != no_cell &&
           sheets_.is_open(mark.tile(), mark.floor);
  }

  // Stairs need both of their ends.
  void drop_lone_stairs() {
    sheets_.for_each([&](Coord at, Cell floor, std::size_t index) {
      unsigned stairs = stair_bits(Tile{sheets_.bytes[index]});
      if (stairs == 0) return;
      if (floor + 1 == sheets_.floors || (stair_bits(sheets_.tile(at, floor + 1)) & 2) == 0)
        stairs &= 2;
      if (floor == 0 || (stair_bits(sheets_.tile(at, floor - 1)) & 1) == 0) stairs &= 1;
      sheets_.bytes[index] = static_cast<std::uint8_t>(stairs == 0 ? 0 : stairs + 1);
    });
  }

  // A damaged property gives a lattice that the tiles do not fit.
  [[nodiscard]] TiledLattice stated_lattice() const {
    const auto number = [&](const char* name) {
      return whole_number<std::int64_t>(property_of(map_, name)).value_or(0);
    };
    const bool triangles = property_of(map_, "maze_shape") == name_of(GridShape::triangle);
    const Result<TiledTiles> runs = comma_numbers(property_of(map_, "maze_mask"));
    TileOptions options{.wall_width = number("wall_width"),
                        .corridor_width = number("corridor_width")};
    if (const Result<TiledTiles> ends = comma_numbers(property_of(map_, "maze_gaps"));
        ends && ends->size() == 2)
      options.gaps = Endpoints{ends->front(), ends->back()};
    return {triangles ? GridShape::triangle : GridShape::rect,
            {number("maze_width"), number("maze_height")},
            options,
            runs && !runs->empty() ? *runs : TiledTiles{no_cell}};
  }

  // `place_of(mark)` is an index on the ground floor.
  template <class PlaceOf>
  [[nodiscard]] Result<MazeFile> marked(Result<Maze<AnyGrid>> maze, PlaceOf place_of) const {
    if (!maze) return maze.error();
    MazeFile file{*std::move(maze)};
    const AnyGrid& grid = file.maze.topology();
    Cell start = no_cell;
    std::vector<Cell> goals;
    for (const TiledMark& mark : marks_) {
      if (mark.role >= TiledMark::stairs_up) continue;
      const Cell cell = on_floor(grid, place_of(mark), mark.floor);
      if (!is_cell(grid, cell)) return mark.misplaced();
      (mark.role == TiledMark::start ? start : goals.emplace_back()) = cell;
    }
    set_ends(file, start, std::move(goals));
    if (!states_grid() && grid.wrap() != Wrap::none)
      add_assumed(file, "the gaps that face each other across the map for a wrap");
    return file;
  }

  const TiledNode& map_;
  std::span<const TiledLayer> floors_;
  std::vector<TiledMark> marks_;
  Sheets sheets_;
};

} // namespace mazelib::detail
