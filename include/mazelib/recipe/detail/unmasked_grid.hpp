// An AnyGrid before its mask: any shape, wrap, floors and crossings. Unlike `Floors`, it has no
// stairs among its directions while there is one floor, and so is then just the wrapped shape.
#pragma once

#include <mazelib/generate/detail/pattern.hpp>
#include <mazelib/recipe/detail/any_shape.hpp>

#include <cstdint>
#include <utility>

namespace mazelib::detail {

class UnmaskedGrid : public Floors<Wrapped<AnyShape>> {
public:
  UnmaskedGrid(GridShape shape, Coord size, Wrap wrap, std::int64_t floors)
      : Floors({{shape, size}, wrap}, floors), floors_(floors),
        directions_(floors == 1 ? bare().direction_count() : Floors::direction_count()) {
    if (floors == 1 && wrap == Wrap::none) flat_shape_ = shape;
    if (shape == GridShape::polar || directions_ > max_directions || index_count() == 0) return;
    for (const Direction way : DirectionSet::all(directions_)) backs_[way] = Floors::back(0, way);
    even_steps_ = wrap == Wrap::none && (shape == GridShape::rect || shape == GridShape::triangle);
    if (even_steps_)
      for (const Direction way : DirectionSet::all(directions_))
        offsets_[way] = Floors::step(0, way);
  }

  // Borrows the crossings, if any. They bar the short ways, so a plain maze never asks about them.
  UnmaskedGrid(const UnmaskedGrid& grid, const Crossings* crossings)
      : UnmaskedGrid(grid.bare().shape(), grid.bare().size(), grid.base().wrap(), grid.floors_) {
    if (crossings == nullptr) return;
    crossings_ = crossings;
    flat_shape_ = not_flat;
    even_weave_ = std::exchange(even_steps_, false);
  }

  [[nodiscard]] MAZELIB_INLINE const AnyShape& bare() const { return base().base(); }
  // As it was given, valid or not.
  [[nodiscard]] MAZELIB_INLINE std::int64_t floors() const { return floors_; }
  [[nodiscard]] bool is_flat() const { return flat_shape_ != not_flat; }

  [[nodiscard]] MAZELIB_INLINE unsigned direction_count() const { return directions_; }
  [[nodiscard]] bool is_stairs(Direction way) const {
    return floors_ > 1 && Floors::is_stairs(way);
  }

  // Flat square and hex grids take a short way, since most mazes are those.
  [[nodiscard]] MAZELIB_INLINE Cell neighbour(Cell from, Direction way) const {
    return flat_shape_ == GridShape::rect  ? bare().rect().neighbour(from, way)
           : flat_shape_ == GridShape::hex ? bare().hex().neighbour(from, way)
                                           : any_neighbour(from, way);
  }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell from, Direction way) const {
    if (even_steps_) return from + offsets_[way];
    if (flat_shape_ == GridShape::hex) return bare().hex().step(from, way);
    return even_weave_ ? crossings_->step(from, way, from + offsets_[way]) : any_step(from, way);
  }
  [[nodiscard]] MAZELIB_INLINE Direction back(Cell from, Direction way) const {
    // With `way % max_directions`, g++ may spill the byte and load a word, which stalls each step.
    return bare().shape() == GridShape::polar || way >= max_directions ? any_back(from, way)
                                                                       : backs_[way];
  }
  [[nodiscard]] std::uint32_t min_steps(Cell from, Cell to) const {
    return floors_ == 1 ? base().min_steps(from, to) : Floors::min_steps(from, to);
  }
  [[nodiscard]] MAZELIB_INLINE Coord coord(Cell index) const {
    return floors_ == 1 ? bare().coord(index) : Floors::coord(index);
  }

private:
  static constexpr GridShape not_flat{0xFF};

  [[nodiscard]] Cell any_neighbour(Cell from, Direction way) const {
    const Cell next = floors_ == 1 ? base().neighbour(from, way) : Floors::neighbour(from, way);
    return crossings_ != nullptr ? crossings_->neighbour(from, way, next) : next;
  }
  [[nodiscard]] Cell any_step(Cell from, Direction way) const {
    if (is_flat()) return bare().step(from, way);
    const Cell next = floors_ == 1 ? base().step(from, way) : Floors::step(from, way);
    return crossings_ != nullptr ? crossings_->step(from, way, next) : next;
  }
  [[nodiscard]] Direction any_back(Cell from, Direction way) const {
    return floors_ == 1 ? bare().back(from, way) : Floors::back(from, way);
  }

  const Crossings* crossings_ = nullptr;
  std::int64_t floors_;
  unsigned directions_;
  GridShape flat_shape_ = not_flat; // the shape, when there is no wrap and one floor
  bool even_steps_ = false;         // whether `offsets_` holds for every cell
  bool even_weave_ = false;         // or would, but for tunnels
  Cell offsets_[max_directions]{};
  Direction backs_[max_directions]{}; // on any shape but rings
};

} // namespace mazelib::detail
