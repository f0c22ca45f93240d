// A whole maze on a page, with a title and its floors side by side: the options that SVG and the
// raster picture have in common.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/error.hpp>
#include <mazelib/core/kept_span.hpp>
#include <mazelib/draw/colour.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace mazelib {

/// What a picture of a whole maze shows, and how. Whatever is not a cell is left out.
struct PictureOptions {
  /// Marked with a disc and a star.
  std::optional<Endpoints> ends{};
  /// Further cells to mark with a star.
  KeptSpan<Cell> goals{};
  /// Cells to join with a line.
  KeptSpan<Cell> route{};
  /// Opens the outer wall at each of `ends` that lies on it.
  bool gaps = false;
  /// Colours the floor by its distance from the start, or without `ends` from the first cell.
  bool heat_map = false;
  /// A cell's breadth in pixels. Without it: 24, or as little as 4 to keep a raster picture small.
  std::optional<std::int64_t> cell_size{};
  /// In pixels, and less than the cell size. Without it: an eighth of a cell.
  std::optional<std::int64_t> wall_width{};
  Palette palette = Palette::print();
  /// One line of UTF-8 above the maze, of at most 1000 bytes.
  std::string title{};
  /// The number in the lowest floor's label: 1 for a game that counts floors from 1.
  std::int32_t first_floor = 0;

  /// The cell size that is used where none is given and the picture is not large.
  static constexpr std::int64_t usual_cell_size = 24;

  /// An error for a cell size, wall width or title that is out of range.
  Validity validate() const {
    const std::int64_t cell = cell_size.value_or(usual_cell_size);
    return detail::first_error(
        validate_range("the cell size", cell, 2, 4096),
        validate_range("the wall width", wall_width.value_or(1), 1, cell > 1 ? cell - 1 : 1),
        validate_range("the title's length in bytes", static_cast<std::int64_t>(title.size()), 0,
                       1000));
  }
};

} // namespace mazelib
