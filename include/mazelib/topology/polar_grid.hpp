// Rings round a centre, for circular mazes. A ring has as many cells as the one inside it, or twice
// as many, which keeps cells from 0.75 to 1.5 wide. Every query on a cell takes constant time.
#pragma once

#include <mazelib/topology/rings.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib {

/// Rings 1 deep, given as the cells in the first ring by the number of rings. A first ring of 1 is
/// a disc with five neighbours, one in each direction; a larger one surrounds a hole.
class PolarGrid : public Rings {
public:
  using Rings::Rings;

  /// The way that a direction leads on screen from a cell, as a unit vector.
  [[nodiscard]] Vec2 heading(Cell index, Direction direction) const {
    if (index >= index_count() || direction >= direction_count()) return {};
    if (is_disc(index))
      return unit_vector(full_turn * (unsigned{direction} + 0.5) / disc_neighbours);
    const Coord at = coord(index);
    const double middle = angle_of(at);
    if (direction > second_outward) return unit_vector(middle + full_turn / 4 * (direction - 1));
    if (!splits(at.y)) return unit_vector(middle);
    const Vec2 gap = centre(neighbour(index, direction)) - centre(index);
    return gap / length(gap);
  }

  // Planar
  [[nodiscard]] Box bounds() const { return {{}, origin() * 2}; }
  [[nodiscard]] Vec2 centre(Cell index) const {
    if (index >= index_count()) return {-1, -1};
    const Coord at = coord(index);
    return origin() + unit_vector(angle_of(at)) * (radius(at.y) + 0.5);
  }
  [[nodiscard]] Vec2 corner(CornerId id) const {
    const auto part = static_cast<double>(id & 0xFFFF'FFFF) / static_cast<double>(spokes());
    return origin() + unit_vector(full_turn * part) * radius(static_cast<std::int64_t>(id >> 32));
  }
  [[nodiscard]] Sides sides(Cell index) const {
    Sides sides; // the only thing returned, so that it is never copied
    if (index >= index_count()) return sides;
    const Coord at = coord(index);
    const std::int64_t size = ring_size(at.y);
    const std::int64_t all = spokes();
    const std::int64_t span = static_cast<Cell>(all) / static_cast<Cell>(size);
    const std::int64_t low = at.x * span;
    const std::int64_t high = low + span;
    const double bend = full_turn / static_cast<double>(size);
    const auto corner_id = [all](std::int64_t circle, std::int64_t spoke) {
      return static_cast<CornerId>(circle << 32 | (spoke == all ? 0 : spoke));
    };
    const unsigned arcs = is_disc(index) ? disc_neighbours : splits(at.y) ? 2 : 1;
    const std::int64_t arc_span = static_cast<Cell>(span) / arcs;
    for (unsigned arc = 0; arc < arcs; ++arc)
      sides.push_back({to_direction(arc), corner_id(at.y + 1, low + arc_span * arc),
                       corner_id(at.y + 1, low + arc_span * (arc + 1)), bend / arcs});
    if (is_disc(index)) return sides;
    sides.push_back({counter_clockwise, corner_id(at.y + 1, high), corner_id(at.y, high)});
    sides.push_back({inward, corner_id(at.y, high), corner_id(at.y, low), -bend});
    sides.push_back({clockwise, corner_id(at.y, low), corner_id(at.y + 1, low)});
    return sides;
  }
  [[nodiscard]] Cell cell_at(Vec2 point) const {
    const std::int64_t ring = ring_at(length(point - origin()));
    if (ring < 0 || ring >= height()) return no_cell;
    return cell(place_at(point - origin(), ring), ring);
  }
  [[nodiscard]] CoordRange coords_in(const Box& box) const {
    const Vec2 low = box.low - origin();
    const Vec2 high = box.high - origin();
    const Vec2 nearest{(std::max)(low.x, (std::min)(high.x, 0.0)),
                       (std::max)(low.y, (std::min)(high.y, 0.0))};
    const Vec2 farthest{(std::max)(-low.x, high.x), (std::max)(-low.y, high.y)};
    const std::int64_t first = (std::max<std::int64_t>)(ring_at(length(nearest)), 0);
    const std::int64_t last = (std::min)(ring_at(length(farthest)), height() - 1);
    if (first > last) return {};
    // Places start again at the spoke that points east, so a box across it needs whole rings.
    if (nearest.y == 0 && high.x >= 0) return {{0, first}, {ring_size(last), last + 1}};
    CoordRange range{{ring_size(first), first}, {0, last + 1}};
    for (const Vec2 offset : {low, high, Vec2{low.x, high.y}, Vec2{high.x, low.y}}) {
      range.low.x = (std::min)(range.low.x, place_at(offset, first));
      range.high.x = (std::max)(range.high.x, place_at(offset, last) + 1);
    }
    return range;
  }

private:
  MAZELIB_INLINE friend constexpr Passage far_side(const PolarGrid& grid, Cell from,
                                                   Direction way) {
    return grid.way_back(from, way);
  }

  // Of the circle on a ring's inner side.
  [[nodiscard]] double radius(std::int64_t ring) const {
    const double first =
        has_disc() ? 0 : (std::max)(static_cast<double>(first_ring()) / full_turn, 1.0);
    return first - 0.5 + static_cast<double>(ring);
  }
  [[nodiscard]] Vec2 origin() const { return {radius(height()), radius(height())}; }
  [[nodiscard]] double angle_of(Coord at) const {
    return full_turn * (static_cast<double>(at.x) + 0.5) / static_cast<double>(ring_size(at.y));
  }
  // Corners lie on this many evenly spaced spokes.
  [[nodiscard]] std::int64_t spokes() const { return width() == 1 ? disc_neighbours : width(); }
  // From -1 in the hole to the number of rings outside.
  [[nodiscard]] std::int64_t ring_at(double distance) const {
    if (!(distance < radius(height()))) return height();
    return distance < radius(0) ? -1 : static_cast<std::int64_t>(distance - radius(0));
  }
  [[nodiscard]] std::int64_t place_at(Vec2 offset, std::int64_t ring) const {
    const double turns = detail::atan2(-offset.y, offset.x) / full_turn;
    const double place = (turns < 0 ? turns + 1 : turns) * static_cast<double>(ring_size(ring));
    return place > 0 ? (std::min)(static_cast<std::int64_t>(place), ring_size(ring) - 1) : 0;
  }
};

} // namespace mazelib
