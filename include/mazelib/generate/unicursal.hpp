// Labyrinths: one path through every cell. It runs round the outline of a maze of half the size,
// the *plan*. Linear time; each carving allocates the plan, a quarter of a byte a cell.
//
//   o---o        o-o-o-o      Each cell and each passage of the plan is a square between four
//   |            |     |      cells. Toggling the four sides of every such square leaves their
//   o            o o-o-o      outline, a loop through all cells, which is then cut at the outer
//                | |          wall. An odd side gives the last squares one more each.
#pragma once

#include <mazelib/generate/depth_first.hpp>
#include <mazelib/generate/detail/layout.hpp>
#include <mazelib/generate/detail/row.hpp>

#include <cstdint>

namespace mazelib {
namespace detail {

// Gives blank masks the passages of squares. `carve(plan)` gets a maze with every wall standing.
template <class Carve>
void lay_path(std::uint8_t* masks, Cell width, Cell height, Carve carve) {
  constexpr std::uint8_t east = 1, north = 2, west = 4, south = 8;
  const auto across = [=](Cell cell) { masks[cell] ^= east, masks[cell + 1] ^= west; };
  const auto down = [=](Cell cell) { masks[cell] ^= south, masks[cell + width] ^= north; };
  const auto square = [=](Cell cell, bool toggled) {
    masks[cell] ^= toggled ? east | south : 0;
    masks[cell + 1] ^= toggled ? west | south : 0;
    masks[cell + width] ^= toggled ? east | north : 0;
    masks[cell + width + 1] ^= toggled ? west | north : 0;
  };
  const Cell last = width * height - 1;
  if (width == 1 || height == 1) {
    for (Cell cell = 0; cell < last; ++cell) width == 1 ? down(cell) : across(cell);
    return;
  }
  Maze plan{RectGrid{width / 2, height / 2}};
  carve(plan);
  const std::uint8_t* ways = mask_bytes(plan);
  for (Cell y = 0; y + 1 < height; y += 2)
    for (Cell x = 0; x + 1 < width; x += 2, ++ways) {
      const Cell cell = y * width + x;
      square(cell, true);
      if (x + 2 < width) square(cell + 1, x + 3 == width || (*ways & east) != 0);
      if (y + 2 < height) square(cell + width, y + 3 == height || (*ways & south) != 0);
    }
  if (width % 2 == 0 || height % 2 == 0) return across((width - 1) / 4 * 2);
  down(last - width); // no loop has an odd number of cells, so it has left out the last
  down(last - 2 * width);
}

// Hexagons have the neighbours that squares with their coordinates have, in other directions.
template <class = void>
void square_to_hexagon_ways(std::uint8_t* masks, Cell width, Cell height, bool pointy) {
  // By the way up, by whether the column or row is shifted, and by the square's direction
  constexpr std::uint8_t ways[2][2][4] = {{{5, 1, 3, 4}, {0, 1, 2, 4}},
                                          {{0, 1, 3, 5}, {0, 2, 3, 4}}};
  std::uint8_t changed[2][16]{};
  for (const unsigned shifted : {0U, 1U})
    for (std::uint8_t mask = 0; mask < 16; ++mask)
      for (const Direction way : DirectionSet{mask})
        changed[shifted][mask] |= bit_of(to_direction(ways[pointy][shifted][way]));
  for (Cell y = 0; y < height; ++y)
    for (Cell x = 0; x < width; ++x, ++masks) *masks = changed[(pointy ? y : x) % 2][*masks];
}

template <Grid T, class Carve>
void carve_path(Maze<T>& maze, Carve carve) {
  const T& grid = maze.topology();
  const auto width = static_cast<Cell>(grid.width()), height = static_cast<Cell>(grid.height());
  lay_path(mask_bytes(maze), width, height, carve);
  if (grid.direction_count() == 6)
    square_to_hexagon_ways(mask_bytes(maze), width, height, !is_tilted(grid));
}

} // namespace detail

/// One path through every cell of bare squares or hexagons, with both ends on the outer wall. It
/// winds as the corridors of another algorithm do: `Unicursal{Kruskal{}}`.
template <Algorithm<RectGrid> A = DepthFirst>
struct Unicursal {
  /// What carves the maze that the path runs round.
  A algorithm{};

  /// That algorithm's error.
  Validity validate() const { return mazelib::validate(algorithm); }

  template <detail::BareGrid T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    NoObserver nobody;
    detail::carve_path(maze, [&](auto& plan) { algorithm.carve(plan, random, workspace, nobody); });
    if constexpr (detail::observed<O>)
      for_each_passage(maze, [&](Passage passage, Cell /*other*/) { observer(passage); });
  }
};

template <class A>
Unicursal(A) -> Unicursal<A>;

} // namespace mazelib
