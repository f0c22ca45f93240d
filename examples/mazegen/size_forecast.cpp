#include "size_forecast.hpp"

#include "levels.hpp"
#include "render.hpp"

#include <mazelib/io/text_input.hpp>

#include <algorithm>

namespace mazegen {

using namespace mazelib;

void refuse_oversized(const Recipe& recipe, Format format) {
  const auto cells_of = [](const Recipe& some) -> std::int64_t {
    return AnyGrid{some.shape, some.width, some.height}.index_count() * some.floors;
  };
  constexpr std::int64_t most_bytes_a_cell = 64;
  if (format > Format::json || cells_of(recipe) * most_bytes_a_cell <= max_file_bytes) return;
  // With a mask, with rooms or on drawn rings, a cell of a small maze may take more than its share.
  if (recipe.mask || recipe.rooms.count > 0 ||
      (recipe.shape == GridShape::polar && format != Format::json))
    return;

  // Its sides stay even, as a wrap may need, and long enough that its border adds under 2%.
  constexpr std::int64_t floor_cells = 1 << 17;
  Recipe sample = recipe;
  sample.floors = 1;
  sample.symmetry = Symmetry::none; // these two may not suit its size
  sample.endpoints = {};
  while (cells_of(sample) > floor_cells) {
    std::int64_t& side = sample.width > sample.height ? sample.width : sample.height;
    side = side / 4 * 2;
  }
  sample.floors =
      (std::min)(recipe.floors, 4 * floor_cells / (std::max<std::int64_t>)(cells_of(sample), 32));
  if (!sample.validate()) return;

  const std::int64_t least = std::ssize(render({make_maze(sample)}, {.format = format})) *
                             cells_of(recipe) / cells_of(sample) * 98 / 100;
  refuse_length(least, "at least ");
}

} // namespace mazegen
