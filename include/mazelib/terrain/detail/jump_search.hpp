// Jump point search (Harabor and Grastien, 2014), for ground that costs the same everywhere. Of the
// many equally short routes it tries only those that slant first and then go straight:
//
//     . . . . # . .
//     . . * - - J .     From the node N it sweeps along a diagonal, and from each tile * of that
//     . * - - - - #     it leaps both straight ways. Only a leap that ends on a jump point J makes
//     N - - - - - #     a node. With four moves, the sweeps go east and west instead.
//
// Nodes come out in order only to within a tile's length, which makes the queue cheap. A tile may
// so be reached again by a shorter way, and the search goes on until no node could beat its best
// route.
#pragma once

#include <mazelib/navigate/detail/closest.hpp>
#include <mazelib/terrain/detail/bucket_ring.hpp>
#include <mazelib/terrain/detail/quest.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

class JumpSearch {
public:
  // `moves` are those that the unit has on its first tile.
  void start(const Terrain& level, Coord from, unsigned moves, const Quest& quest) {
    // Lowering the base puts all the labels of earlier searches above any of this one's.
    constexpr std::uint64_t longest_route = std::uint64_t{1} << 40;
    if (labels_.size() < level.grid().index_count() || base_ < 2 * longest_route) {
      base_ = ~std::uint64_t{0};
      labels_.assign(level.grid().index_count(), base_);
    }
    base_ -= longest_route;
    quest_ = quest;
    sweeps_slant_ = level.options().moves == Moves::eight;
    end_ = from;
    best_ = {};
    if (quest.settles() || from == quest.goal()) best_.offer(quest.gap(from), 0, 1);

    const std::uint64_t bound = quest.estimate(from);
    queue_ = BucketRing{bound / key_width};
    labels_[level.cell(from)] = base_;
    count_ = 0;
    make_room(2)[1] = {0, bound, level.cell(from), 0, queue_.push(1, bound / key_width), moves};
    count_ = 2;
  }

  // Expands nodes, taking each from the budget. True once the search is over.
  template <class Jumps>
  bool advance(const EightWayGrid& grid, const Jumps& jumps, std::int64_t& budget) {
    return quest_.settles() ? Expander<Jumps, true>{*this, grid, jumps}.run(budget)
                            : Expander<Jumps, false>{*this, grid, jumps}.run(budget);
  }

  [[nodiscard]] bool found() const { return best_.node != no_cell; }
  [[nodiscard]] std::uint64_t length() const { return best_.cost; }

  // Calls `visit(tile)` wherever the route may turn, from its end back to its start.
  template <class Visit>
  void trace(const EightWayGrid& grid, Visit&& visit) const {
    Coord last = end_;
    visit(last);
    for (std::uint32_t number = best_.node; number != 0; number = nodes_[number].parent) {
      const Coord at = grid.coord(nodes_[number].tile);
      const Coord apart = last - at;
      const std::int64_t slant = (std::min)(abs(apart.x), abs(apart.y));
      if (slant > 0)
        visit(sweeps_slant_ ? at + Coord{apart.x < 0 ? -slant : slant, apart.y < 0 ? -slant : slant}
                            : Coord{last.x, at.y});
      visit(last = at);
    }
  }

private:
  static constexpr std::uint64_t key_width = 1024;
  // These two bound the work of a node.
  static constexpr std::int64_t longest_corridor = 32; // in bends
  static constexpr std::uint64_t lap = 64;             // in steps of a sweep

  struct Node {
    std::uint64_t length; // from the start
    std::uint64_t bound;  // on the length of a route through it
    Cell tile;
    std::uint32_t parent;
    std::uint32_t link;
    unsigned ways; // those worth trying from here
  };

  Node* make_room(std::size_t more) {
    return count_ + more < nodes_.size() ? nodes_.data()
                                         : nodes_.at_least(2 * (count_ + more), count_);
  }

  // The working set, as a local value so that it can stay in registers. One that `Settles` for the
  // nearest tile looks along every run, and otherwise only along those in line with the goal.
  template <class Jumps, bool Settles>
  struct Expander {
    JumpSearch& search;
    const EightWayGrid grid;
    const Jumps jumps;
    const Quest quest = search.quest_;
    const std::uint64_t base = search.base_;
    std::uint64_t* const labels = search.labels_.data();
    Node* nodes = search.nodes_.data();
    std::uint32_t count = search.count_;
    std::uint32_t parent = 0;
    const unsigned sweeps = search.sweeps_slant_ ? 0xAA : 0x11;

