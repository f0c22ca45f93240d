// Where a level is played: a maze with rooms, and the cells of the ship and the bases.
#pragma once

#include "../maze_rules.hpp"

#include <mazelib/navigate/flow_field.hpp>

#include <algorithm>

namespace game::shooter {

struct Arena {
  Maze<AnyGrid> maze;
  Cell start = no_cell;
  std::vector<Cell> bases;
};

// The cell farthest from all of these: in a room, if one is left.
inline Cell remotest(const Maze<AnyGrid>& maze, const std::vector<Cell>& taken) {
  const FlowField field{maze, taken};
  Cell found = field.cells().back();
  for (const Cell cell : field.cells())
    if (field.distance(cell) > 3 && arcade::is_mid_room(maze, cell)) found = cell;
  return found;
}

// From level 1 to 12 it grows and gains bases. Of every four, two have squares, one hexagons and
// one rings.
inline Arena make_arena(int level, Seed seed) {
  constexpr GridShape shapes[] = {GridShape::rect, GridShape::rect, GridShape::hex,
                                  GridShape::polar};
  const GridShape shape = shapes[(level - 1) % 4];
  const bool rings = shape == GridShape::polar;
  const int growth = std::min(level, 12), bases = 2 + growth / 2;
  Level built = build_level({.shape = shape,
                             .width = rings ? 1 : 14 + growth,
                             .height = rings ? 7 + growth / 2 : 10 + growth,
                             .seed = seed,
                             .rooms = {.count = bases + 2, .max_size = 4, .doors = 3},
                             .braid = 1000,
                             .loops = 100});

  std::vector<Cell> places{remotest(built.maze, {built.ends.start})};
  for (int base = 0; base < bases; ++base) places.push_back(remotest(built.maze, places));
  return {std::move(built.maze), places.front(), {places.begin() + 1, places.end()}};
}

} // namespace game::shooter
