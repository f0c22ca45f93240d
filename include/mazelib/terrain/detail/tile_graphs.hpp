// A terrain as A* sees it, for the searches that jump points cannot do.
#pragma once

#include <mazelib/navigate/detail/a_star.hpp>
#include <mazelib/navigate/detail/closest.hpp>
#include <mazelib/terrain/detail/quest.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// A node for each tile.
template <CostFunction F>
struct TileGraph : MazeGraph<EightWayGrid, F> {
  static constexpr Cell nodes_a_tile = 1;

  using MazeGraph<EightWayGrid, F>::MazeGraph;

  [[nodiscard]] Cell retrace(Cell tile, Direction way_back) const {
    return this->topology.step(tile, way_back);
  }
};

// Where turning costs, the cheapest way on depends on the way in, so there is a node for each tile
// and heading. A node's heading leads back to the tile before, and its `back` is the heading there.
template <CostFunction F>
struct HeadingGraph {
  static constexpr Cell nodes_a_tile = 8;

  TileGraph<F> tiles;
  std::uint32_t turn_price;
  const AStar& search;

  MAZELIB_INLINE static Direction back(Cell node) { return to_direction(node % 8); }
  [[nodiscard]] MAZELIB_INLINE DirectionSet ways_on(Cell node, Direction /*way_back*/) const {
    return tiles.ways_on(node / 8, EightWayGrid::opposite(back(node)));
  }
  // Every turn costs the same, so only a tile's cheapest heading need turn. Another is of use only
  // for going straight on, and only if it costs less than turning from that one would.
  [[nodiscard]] MAZELIB_INLINE DirectionSet worth_trying(Cell node) const {
    std::uint64_t cheapest = UINT64_MAX;
    for (Cell heading = 0; heading < 8; ++heading)
      cheapest = (std::min)(cheapest, search.cost(node / 8 * 8 + heading));
    const std::uint64_t extra = search.cost(node) - cheapest;
    if (extra == 0) return DirectionSet::all(8);
    return extra < turn_price ? DirectionSet{bit_of(back(node))} : DirectionSet{};
  }
  [[nodiscard]] MAZELIB_INLINE Landing arrive(Cell node, Direction way) const {
    const Landing tile = tiles.arrive(node / 8, way);
    return {8 * tile.node + way, back(node), tile.onward, tile.forks};
  }
  [[nodiscard]] MAZELIB_INLINE std::uint32_t price(Cell node, Direction way, Cell next) const {
    const std::uint32_t straight = tiles.price(node / 8, way, next / 8);
    if (straight == 0 || way == back(node)) return straight;
    return straight + (std::min)(turn_price, ~straight);
  }
  [[nodiscard]] Cell retrace(Cell node, Direction way_back) const {
    return 8 * tiles.retrace(node / 8, EightWayGrid::opposite(back(node))) + way_back;
  }
};

// The `Purpose` of a quest. Its estimate is scaled by the cost of the cheapest open tile. Keys are
// coarse, so that the queue can keep most in a bucket of their own; the search then goes on until
// no node could beat its best route.
template <Cell NodesATile>
struct OnQuest {
  // Any detour or dearer tile adds over 2^9 to a bound. Were keys coarser than that, a search would
  // stray within one key, and expand the same tiles many times.
  static constexpr unsigned grain = 9;

  OnQuest(const Terrain& level, const Quest& sought, Closest& end)
      : grid(level.grid()), quest(sought), least_cost(TerrainParts::census(level).least()),
        best(end) {}

  [[nodiscard]] MAZELIB_INLINE std::uint64_t bound(Cell node, std::uint64_t cost) const {
    return cost + least_cost * quest.estimate(grid.coord(node / NodesATile));
  }
  [[nodiscard]] MAZELIB_INLINE std::uint64_t key(Cell node, std::uint64_t cost) const {
    return bound(node, cost) >> grain;
  }
  MAZELIB_INLINE bool labelled(Cell node, std::uint64_t cost) {
    const Coord at = grid.coord(node / NodesATile);
    if (quest.settles() || at == quest.goal()) best.offer(quest.gap(at), cost, node);
    return false;
  }
  [[nodiscard]] MAZELIB_INLINE Verdict verdict(Cell node, std::uint64_t cost) const {
    if (best.gap > quest.least_gap() || bound(node, cost) < best.cost) return Verdict::expand;
    return key(node, cost) << grain < best.cost ? Verdict::pass_over : Verdict::stop;
  }

  EightWayGrid grid;
  Quest quest;
  std::uint64_t least_cost;
  Closest& best;
};

} // namespace mazelib::detail
