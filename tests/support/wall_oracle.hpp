// Every wall near a maze as a plain list of straight pieces, to test sight and collision against.
#pragma once

#include "support/sample_mazes.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace support {

struct Piece {
  Vec2 from;
  Vec2 to;
  Coord whole_from;
  Coord whole_to;
};

struct Copy {
  Vec2 offset;
  Coord whole;
};

// The maze itself, and on a wrap its copies up to `rounds` away.
inline std::vector<Copy> copies_of(const AnyGrid& grid, int rounds) {
  const int across = wraps_x(grid.wrap()) ? rounds : 0;
  const int down = wraps_y(grid.wrap()) ? rounds : 0;
  if (across + down == 0) return {{}};
  const AnyGrid larger{grid.shape(), 2 * grid.width(), 2 * grid.height()};
  const Cell next = larger.cell(grid.width(), grid.height());
  const Vec2 offset = larger.centre(next) - larger.centre(0);
  const Coord whole = larger.lattice_centre(next) - larger.lattice_centre(0);
  std::vector<Copy> copies;
  for (int y = -down; y <= down; ++y)
    for (int x = -across; x <= across; ++x)
      copies.push_back({{x * offset.x, y * offset.y}, {x * whole.x, y * whole.y}});
  return copies;
}

// Arcs are cut into pieces that stray by less than 0.0005.
inline std::vector<Piece> pieces_of(const Maze<AnyGrid>& maze, Cell floor, int rounds) {
  const AnyGrid& grid = maze.topology();
  const std::vector<Copy> copies = copies_of(grid, rounds);
  std::vector<Piece> pieces;
  for_each_cell(grid, [&](Cell cell) {
    if (floor_of(grid, cell) != floor) return;
    for (const Side& side : grid.sides(cell)) {
      if (maze.is_open(cell, side.direction) || grid.neighbour(cell, side.direction) < cell)
        continue;
      const Vec2 from = grid.corner(side.from);
      for (const Copy& copy : copies)
        if (side.bend == 0)
          pieces.push_back({from + copy.offset, grid.corner(side.to) + copy.offset,
                            grid.lattice_corner(side.from) + copy.whole,
                            grid.lattice_corner(side.to) + copy.whole});
      const Vec2 middle = grid.bounds().centre();
      const int count = static_cast<int>(std::abs(side.bend) * 40);
      const auto at = [&](int piece) {
        const double start = std::atan2(middle.y - from.y, from.x - middle.x);
        return middle + unit_vector(start + side.bend * piece / count) * length(from - middle);
      };
      for (int piece = 0; piece < count; ++piece)
        pieces.push_back({at(piece), at(piece + 1), {}, {}});
    }
  });
  return pieces;
}

inline double distance_to(Vec2 point, Vec2 from, Vec2 to) {
  const double part = dot(point - from, to - from) / dot(to - from, to - from);
  return length(between(from, to, std::clamp(part, 0.0, 1.0)) - point);
}

inline double clearance(const std::vector<Piece>& pieces, Vec2 point) {
  double least = 1e9;
  for (const Piece& piece : pieces)
    least = std::min(least, distance_to(point, piece.from, piece.to));
  return least;
}

// How far a ray goes until it comes within a hair of a piece; 1e9 if it never does.
inline double first_touch(const std::vector<Piece>& pieces, Vec2 from, Vec2 way) {
  double least = 1e9;
  for (const Piece& piece : pieces) {
    const double one = cross(way, piece.from - from);
    const double other = cross(way, piece.to - from);
    const auto touch = [&](Vec2 point) {
      if (dot(point - from, way) > 0) least = std::min(least, dot(point - from, way));
    };
    if (std::abs(one) < 1e-9) touch(piece.from);
    if (std::abs(other) < 1e-9) touch(piece.to);
    if (one * other < 0) touch(between(piece.from, piece.to, one / (one - other)));
  }
  return least;
}

// A number from -1 to 1.
inline double signed_unit(Random& random) { return random.below(2'000'001) / 1e6 - 1; }

} // namespace support