    bool run(std::int64_t& budget) {
      constexpr std::size_t most_successors = 4 * (4 * lap + longest_corridor + 2);
      BucketRing& queue = search.queue_;
      std::int64_t left = budget;
      bool over = false;
      while (left > 0) {
        const std::uint64_t key = queue.empty() ? 0 : queue.lowest_key();
        const std::uint64_t to_beat =
            search.best_.gap <= quest.least_gap() ? search.best_.cost : UINT64_MAX;
        over = queue.empty() || key * key_width >= to_beat;
        if (over) break;
        const Node node = nodes[parent = queue.top()];
        queue.pop(node.link);
        if (node.bound >= to_beat || labels[node.tile] != base + node.length) continue;
        if (node.bound / key_width > key) {
          nodes[parent].link = queue.push(parent, node.bound / key_width);
          continue;
        }
        if (count + most_successors >= search.nodes_.size()) [[unlikely]] {
          search.count_ = count;
          nodes = search.make_room(most_successors);
        }
        if (Settles || !is_in_the_open(node) || !goes_straight_to_goal(node)) expand(node);
        --left;
      }
      search.count_ = count;
      budget = left;
      return over;
    }

    // The start, or a node with a long run east or west, where sweeps are dear.
    [[nodiscard]] MAZELIB_INLINE bool is_in_the_open(const Node& node) const {
      return parent == 1 || (search.sweeps_slant_ && (jumps.jump(node.tile, 0).steps() |
                                                      jumps.jump(node.tile, 4).steps()) >= lap);
    }

    // Whether a slant and then a straight run lead from a node to the goal, which no other way from
    // it could beat. In open country that spares the last node all its leaps.
    MAZELIB_INLINE bool goes_straight_to_goal(const Node& node) const {
      const Coord apart = quest.goal() - grid.coord(node.tile);
      const Direction way = way_toward({apart.x, search.sweeps_slant_ ? apart.y : 0});
      if ((node.ways & sweeps & 1U << way) == 0) return false;
      const Coord move = EightWayGrid::adjacent({}, way);
      const std::int64_t steps =
          move.y == 0 ? abs(apart.x) : (std::min)(abs(apart.x), abs(apart.y));
      if (static_cast<std::uint64_t>(steps) > 4 * lap) return false;
      Cell tile = node.tile;
      for (std::int64_t left = steps; left > 0; --left, tile = grid.step(tile, way))
        if ((jumps.moves(tile) >> way & 1) == 0) return false;
      look(parent, tile, way_toward(apart - Coord{move.x * steps, move.y * steps}) % 8U,
           node.length + static_cast<std::uint64_t>(steps) * step_length(way));
      return search.best_.cost == node.bound;
    }

    MAZELIB_INLINE void expand(const Node& node) {
      const Coord to_goal = quest.goal() - grid.coord(node.tile);
      for (const Direction way : DirectionSet{static_cast<std::uint8_t>(node.ways & ~sweeps)})
        follow(node, way, to_goal);
      for (const Direction way : DirectionSet{static_cast<std::uint8_t>(node.ways & sweeps)})
        sweep(node, way, to_goal);
    }

    // Leaps straight on from a node, and on round each bend of a corridor, where there is nothing
    // to decide and so no need to wait in the queue.
    MAZELIB_INLINE void follow(Node node, unsigned way, Coord to_goal) {
      std::uint32_t from = parent;
      for (std::int64_t left = longest_corridor;; --left) {
        if (Settles || to_goal.x == 0 || to_goal.y == 0) look(from, node.tile, way, node.length);
        if (!leap(node, way)) return;
        const DirectionSet ways{static_cast<std::uint8_t>(node.ways)};
        if (left == 0 || !ways.is_single() || (node.ways & sweeps) != 0) return enqueue(node, from);
        nodes[count].tile = node.tile;
        nodes[count].parent = from;
        from = count++;
        way = ways.front();
        to_goal = quest.goal() - grid.coord(node.tile);
      }
    }

