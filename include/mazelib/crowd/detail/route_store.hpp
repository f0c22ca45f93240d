// The routes of a crowd's agents, as linked lists in one array, and the search that finds them.
#pragma once

#include <mazelib/crowd/detail/agent_state.hpp>
#include <mazelib/crowd/detail/level_watch.hpp>
#include <mazelib/navigate/detail/a_star.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

class RouteStore {
public:
  // A route is the index of its first stop.
  struct Stop {
    Cell cell;
    std::uint32_t next;
    std::uint32_t steps; // to the end
  };

  MAZELIB_INLINE const Stop& operator[](std::uint32_t route) const { return stops_[route]; }

  void push_front(std::uint32_t& route, Cell cell) {
    const Stop stop{cell, route, route == no_route ? 0 : stops_[route].steps + 1};
    if (unused_ == no_route) {
      route = static_cast<std::uint32_t>(stops_.size());
      stops_.push_back(stop);
    } else {
      route = unused_;
      unused_ = stops_[route].next;
      stops_[route] = stop;
    }
  }
  // Drops the stops before `kept`, which by default is all.
  void drop(std::uint32_t& route, std::uint32_t kept = no_route) {
    while (route != kept) {
      const std::uint32_t next = stops_[route].next;
      stops_[route].next = unused_;
      unused_ = route;
      route = next;
    }
  }

  // Replaces a route with the cheapest to a cell that `is_end`, or with none. `least(cell)` is a
  // lower bound on the cost from there.
  template <Planar T, CostFunction F, class IsEnd, class Least>
  void find(std::uint32_t& route, const Maze<T>& maze, Cell from, F cost, IsEnd is_end,
            Least least) {
    drop(route);
    Cell end = no_cell;
    search_.restart(maze.topology().index_count());
    search_.add_source(from);
    std::int64_t budget = INT64_MAX;
    search_.advance(MazeGraph{maze, cost}, ToEnd<IsEnd, Least>{is_end, least, end, effort_},
                    budget);
    for (Cell cell = end; cell != no_cell; cell = maze.follow(cell, search_.way_back(cell)))
      push_front(route, cell);
  }

  // Of the equally short ways across a room, a search may give one that goes along two walls. This
  // lays a route's stops along straight lines instead, wherever that takes no more of them.
  template <Planar T>
  void straighten(std::uint32_t route, const Maze<T>& maze) {
    while (route != no_route) {
      std::uint32_t span = (std::min)(stops_[route].steps, longest_line);
      if (std::popcount(maze.passages(stops_[route].cell).bits) < 3) span = 0;
      while (span > 1 && !lay_line(route, span, maze)) span = span * 2 / 3;
      for (span = (std::max)(span, 1U); span > 0; --span) route = stops_[route].next;
    }
  }

  // Begins a step of the crowd. On a small maze, even its first search will allocate nothing.
  void prepare(Cell cells, std::size_t agents) {
    if (cells <= small_maze) search_.restart(cells);
    allowance_ = small_maze / 4 + 32 * agents;
    stops_.reserve(allowance_);
    effort_ = 0;
    first_turn_ = next_turn_;
    next_turn_ = 0;
  }

  // Searches share an allowance for each step. Who is refused goes first in the next.
  bool may_search(std::uint32_t agent) {
    if (agent < first_turn_) return false;
    if (effort_ > allowance_ && next_turn_ == 0) next_turn_ = agent;
    return effort_ <= allowance_;
  }

private:
  static constexpr std::uint32_t longest_line = 24;

  template <Planar T>
  bool lay_line(std::uint32_t first, std::uint32_t span, const Maze<T>& maze) {
    const T& topology = maze.topology();
    std::uint32_t last = first;
    for (std::uint32_t count = 0; count < span; ++count) last = stops_[last].next;
    Position at = position_of(topology, stops_[first].cell);
    const Vec2 line = topology.centre(stops_[last].cell) - at.point;
    if (line == Vec2{}) return false;
    const Vec2 way = line / length(line);
    Cell cells[longest_line];
    for (std::uint32_t count = 0; count < span; ++count) {
      const Sides sides = topology.sides(at.cell);
      const WayOut exit = way_out(topology, sides, at.point, way);
      at = {maze.follow(at.cell, sides[exit.index].direction), at.point + way * exit.distance};
      if (at.cell == no_cell) return false;
      cells[count] = at.cell;
    }
    if (at.cell != stops_[last].cell) return false;
    for (std::uint32_t count = 0; count < span; ++count)
      stops_[first = stops_[first].next].cell = cells[count];
    return true;
  }

  template <class IsEnd, class Least>
  struct ToEnd {
    static constexpr unsigned grain = 0;

    IsEnd is_end;
    Least least;
    Cell& end;
    std::size_t& effort;

    [[nodiscard]] std::uint64_t key(Cell cell, std::uint64_t cost) const {
      return cost + least(cell);
    }
    bool labelled(Cell cell, std::uint64_t /*cost*/) {
      ++effort;
      return is_end(cell);
    }
    Verdict verdict(Cell cell, std::uint64_t /*cost*/) {
      if (!is_end(cell)) return Verdict::expand;
      end = cell;
      return Verdict::stop;
    }
  };

  Buffer<Stop> stops_;
  std::uint32_t unused_ = no_route;

  AStar search_;
  std::size_t effort_ = 0; // in cells
  std::size_t allowance_ = 0;
  std::uint32_t first_turn_ = 0;
  std::uint32_t next_turn_ = 0;
};

} // namespace mazelib::detail
