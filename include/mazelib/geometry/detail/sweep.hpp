// Whether a circle can go straight from one cell's centre to another's, and at what cost. Its
// centre is followed from cell to cell, and from each the search spreads over the sides that the
// circle overlaps on that part of its way. A wrap's seam counts as a wall.
#pragma once

#include <mazelib/geometry/detail/ray_trace.hpp>
#include <mazelib/navigate/cost.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// How near a straight line comes to a side that it does not cross.
template <class = void>
double gap_between(const Curve& line, const Curve& side) {
  const auto from_side = [&](Vec2 point) { return length(closest_point(side, point) - point); };
  const auto on_line = [&](Vec2 point) {
    return line.from == line.to ? line.from : closest_point(line, point);
  };
  double gap = (std::min)(from_side(line.from), from_side(line.to));
  gap = (std::min)(gap, length(on_line(side.from) - side.from));
  gap = (std::min)(gap, length(on_line(side.to) - side.to));
  return side.bend == 0 ? gap : (std::min)(gap, from_side(on_line(side.pivot())));
}

template <Planar T, CostFunction F>
class Sweep {
public:
  // A circle that just touches a wall may pass.
  Sweep(const Maze<T>& maze, double radius, F& cost)
      : maze_(maze), reach_((std::max)(radius * (1 - touching), touching)), cost_(cost) {}

  // The price of the dearest step under the circle; 0 if it is blocked.
  [[nodiscard]] std::uint32_t dearest_step(Cell from, Cell to) const {
    const T& topology = maze_.topology();
    Vec2 at = topology.centre(from);
    const Vec2 line = topology.centre(to) - at;
    double left = length(line);
    if (!(left > 0)) return 0;
    const Vec2 way = line / left;
    std::uint32_t dearest = 0;
    for (Cell cell = from, before = from;;) {
      const Sides sides = topology.sides(cell);
      const WayOut exit = way_out(topology, sides, at, way);
      const Vec2 end = at + way * (std::min)(exit.distance, left);
      if (!spread(before, cell, {at, end}, dearest)) return 0;
      if (exit.distance >= left) return cell == to ? dearest : 0;
      const Cell next = cell_behind(topology, cell, sides[exit.index]);
      const Passage passage{cell, sides[exit.index].direction};
      if (next == no_cell || !maze_.is_open(cell, passage.direction)) return 0;
      const std::uint32_t price = price_of(cost_, passage, next);
      if (price == 0) return 0;
      dearest = (std::max)(dearest, price);
      before = cell;
      cell = next;
      at = end;
      left -= exit.distance;
    }
  }

private:
  // Several times what the largest circle that can slide overlaps.
  static constexpr unsigned most_cells = 128;

  bool spread(Cell before, Cell first, const Curve& part, std::uint32_t& dearest) const {
    const T& topology = maze_.topology();
    Cell under[most_cells];
    unsigned count = 0;
    under[count++] = first;
    if (before != first) under[count++] = before;
    for (unsigned done = 0; done < count; ++done) {
      const Cell cell = under[done];
      for (const Side& side : topology.sides(cell)) {
        if (gap_between(part, curve_of(topology, side)) >= reach_) continue;
        const Cell other = cell_behind(topology, cell, side);
        if (other == no_cell || !maze_.is_open(cell, side.direction)) return false;
        const std::uint32_t price = price_of(cost_, {cell, side.direction}, other);
        if (std::find(under, under + count, other) != under + count) {
          // Between two cells that it is on already, only a door shut both ways is a wall.
          if (price == 0 &&
              price_of(cost_, {other, topology.back(cell, side.direction)}, cell) == 0)
            return false;
          continue;
        }
        if (price == 0 || count == most_cells) return false;
        dearest = (std::max)(dearest, price);
        under[count++] = other;
      }
    }
    return true;
  }

  const Maze<T>& maze_;
  double reach_;
  F& cost_;
};

} // namespace mazelib::detail
