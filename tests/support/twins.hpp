// Symmetry worked out from where cells are drawn, to check the library's against.
#pragma once

#include <mazelib/generate/mirror.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace support {

using namespace mazelib;

inline constexpr Symmetry all_symmetries[] = {Symmetry::mirror_x, Symmetry::mirror_y,
                                              Symmetry::mirror_xy, Symmetry::turn};

struct DrawnFlip {
  Vec2 scale;
  std::vector<Cell> cells;

  [[nodiscard]] Vec2 of(Vec2 vector) const { return {vector.x * scale.x, vector.y * scale.y}; }
  [[nodiscard]] Passage of(const AnyGrid& grid, Passage passage) const {
    const Cell twin = cells[passage.cell];
    const Vec2 wanted = of(heading(grid, passage.cell, passage.direction));
    for (const Direction way : directions(grid))
      if (!grid.is_stairs(way) && grid.neighbour(twin, way) != no_cell &&
          length(heading(grid, twin, way) - wanted) < 1e-6)
        return {twin, way};
    return {twin, passage.direction}; // stairs
  }
};

// In the order of a mirror's twins; nothing if a cell has none.
inline std::optional<std::vector<DrawnFlip>> drawn_flips(const AnyGrid& grid, Symmetry symmetry) {
  Box box{{1e9, 1e9}, {-1e9, -1e9}};
  for_each_cell(grid, [&](Cell cell) {
    const Vec2 at = grid.centre(cell);
    box = {{(std::min)(box.low.x, at.x), (std::min)(box.low.y, at.y)},
           {(std::max)(box.high.x, at.x), (std::max)(box.high.y, at.y)}};
  });
  const Vec2 middle = grid.shape() == GridShape::polar ? grid.bounds().centre() : box.centre();
  std::vector<DrawnFlip> flips;
  if (symmetry >= Symmetry::mirror_xy) flips.push_back({{-1, -1}, {}});
  if (symmetry == Symmetry::mirror_x || symmetry == Symmetry::mirror_xy)
    flips.push_back({{-1, 1}, {}});
  if (symmetry == Symmetry::mirror_y || symmetry == Symmetry::mirror_xy)
    flips.push_back({{1, -1}, {}});
  for (DrawnFlip& flip : flips)
    for (Cell cell = 0; cell < grid.index_count(); ++cell) {
      const Vec2 point = middle + flip.of(grid.centre(cell) - middle);
      const Cell twin = on_floor(grid, grid.cell_at(point), floor_of(grid, cell));
      if (grid.contains(cell) && (twin == no_cell || length(grid.centre(twin) - point) > 1e-6))
        return std::nullopt;
      flip.cells.push_back(twin);
    }
  return flips;
}

inline bool is_symmetric(const Maze<AnyGrid>& maze, Symmetry symmetry) {
  bool same = true;
  const std::vector<DrawnFlip> flips = drawn_flips(maze.topology(), symmetry).value();
  for (const DrawnFlip& flip : flips)
    for_each_passage(maze, [&](Passage passage, Cell /*other*/) {
      const Passage twin = flip.of(maze.topology(), passage);
      same = same && maze.is_open(twin.cell, twin.direction);
    });
  return same;
}

} // namespace support
