// Measures, in integers, what makes a carver slow on some grids. Every other carver and pass takes
// time in proportion to the cells, whatever their shape.
//
// A random walk crosses an island in about `cells * length / breadth` moves (its commute time), so
// 100000x2 takes 50000 times as long as a square of as many cells. Hunt-and-kill scans all the
// indices that an island spans, once for each island.
#pragma once

#include <mazelib/recipe/any_grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace mazelib::detail {

// The moves that cross a grid with no mask. Floors are a third side, and a ring or a wrap halves
// the way.
inline std::int64_t crossing_moves(const AnyGrid& grid) {
  const bool round_x =
      grid.shape() == GridShape::polar || grid.wrap() == Wrap::x || grid.wrap() == Wrap::xy;
  const bool round_y = grid.wrap() == Wrap::y || grid.wrap() == Wrap::xy;
  // The breadth is `cells / length`, so the cells cancel.
  const auto along = [](std::int64_t length, bool round) { return length * length >> round; };
  return (std::max)({along(grid.width(), round_x), along(grid.height(), round_y),
                     along(grid.floor_count(), false)});
}

struct IslandSurvey {
  std::int64_t crossing_moves = 0;
  std::int64_t indices_spanned = 0;
};

// Cuts each island into bands, by the distance from its first cell. A band adds `length / breadth`
// of the narrowest piece that leads through it, so winding and forked masks count as long:
//
//   a a b b c c      With bands 2 deep, a is 3 cells, b is two pieces of 2, and c likewise:
//   a . . . . .      2 / 1.5 + 2 / 1 + 2 / 1.
//   b b c c . .
//
// Linear time, and up to 12 bytes a cell.
inline IslandSurvey survey_islands(const AnyGrid& grid) {
  constexpr Cell band = 32, unseen = no_cell, counted = no_cell - 1;
  std::vector<Cell> distance(grid.index_count(), unseen);
  const auto flood = [&](Cell first, std::vector<Cell>& cells, auto enter) {
    cells.assign(1, first);
    for (std::size_t head = 0; head < cells.size(); ++head)
      for (const Direction way : directions(grid))
        if (const Cell next = grid.neighbour(cells[head], way);
            next != no_cell && enter(cells[head], next))
          cells.push_back(next);
  };
  IslandSurvey survey;
  std::vector<Cell> island, piece;
  std::vector<std::size_t> narrowest;
  for (Cell root = 0; root < grid.index_count(); ++root) {
    if (distance[root] != unseen || !grid.contains(root)) continue;
    distance[root] = 0;
    flood(root, island, [&](Cell from, Cell to) {
      return distance[to] == unseen && (distance[to] = distance[from] + 1) > 0;
    });
    survey.indices_spanned += *std::max_element(island.begin(), island.end()) - root;
    narrowest.assign((distance[island.back()] + 1) / band, island.size());
    for (const Cell first : island) {
      const Cell own = distance[first] / band;
      if (own >= narrowest.size()) continue;
      bool leads_through = false;
      distance[first] = counted;
      flood(first, piece, [&](Cell /*from*/, Cell to) {
        if (distance[to] / band != own) return false;
        leads_through = leads_through || distance[to] % band == band - 1;
        distance[to] = counted;
        return true;
      });
      if (leads_through) narrowest[own] = (std::min)(narrowest[own], piece.size());
    }
    for (const std::size_t cells : narrowest)
      survey.crossing_moves +=
          std::ssize(island) * std::int64_t{band} * band / static_cast<std::int64_t>(cells);
  }
  return survey;
}

} // namespace mazelib::detail
