// One concrete topology for shapes that come from a menu or a file. It has the same cells and
// directions as the templates. A copy is about 1,300 bytes, and shares the mask and crossings.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/recipe/any_shape.hpp>
#include <mazelib/recipe/detail/unmasked_grid.hpp>
#include <mazelib/topology/floors.hpp>
#include <mazelib/topology/masked.hpp>
#include <mazelib/topology/wrapped.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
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

/// Behaves as `Woven<Floors<Masked<Wrapped<Shape>>>>` does, less the adaptors that are not asked
/// for.
class AnyGrid : public Adaptor<detail::UnmaskedGrid> {
public:
  /// For `polar`, the size is the cells in the first ring by the number of rings.
  AnyGrid(GridShape shape, std::int64_t width, std::int64_t height, GridOptions options = {})
      : Adaptor({shape, {width, height}, options.wrap, options.floors}) {
    if (options.mask)
      masked_ = std::make_shared<Masked<detail::AnyShape>>(bare(), std::move(*options.mask));
  }

  /// The same grid with these crossings in place of its own, as `Woven` takes them.
  AnyGrid(const AnyGrid& grid, std::span<const Passage> bridges)
      : AnyGrid(grid.masked_, grid.base(), bridges.empty() ? nullptr : grid.cross(bridges)) {}

  /// An error for a bad size, wrap, floor count, mask or crossing.
  Validity validate() const {
    if (shape() > GridShape::polar || wrap() > Wrap::xy) return Error{"unknown shape or wrap"};
    if (shape() == GridShape::polar && wrap() != Wrap::none)
      return Error{"a polar maze cannot wrap: its rings are closed already"};
    return detail::first_error(base().validate(), masked_ ? masked_->validate() : Validity{},
                               crossings_ ? crossings_->validate() : Validity{});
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
    return {masked_ ? std::optional{masked_->mask()} : std::nullopt, wrap(), base().floors()};
  }
  /// The stairs to the next floor, where there are several.
  [[nodiscard]] Direction up() const { return base().up(); }
  /// The stairs to the floor before.
  [[nodiscard]] Direction down() const { return base().down(); }
  /// False for `polar`, whose lattice points are only its points rounded to 1/1024.
  [[nodiscard]] bool has_exact_lattice() const { return bare().has_exact_lattice(); }
  /// Whether there is no mask, no wrap, no crossing and one floor.
  [[nodiscard]] bool is_bare() const { return base().is_flat() && !masked_; }
  /// Returns `action(grid)`, where `grid` is the `RectGrid` or other bare grid underneath.
  template <class Visit>
  auto visit_shape(Visit&& action) const {
    return bare().visit(action);
  }

  // What the holes and the crossings change
  [[nodiscard]] MAZELIB_INLINE const detail::Crossings* crossings() const {
    return crossings_.get();
  }
  [[nodiscard]] MAZELIB_INLINE bool contains(Cell index) const {
    return index < index_count() && (!masked_ || mask_keeps(index));
  }
  [[nodiscard]] Cell neighbour(Cell from, Direction way) const {
    const Cell next = base().neighbour(from, way);
    return !masked_ || (mask_keeps(next) && mask_keeps(from)) ? next : no_cell;
  }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell from, Direction way) const {
    return base().step(from, way);
  }
  [[nodiscard]] std::uint32_t min_steps(Cell from, Cell to) const {
    const std::uint32_t plain = base().min_steps(from, to);
    return crossings() != nullptr ? detail::Crossings::min_steps(plain) : plain;
  }
  [[nodiscard]] Cell cell(std::int64_t x, std::int64_t y) const {
    return masked_ ? masked_->cell(x, y) : bare().cell(x, y);
  }
  [[nodiscard]] Cell cell(Coord at) const { return cell(at.x, at.y); }
  [[nodiscard]] Cell cell_at(Vec2 point) const {
    return masked_ ? masked_->cell_at(point) : bare().cell_at(point);
  }

  MAZELIB_INLINE friend Passage far_side(const AnyGrid& grid, Cell from, Direction way) {
    return grid.base().way_back(from, way);
  }
  friend bool operator==(const AnyGrid& a, const AnyGrid& b) {
    const auto same = [](const auto* one, const auto* other) {
      return one == other || (one != nullptr && other != nullptr && *one == *other);
    };
    return a.base() == b.base() && same(a.mask(), b.mask()) && same(a.crossings(), b.crossings());
  }

private:
  using SharedMask = std::shared_ptr<const Masked<detail::AnyShape>>;
  using SharedCrossings = std::shared_ptr<const detail::Crossings>;

  AnyGrid(SharedMask masked, const detail::UnmaskedGrid& whole, SharedCrossings crossings)
      : Adaptor({whole, crossings.get()}), masked_(std::move(masked)),
        crossings_(std::move(crossings)) {}

  [[nodiscard]] SharedCrossings cross(std::span<const Passage> bridges) const {
    if (is_bare() && shape() == GridShape::rect)
      return std::make_shared<detail::Crossings>(bare().rect(), bridges);
    return std::make_shared<detail::Crossings>(AnyGrid{masked_, base(), nullptr}, bridges);
  }

  [[nodiscard]] MAZELIB_INLINE const detail::AnyShape& bare() const { return base().bare(); }
  [[nodiscard]] bool mask_keeps(Cell index) const {
    return masked_->contains(base().place_of(index));
  }

  SharedMask masked_;
  SharedCrossings crossings_;
};

template <>
struct detail::Pattern<AnyGrid> {
  static UnmaskedGrid of(const AnyGrid& grid) {
    return is_woven(grid) ? UnmaskedGrid{grid.base(), nullptr} : grid.base();
  }
};

template <detail::OneOf<RectGrid, HexGrid> Bare>
struct detail::Likeness<AnyGrid, Bare> {
  static bool is_certain(const AnyGrid& grid, const Bare& bare) {
    const GridShape shape = std::same_as<Bare, RectGrid> ? GridShape::rect : GridShape::hex;
    return grid.is_bare() && grid.shape() == shape &&
           grid.size() == Coord{bare.width(), bare.height()};
  }
};

} // namespace mazelib
