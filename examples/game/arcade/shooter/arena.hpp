// Where a level is played: a maze with rooms, and the cells of the ship and the bases.
#pragma once

#include "../../levels.hpp"

namespace game::shooter {

struct Arena {
  Maze<AnyGrid> maze;
  Cell start = no_cell;
  std::vector<Cell> bases;
};

// From level 1 to 12 it grows and gains bases. Of every four, two have squares, one hexagons and
// one rings.
Arena make_arena(int level, Seed seed);

} // namespace game::shooter