    // It claims the tiles that it leaps from, so that a street with many ways in is swept once and
    // not from each. Within two laps it leaves the rest to a new node, on a column that all share.
    MAZELIB_INLINE void sweep(const Node& node, Direction way, Coord to_goal) {
      const unsigned turn = 2 - way % 2U;
      const unsigned left = (way + turn) % 8;
      const unsigned right = (way + 8 - turn) % 8;
      const Cell ahead = grid.step(0, way);
      const std::uint64_t stride = step_length(way);
      Cell tile = node.tile;
      std::uint64_t length = node.length;
      const auto look_aside = [&](std::uint64_t steps) {
        for (const unsigned side : {left, right})
          look(parent, node.tile + static_cast<Cell>(steps) * ahead, side,
               node.length + steps * stride);
      };
      const Coord move = EightWayGrid::adjacent({}, way);
      const std::uint64_t most_steps = lap + static_cast<std::uint64_t>(to_goal.x * move.x) % lap;
      std::uint64_t steps = 0;
      do {
        tile += ahead;
        length += stride;
        ++steps;
        if (Settles) look_aside(steps);
        if (!jumps.may_turn(tile, left, right) && steps < most_steps) continue;
        if (!claim(tile, length)) break;
        if (Node next{length, 0, tile, 0, 0, 0}; leap(next, left)) enqueue(next, parent);
        if (Node next{length, 0, tile, 0, 0, 0}; leap(next, right)) enqueue(next, parent);
        if (steps == most_steps)
          enqueue({length, 0, tile, 0, 0, jumps.moves(tile) & 1U << way}, parent);
      } while (steps < most_steps && (jumps.moves(tile) >> way & 1) != 0);

      // Where the sweep came level with the goal, if it did
      const std::int64_t across = to_goal.x * move.x;
      const std::int64_t level = move.y == 0 ? across : (std::min)(across, to_goal.y * move.y);
      if (!Settles && static_cast<std::uint64_t>(level - 1) < steps)
        look_aside(static_cast<std::uint64_t>(level));
    }

    // The whole of a straight run, however long, and whether it ends on a jump point.
    MAZELIB_INLINE bool run_from(Cell tile, unsigned way, Cell& steps) const {
      Jump jump = jumps.jump(tile, way);
      for (steps = 0; jump.bits == Jump::onward;) [[unlikely]] {
        steps += Jump::longest;
        jump = jumps.jump(tile + steps * grid.step(0, to_direction(way)), way);
      }
      steps += jump.steps();
      return jump.is_worth_a_look();
    }

    // Moves a node to the jump point that its straight run ends on, unless there is none, or a
    // way there that is as short.
    MAZELIB_INLINE bool leap(Node& node, unsigned way) {
      Cell steps = 0;
      if (!run_from(node.tile, way, steps)) return false;
      const Cell ahead = grid.step(0, to_direction(way));
      node.tile += steps * ahead;
      node.length += std::uint64_t{steps} * straight_length;
      if (!claim(node.tile, node.length)) return false;

      // On, to each side that has opened, and along the diagonal between the two
      const unsigned moves = jumps.moves(node.tile);
      const unsigned sides = opened_sides(jumps.moves(node.tile - ahead), moves, way);
      const auto beside = [](unsigned ways) { return ways << 1 | ways >> 1 | ways << 7; };
      node.ways = (1U << way | sides | (beside(sides) & beside(1U << way))) & moves;
      return true;
    }

    // Tells whether this is the shortest way to a tile so far, and notes it if so.
    MAZELIB_INLINE bool claim(Cell tile, std::uint64_t length) {
      if (labels[tile] <= base + length) return false;
      labels[tile] = base + length;
      return true;
    }

    MAZELIB_INLINE void enqueue(const Node& node, std::uint32_t from) {
      const std::uint64_t bound = node.length + quest.estimate(grid.coord(node.tile));
      const std::uint32_t link = search.queue_.push(count, bound / key_width);
      nodes[count] = {node.length, bound, node.tile, from, link, node.ways};
      ++count;
    }

    // Offers the tile of a straight run that is nearest to the goal as the route's end.
    void look(std::uint32_t node, Cell tile, unsigned way, std::uint64_t length) const {
      Cell steps = 0;
      run_from(tile, way, steps);
      const Coord from = grid.coord(tile);
      const Coord move = EightWayGrid::adjacent({}, to_direction(way));
      const Coord to_goal = quest.goal() - from;
      const auto along =
          std::clamp<std::int64_t>(to_goal.x * move.x + to_goal.y * move.y, 0, steps);
      const Coord end = from + Coord{move.x * along, move.y * along};
      length += static_cast<std::uint64_t>(along) * straight_length;
      if ((Settles || end == quest.goal()) && search.best_.offer(quest.gap(end), length, node))
        search.end_ = end;
    }
  };

  Buffer<std::uint64_t> labels_; // by tile: the base plus the shortest length so far
  std::uint64_t base_ = 0;
  Buffer<Node> nodes_; // numbered from 1
  std::uint32_t count_ = 0;
  BucketRing queue_;
  Quest quest_;
  Closest best_; // its node is the one from which the route goes to `end_`
  Coord end_;
  bool sweeps_slant_ = true;
};

} // namespace mazelib::detail
