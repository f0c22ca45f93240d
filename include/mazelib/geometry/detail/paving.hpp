// Covers cells with level triangles that share their vertices. A whole block of cells is a fan from
// its middle to its rim, which keeps every corner there, so that it meets the next with no crack.
#pragma once

#include <mazelib/geometry/cell_form.hpp>
#include <mazelib/geometry/detail/corner_table.hpp>
#include <mazelib/geometry/detail/mesh_writer.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

// `is_paved(cell)` chooses among the cells of the floor.
template <Planar T, class IsPaved>
class Paving {
public:
  Paving(const T& topology, Cell floor, IsPaved is_paved, MeshWriter<>& out, Surface surface)
      : topology_(topology), floor_(floor), is_paved_(is_paved), out_(out), surface_(surface) {}

  void cover(const CoordRange& places, CellForm form) {
    regular_ = form != CellForm::other;
    // Larger blocks would save little, and have long thin triangles.
    constexpr std::int64_t side = 32;
    for (std::int64_t y = places.low.y; y < places.high.y; y += side)
      for (std::int64_t x = places.low.x; x < places.high.x; x += side) {
        const CoordRange block = overlap(places, {{x, y}, {x + side, y + side}});
        const Coord size = block.high - block.low;
        known_.reset(static_cast<std::size_t>(size.x * size.y));
        points_.clear();
        cover_block(block);
      }
  }

private:
  struct Point {
    Vec2 at;
    std::uint32_t vertex;
  };
  struct Triangle {
    CornerId a, b, c;
  };
  struct Chord {
    CornerId from, to;
  };

  [[nodiscard]] Cell paved_cell(Coord place) const {
    const Cell cell = cell_in_place(topology_, place, floor_);
    return cell != no_cell && is_paved_(cell) ? cell : no_cell;
  }

  // As one fan if it can be, or else by halves, down to single cells.
  void cover_block(const CoordRange& block) {
    const Coord size = block.high - block.low;
    if (!regular_ || size.x < 3 || size.y < 3) {
      for_each_place(block, [&](Coord place) {
        if (const Cell cell = paved_cell(place); cell != no_cell) add_cell(cell);
      });
    } else if (!is_whole(block) || !add_fan(block)) {
      CoordRange first = block;
      CoordRange second = block;
      if (size.x > size.y)
        first.high.x = second.low.x = block.low.x + size.x / 2;
      else
        first.high.y = second.low.y = block.low.y + size.y / 2;
      cover_block(first);
      cover_block(second);
    }
  }

  [[nodiscard]] bool is_whole(const CoordRange& block) const {
    for (std::int64_t y = block.low.y; y < block.high.y; ++y)
      for (std::int64_t x = block.low.x; x < block.high.x; ++x)
        if (paved_cell({x, y}) == no_cell) return false;
    return true;
  }

  // False, with nothing added, if a part of the rim is hidden from the middle.
  bool add_fan(const CoordRange& block) {
    teeth_.clear();
    chords_.clear();
    const CoordRange inside{block.low + Coord{1, 1}, block.high - Coord{1, 1}};
    for_each_place(block, [&](Coord place) {
      if (!is_within(inside, place)) cut_teeth(block, paved_cell(place));
    });
    const Vec2 middle = between(topology_.centre(paved_cell(block.low)),
                                topology_.centre(paved_cell(inside.high)), 0.5);
    for (const Chord& chord : chords_) {
      const Vec2 from = topology_.corner(chord.from) - middle;
      const Vec2 to = topology_.corner(chord.to) - middle;
      if (cross(from, to) > -1e-3 * dot(from, from)) return false;
    }
    const std::uint32_t hub = out_.add_level(surface_, middle);
    for (const Chord& chord : chords_) {
      const std::uint32_t from = point(chord.from).vertex;
      out_.add_triangle(surface_, hub, from, point(chord.to).vertex);
    }
    for (const Triangle& tooth : teeth_) {
      const std::uint32_t ends[] = {point(tooth.a).vertex, point(tooth.b).vertex};
      out_.add_triangle(surface_, ends[0], ends[1], point(tooth.c).vertex);
    }
    return true;
  }

