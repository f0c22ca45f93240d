// Collects the start and the goals that a text file marks.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/io/detail/drawing.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace mazelib::detail {

inline std::string coord_text(Coord at) {
  return std::to_string(at.x) + "," + std::to_string(at.y);
}

class MarkedCells {
public:
  Cell start = no_cell;
  std::vector<Cell> goals;

  // Takes a start or a goal. Cells must come in rising order; `column` counts from 0.
  Validity add(Glyph glyph, Cell cell, Coord at, std::int64_t line, std::size_t column) {
    if (glyph == Glyph::goal) {
      if (goals.empty() || goals.back() != cell) goals.push_back(cell);
      return {};
    }
    const std::string place = coord_text(at) + " (line " + std::to_string(line) + ", column " +
                              std::to_string(column + 1) + ")";
    if (start != no_cell)
      return Error{"there are two starts: one at " + start_place_ + " and one at " + place, line};
    start = cell;
    start_place_ = place;
    return {};
  }

private:
  std::string start_place_;
};

} // namespace mazelib::detail
