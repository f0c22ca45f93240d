// One concrete topology for shapes that come from a menu or a file. It has the same cells and
// directions as the templates. A copy is about 400 bytes, and shares the mask.
#pragma once

#include <mazelib/generate/detail/pattern.hpp>
#include <mazelib/recipe/any_shape.hpp>
#include <mazelib/topology/floors.hpp>
#include <mazelib/topology/masked.hpp>
#include <mazelib/topology/wrapped.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace mazelib {

/// What an `AnyGrid` has beyond a shape and a size.
struct GridOptions {
  /// As wide and as high as the grid, which for rings is the outermost ring by the rings.
  std::optional<Mask> mask{};
  /// The edges that are joined.
  Wrap wrap = Wrap::none;
  /// With 1 there are no stairs among the directions.
  std::int64_t floors = 1;
};

/// Behaves as `Floors<Masked<Wrapped<Shape>>>` does, less the adaptors that are not asked for.
class AnyGrid : public Adaptor<Floors<Wrapped<detail::AnyShape>>> {
public:
  /// For `polar`, the size is the cells in the first ring by the number of rings.
  AnyGrid(GridShape shape, std::int64_t width, std::int64_t height, GridOptions options = {})
      : Adaptor({{{shape, {width, height}}, options.wrap}, options.floors}),
        floors_(options.floors), count_(base().index_count()),
        directions_(floors_ == 1 ? bare().direction_count() : base().direction_count()) {
    if (options.mask)
      masked_ = std::make_shared<Masked<detail::AnyShape>>(bare(), std::move(*options.mask));
    if (options.wrap == Wrap::none && floors_ == 1) flat_shape_ = shape;
    if (shape == GridShape::polar || directions_ > max_directions || count_ == 0) return;
    for (const Direction way : directions(*this)) backs_[way] = base().back(0, way);
    even_steps_ =
        options.wrap == Wrap::none && (shape == GridShape::rect || shape == GridShape::triangle);
    if (even_steps_)
      for (const Direction way : directions(*this)) offsets_[way] = base().step(0, way);
  }

  /// An error for a bad size, wrap, floor count or mask.
  Validity validate() const {
    if (shape() > GridShape::polar || wrap() > Wrap::xy) return Error{"unknown shape or wrap"};
    if (shape() == GridShape::polar && wrap() != Wrap::none)
      return Error{"a polar maze cannot wrap: its rings are closed already"};
    if (Validity whole = base().validate(); !whole) return whole;
    return masked_ ? masked_->validate() : Validity{};
  }

  /// The shape of the cells.
  [[nodiscard]] GridShape shape() const { return bare().shape(); }
  /// The size as it was given. Only for `polar` does it differ from `width()` by `height()`.
  [[nodiscard]] Coord size() const { return bare().size(); }
  /// The mask, or null. It lasts as long as this grid or a copy does.
  [[nodiscard]] const Mask* mask() const { return masked_ ? &masked_->mask() : nullptr; }
  /// The edges that are joined.
  [[nodiscard]] Wrap wrap() const { return base().base().wrap(); }
  /// A copy of the mask, the wrap and the floors, to make another grid with.
  [[nodiscard]] GridOptions options() const {
    return {masked_ ? std::optional{masked_->mask()} : std::nullopt, wrap(), floors_};
  }
  /// The stairs to the next floor, where there are several.
  [[nodiscard]] Direction up() const { return base().up(); }
  /// The stairs to the floor before.
  [[nodiscard]] Direction down() const { return base().down(); }
  /// False for `polar`, whose lattice points are only its points rounded to 1/1024.
  [[nodiscard]] bool has_exact_lattice() const { return shape() != GridShape::polar; }
  /// Whether there is no mask, no wrap and one floor.
  [[nodiscard]] bool is_bare() const { return flat_shape_ && !masked_; }
  /// Returns `action(grid)`, where `grid` is the `RectGrid` or other bare grid underneath.
  template <class Visit>
  auto visit_shape(Visit&& action) const {
    return bare().visit(action);
  }

  // Topology. Flat square and hex grids take a short way, since most mazes are those.
  [[nodiscard]] MAZELIB_INLINE Cell index_count() const { return count_; }
  [[nodiscard]] MAZELIB_INLINE unsigned direction_count() const { return directions_; }
  [[nodiscard]] MAZELIB_INLINE bool contains(Cell index) const {
    return index < count_ && (!masked_ || mask_keeps(index));
  }
  [[nodiscard]] Cell neighbour(Cell from, Direction way) const {
    const Cell next = flat_shape_ == GridShape::rect  ? bare().rect().neighbour(from, way)
                      : flat_shape_ == GridShape::hex ? bare().hex().neighbour(from, way)
                                                      : any_neighbour(from, way);
    return !masked_ || (contains(next) && mask_keeps(from)) ? next : no_cell;
  }
  [[nodiscard]] Cell step(Cell from, Direction way) const {
    if (even_steps_) return from + offsets_[way];
    return flat_shape_ == GridShape::hex ? bare().hex().step(from, way) : any_step(from, way);
  }
  [[nodiscard]] Direction back(Cell from, Direction way) const {
    return shape() == GridShape::polar ? any_back(from, way) : backs_[way];
  }

  // Grid and Planar, which know of the holes
  [[nodiscard]] Cell cell(std::int64_t x, std::int64_t y) const {
    return masked_ ? masked_->cell(x, y) : bare().cell(x, y);
  }
  [[nodiscard]] Cell cell(Coord at) const { return cell(at.x, at.y); }
  [[nodiscard]] Cell cell_at(Vec2 point) const {
    return masked_ ? masked_->cell_at(point) : bare().cell_at(point);
  }

  friend bool operator==(const AnyGrid& a, const AnyGrid& b) {
    return a.base() == b.base() &&
           (a.masked_ == b.masked_ || (a.masked_ && b.masked_ && *a.mask() == *b.mask()));
  }

private:
  [[nodiscard]] MAZELIB_INLINE const detail::AnyShape& bare() const { return base().base().base(); }
  [[nodiscard]] bool mask_keeps(Cell index) const {
    return masked_->contains(floors_ == 1 ? index : base().ground(index));
  }
  [[nodiscard]] Cell any_neighbour(Cell from, Direction way) const {
    return floors_ == 1 ? base().base().neighbour(from, way) : base().neighbour(from, way);
  }
  [[nodiscard]] Cell any_step(Cell from, Direction way) const {
    return floors_ == 1 ? base().base().step(from, way) : base().step(from, way);
  }
  [[nodiscard]] Direction any_back(Cell from, Direction way) const {
    return floors_ == 1 ? bare().back(from, way) : base().back(from, way);
  }

  std::int64_t floors_;
  Cell count_;
  unsigned directions_;
  std::optional<GridShape> flat_shape_; // when there is no wrap and one floor
  bool even_steps_ = false;             // whether `offsets_` holds for every cell
  Cell offsets_[max_directions]{};
  Direction backs_[max_directions]{}; // on any shape but rings
  std::shared_ptr<const Masked<detail::AnyShape>> masked_;
};

template <>
struct detail::Pattern<AnyGrid> {
  static auto of(const AnyGrid& grid) { return grid.base(); }
};

} // namespace mazelib
