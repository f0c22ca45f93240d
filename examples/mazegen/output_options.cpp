#include "output_options.hpp"

#include "files.hpp"

#include <mazelib/draw/picture.hpp>
#include <mazelib/draw/svg.hpp>
#include <mazelib/io/text_input.hpp>

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <initializer_list>

namespace mazegen {
namespace {

using namespace mazelib;

struct FormatFacts {
  std::string_view name;
  std::string_view extension;
  /// More cells than this cannot fit, whatever the other options are.
  std::int64_t max_cells;
  std::int64_t max_tiles = 0;
};

// In the order of `Format`.
constexpr FormatFacts formats[] = {{"text", "txt", max_file_bytes / 8},
                                   {"ascii", "", max_file_bytes / 8},
                                   {"json", "json", max_file_bytes / 2},
                                   {"edges", "edges", max_file_bytes / 2},
                                   {"stats", "", max_cells},
                                   {"recipe", "", max_cells},
                                   {"tiles", "", max_file_bytes / 4, max_file_bytes},
                                   {"csv", "csv", max_file_bytes / 8, max_file_bytes / 2},
                                   {"svg", "svg", max_svg_cells},
                                   {"png", "png", max_picture_pixels / 4},
                                   {"tiled", "tmj", max_file_bytes / 4, max_file_bytes / 4},
                                   {"tmx", "tmx", max_file_bytes / 4, max_file_bytes / 4},
                                   {"obj", "obj", max_mesh_cells}};

const FormatFacts& facts_of(Format format) { return formats[static_cast<int>(format)]; }

bool is_among(Format format, std::initializer_list<Format> some) {
  return std::find(some.begin(), some.end(), format) != some.end();
}

Format read_format(Arguments& arguments, const std::string& path) {
  std::vector<std::string_view> names;
  for (const FormatFacts& facts : formats) names.push_back(facts.name);
  if (const Given* given = arguments.take("format"))
    return static_cast<Format>(given->choice(names));
  const std::string name = file_name(path);
  const std::vector<std::string_view> parts = split(name, ".");
  const std::string extension = common::plain(parts.back());
  if (parts.size() == 1 || extension.empty()) return Format::text;
  for (std::size_t index = 0; index < names.size(); ++index)
    if (extension == formats[index].extension || extension == formats[index].name)
      return static_cast<Format>(index);
  throw Error{"no format is known for the extension of " + in_quotes(name) +
              ": use .txt, .json, .edges, .csv, .svg, .png, .tmj, .tmx or .obj, or give --format"};
}

void read_colours(const Given& given, Palette& palette) {
  const std::pair<std::string_view, Colour*> parts[] = {
      {"background", &palette.background}, {"floor", &palette.floor}, {"wall", &palette.wall},
      {"route", &palette.route},           {"start", &palette.start}, {"exit", &palette.exit},
      {"stairs", &palette.stairs}};
  const bool plain_floor = palette.floor == palette.background;
  const std::string plain = common::plain(given.text);
  for (const std::string_view setting : split(plain, ",")) {
    const std::vector<std::string_view> sides = split(setting, "=");
    const auto* const part =
        std::find_if(std::begin(parts), std::end(parts),
                     [&](const auto& each) { return each.first == common::plain(sides.front()); });
    const std::string digits{sides.back().substr(sides.back().starts_with('#') ? 1 : 0)};
    std::uint32_t hex = 0;
    const char* const end = digits.data() + digits.size();
    if (sides.size() != 2 || part == std::end(parts) || digits.size() != 6 ||
        std::from_chars(digits.data(), end, hex, 16).ptr != end)
      given.refuse("like wall=203040,route=ff8800, for background, floor, wall, route, start, "
                   "exit or stairs");
    *part->second = Colour::from_hex(hex);
  }
  if (plain_floor && plain.find("floor") == std::string::npos) palette.floor = palette.background;
}

void read_palette(Arguments& arguments, Palette& palette) {
  if (const Given* name = arguments.take("palette"))
    palette = name->choice({"print", "screen"}) == 0 ? Palette::print() : Palette::screen();
  if (const Given* colours = arguments.take("colours")) read_colours(*colours, palette);
}

void read_picture(Arguments& arguments, PictureOptions& picture) {
  if (const Given* size = arguments.take("cell-size")) picture.cell_size = size->number(2, 4096);
  if (const Given* wall = arguments.take("wall-width")) picture.wall_width = wall->number(1, 4095);
  if (const Given* title = arguments.take("title")) picture.title = title->text;
  picture.heat_map = arguments.take("heat-map") != nullptr;
  picture.validate().or_fail();
}

void read_tiles(Arguments& arguments, TileOptions& tiles) {
  if (const Given* wall = arguments.take("wall-tiles")) tiles.wall_width = wall->number(1, 1000);
  if (const Given* corridor = arguments.take("corridor-tiles"))
    tiles.corridor_width = corridor->number(1, 1000);
}

void read_length(Arguments& arguments, std::string_view name, double& length) {
  const Given* given = arguments.take(name);
  if (given == nullptr) return;
  char* end = nullptr;
  length = std::strtod(given->text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(length) || length <= 0) given->refuse("above 0, such as 0.5");
}

} // namespace

std::string read_output_path(Arguments& arguments) {
  const Given* const path = arguments.take("output");
  if (path != nullptr && path->text.empty())
    path->refuse("a file's name, or - for standard output");
  return path != nullptr ? path->text : "-";
}

Output read_output(Arguments& arguments, bool several) {
  using enum Format;
  Output output;
  output.path = read_output_path(arguments);
  const Format format = output.format = read_format(arguments, output.path);
  if (is_among(format, {text, ascii, svg, png, obj, tiles, csv, tiled, tmx}))
    output.gaps = arguments.take("gaps") != nullptr;
  if (is_among(format, {svg, png})) read_picture(arguments, output.picture);
  if (is_among(format, {svg, png, tiled, tmx})) read_palette(arguments, output.picture.palette);
  if (is_among(format, {tiles, csv, tiled, tmx})) read_tiles(arguments, output.tiles);
  output.tiles.open_seams = is_tiled_map(format); // whose map says that it wraps
  if (const Given* size = is_tiled_map(format) ? arguments.take("tile-size") : nullptr)
    output.tile_size = size->number(4, 512);
  if (format == obj) {
    read_length(arguments, "wall-height", output.mesh.wall_height);
    read_length(arguments, "wall-thickness", output.mesh.wall_thickness);
    output.mesh.validate().or_fail();
  }

  if (format == png && output.path == "-" && is_terminal(1))
    throw Error{"a PNG would garble the terminal: give -o FILE"};
  if (several && output.path.find("{seed}") == std::string::npos &&
      !(output.path == "-" && is_among(format, {text, ascii, tiles, stats, recipe})))
    throw Error{"--seeds makes several mazes, so -o must have {seed} in it, as in maze-{seed}.svg"};
  return output;
}

void refuse_unfit(const Output& output, const AnyGrid& grid, bool to_weave) {
  const FormatFacts& facts = facts_of(output.format);
  const std::string name{facts.name};
  if ((to_weave || is_woven(grid)) &&
      !is_among(output.format, {Format::svg, Format::png, Format::json, Format::edges,
                                Format::stats, Format::recipe}))
    throw Error{"the format " + name +
                " cannot hold the crossings of a weave: use svg, png or json, as in -o maze.svg"};
  const auto refuse_above = [&](std::int64_t most, std::int64_t count, const std::string& unit) {
    if (count > most)
      throw Error{"a maze of " + std::to_string(count) + " " + unit +
                  " is too large for the format " + name + ", which holds at most " +
                  std::to_string(most)};
  };
  refuse_above(facts.max_cells, grid.index_count(), "cells");
  const bool tiled = is_tiled_map(output.format);
  if (!tiled && !is_among(output.format, {Format::tiles, Format::csv})) return;
  if (!tiled && grid.wrap() != Wrap::none)
    throw Error{"the format " + name + " cannot hold a wrap: use json, text or tiled"};
  if (tiled && is_hexagon(cell_form(grid))) {
    if (output.tiles.wall_width > 1 || output.tiles.corridor_width > 1)
      throw Error{"--wall-tiles and --corridor-tiles have no meaning in a hexagonal Tiled map"};
    return;
  }
  const Coord size = TileLayout::create(grid, output.tiles)->size();
  refuse_above(facts.max_tiles, size.x * size.y * grid.floor_count(), "tiles");
}

} // namespace mazegen