  // Where several sides of a cell lie on the rim, a chord cuts them off, which straightens the rim.
  void cut_teeth(const CoordRange& block, Cell cell) {
    const Sides sides = topology_.sides(cell);
    const bool inland = is_inland(topology_, cell);
    unsigned rim = 0;
    for (unsigned index = 0; index < sides.size(); ++index) {
      Cell other = inland ? beside(topology_, cell, sides[index].direction) : no_cell;
      if (other == no_cell) other = cell_past(cell, sides[index]);
      if (other == no_cell || !is_within(block, place_of(topology_, other))) rim |= 1U << index;
    }
    const auto on_rim = [&](unsigned index) { return (rim >> index % sides.size() & 1) != 0; };
    for (unsigned first = 0; first < sides.size(); ++first) {
      if (!on_rim(first) || on_rim(first + sides.size() - 1)) continue;
      Chord chord{sides[first].from, sides[first].to};
      for (unsigned next = first + 1; on_rim(next); ++next) {
        teeth_.push_back({chord.from, chord.to, sides[next % sides.size()].to});
        chord.to = teeth_.back().c;
      }
      chords_.push_back(chord);
    }
  }

  // What lies past a side in the plane. It is no neighbour if the topology keeps the two apart.
  [[nodiscard]] Cell cell_past(Cell cell, const Side& side) const {
    const Vec2 middle = curve_of(topology_, side).at(0.5);
    return position_at(topology_, between(topology_.centre(cell), middle, 1.0625), floor_).cell;
  }

  void add_cell(Cell cell) {
    trace_outline(cell);
    if (!regular_) return clip_ears();
    for (std::size_t at = 2; at < outline_.size(); ++at)
      out_.add_triangle(surface_, outline_[0].vertex, outline_[at - 1].vertex, outline_[at].vertex);
  }

  // Cuts off one convex corner after another, since cells on rings are not convex.
  void clip_ears() {
    for (std::size_t at = 0, misses = 0, count = outline_.size(); count >= 3;) {
      const std::size_t tip = at + 1 < count ? at + 1 : 0;
      const std::size_t ear[] = {at, tip, tip + 1 < count ? tip + 1 : 0};
      if (!is_ear(ear, count) && ++misses <= count) {
        at = tip;
        continue;
      }
      out_.add_triangle(surface_, outline_[ear[0]].vertex, outline_[ear[1]].vertex,
                        outline_[ear[2]].vertex);
      --count;
      for (std::size_t next = tip; next < count; ++next) outline_[next] = outline_[next + 1];
      at = at < count ? at : 0;
      misses = 0;
    }
  }

  void trace_outline(Cell cell) {
    outline_.clear();
    for (const Side& side : topology_.sides(cell)) {
      outline_.push_back(point(side.from));
      if (side.bend == 0) continue;
      const Curve arc{outline_.back().at, point(side.to).at, side.bend};
      for (unsigned piece = 1, pieces = arc.pieces(mesh_tolerance); piece < pieces; ++piece) {
        const Vec2 at = arc.at(static_cast<double>(piece) / pieces);
        outline_.push_back({at, out_.add_level(surface_, at)});
      }
    }
  }

  [[nodiscard]] bool is_ear(const std::size_t (&ear)[3], std::size_t count) const {
    const auto is_left_of = [&](int side, std::size_t index) {
      const Vec2 from = outline_[ear[side]].at;
      return cross(outline_[ear[(side + 1) % 3]].at - from, outline_[index].at - from) < 0;
    };
    for (std::size_t other = 0; other < count; ++other)
      if (other != ear[0] && other != ear[1] && other != ear[2] && is_left_of(0, other) &&
          is_left_of(1, other) && is_left_of(2, other))
        return false;
    return is_left_of(0, ear[2]);
  }

  MAZELIB_INLINE Point point(CornerId id) {
    std::uint32_t& number = known_[id];
    if (number != CornerTable::none) return points_[number];
    number = static_cast<std::uint32_t>(points_.size());
    const Vec2 at = topology_.corner(id);
    const Point fresh{at, out_.add_level(surface_, at)};
    points_.push_back(fresh);
    return fresh;
  }

  const T& topology_;
  Cell floor_;
  IsPaved is_paved_;
  MeshWriter<>& out_;
  Surface surface_;
  bool regular_ = false; // cells are convex, and a neighbour's coordinates differ by 1 at most
  CornerTable known_;
  Buffer<Point> points_;
  Buffer<Point> outline_; // at its front, the corners of a cell that are not cut off yet
  Buffer<Triangle> teeth_;
  Buffer<Chord> chords_;
};

} // namespace mazelib::detail
