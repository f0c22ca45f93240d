// From the options to where a maze goes, and in what form.
#pragma once

#include "arguments.hpp"

#include <mazelib/draw/page.hpp>
#include <mazelib/geometry/mesh.hpp>
#include <mazelib/geometry/tile_layout.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace mazegen {

enum class Format {
  text,
  ascii,
  json,
  edges,
  stats,
  recipe,
  tiles,
  csv,
  svg,
  png,
  tiled,
  tmx,
  obj
};

constexpr bool is_tiled_map(Format format) {
  return format == Format::tiled || format == Format::tmx;
}

/// Whether a format has a place for the start, the goals and a route.
constexpr bool shows_places(Format format) {
  return format != Format::edges && format != Format::recipe && format != Format::obj;
}

/// Whether a format can show a map with one character or one square for each tile.
constexpr bool draws_tiles(Format format) {
  return format <= Format::ascii || (format >= Format::tiles && format <= Format::png);
}

struct Output {
  Format format = Format::text;
  /// It may have "{seed}" in it, as may the picture's title.
  std::string path = "-";
  bool gaps = false;
  mazelib::PictureOptions picture{};
  mazelib::TileOptions tiles{};
  std::optional<std::int64_t> tile_size{};
  mazelib::MeshOptions mesh{};
};

/// The name after -o, or "-".
std::string read_output_path(Arguments& arguments);

/// `several` says that more than one maze will be written.
Output read_output(Arguments& arguments, bool several);

/// Throws if a grid cannot be written in this way.
void refuse_unfit(const Output& output, const mazelib::AnyGrid& grid, bool to_weave = false);

} // namespace mazegen
