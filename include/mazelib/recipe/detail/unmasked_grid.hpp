// An AnyGrid before its mask: any shape, wrap, floors and crossings. Unlike `Floors`, it has no
// stairs among its directions while there is one floor, and so is then just the wrapped shape.
//
// Nearly every step adds an offset from a small table, whatever the shape. The rest, at a seam or
// where rings double, ask the adaptors in a call that is kept out of line.
#pragma once

#include <mazelib/generate/detail/pattern.hpp>
#include <mazelib/recipe/detail/any_shape.hpp>
#include <mazelib/recipe/detail/tiling_table.hpp>
#include <mazelib/topology/detail/borders.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

class UnmaskedGrid : public Floors<Wrapped<AnyShape>> {
public:
  UnmaskedGrid(GridShape shape, Coord size, Wrap wrap, std::int64_t floors)
      : Floors({{shape, size}, wrap}, floors), floors_(floors),
        directions_(floors == 1 ? bare().direction_count() : Floors::direction_count()),
        size_(size.x, size.y) {
    if (floors == 1 && wrap == Wrap::none) flat_shape_ = shape;
    if (directions_ > max_directions || index_count() == 0) return;
    if (shape != GridShape::polar)
      measure(shape);
    else if (floors == 1)
      steps_ = Steps::rings;
  }

  // Borrows the crossings, if any. They bar the short ways, so a plain maze never asks about them.
  UnmaskedGrid(const UnmaskedGrid& grid, const Crossings* crossings)
      : UnmaskedGrid(grid.bare().shape(), grid.bare().size(), grid.base().wrap(), grid.floors_) {
    if (crossings == nullptr) return;
    crossings_ = crossings;
    flat_shape_ = not_flat;
    steps_ = steps_ == Steps::even ? Steps::woven : Steps::asked;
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
    if (steps_ == Steps::even) [[likely]]
      return even_step(from, way);
    return uneven_step(from, way);
  }
  [[nodiscard]] MAZELIB_INLINE Direction back(Cell from, Direction way) const {
    // With `way % max_directions`, g++ may spill the byte and load a word, which stalls each step.
    return bare().shape() == GridShape::polar || way >= max_directions ? ask_back(from, way)
                                                                       : backs_[way];
  }
  // `step` and `back` with the usual case of every shape in line, which only hot loops can afford.
  [[nodiscard]] MAZELIB_INLINE Passage way_back(Cell from, Direction way) const {
    if (steps_ == Steps::even) [[likely]]
      return {even_step(from, way), backs_[way]};
    return uneven_way_back(from, way);
  }
  [[nodiscard]] std::uint32_t min_steps(Cell from, Cell to) const {
    return floors_ == 1 ? base().min_steps(from, to) : Floors::min_steps(from, to);
  }
  [[nodiscard]] MAZELIB_INLINE Coord coord(Cell index) const {
    return bare().coord(place_of(index));
  }
  [[nodiscard]] Vec2 centre(Cell index) const { return bare().centre(place_of(index)); }
  [[nodiscard]] Sides sides(Cell index) const { return bare().sides(place_of(index)); }
  // `ground`, which with one floor costs nothing and leaves an index outside as it is.
  [[nodiscard]] MAZELIB_INLINE Cell place_of(Cell index) const {
    return floors_ == 1 ? index : ground(index);
  }

private:
  static constexpr GridShape not_flat{0xFF};

  // Where `offsets_` holds
  enum class Steps : std::uint8_t {
    even,   // everywhere
    seamed, // but at the borders
    woven,  // but in tunnels
    rings,  // nowhere, and there is one floor of rings
    asked   // nowhere
  };

  void measure(GridShape shape) {
    const bool pointy = shape == GridShape::pointy_hex;
    stagger_factor_ = size_.parity_factor(!pointy, pointy || shape == GridShape::triangle);
    tiling_ = bare().visit([]<class T>(const T& /*grid*/) { return &tiling_table<T>; });
    borders_ = {size_, DirectionSet::all(tiling_->directions)};
    for (const Direction way : DirectionSet::all(tiling_->directions)) {
      backs_[way] = tiling_->backs[way];
      for (const unsigned odd : {0U, 1U}) {
        // A triangle takes a side that it lacks from the other kind, so floors cannot upset a step.
        const Coord move = tiling_->moves[way][tiling_->sides[odd].contains(way) ? odd : 1 - odd];
        borders_.add(way, move);
        offsets_[way][odd] = static_cast<Cell>(size_.index_offset(move));
      }
    }
    if (floors_ > 1)
      for (const Direction way : {up(), down()}) {
        backs_[way] = Floors::back(0, way);
        offsets_[way][0] = offsets_[way][1] = Floors::step(0, way);
      }
    // The stagger counts rows through all the floors.
    if (pointy && floors_ > 1 && size_.height() % 2 == 1) return;
    steps_ = base().wrap() == Wrap::none ? Steps::even : Steps::seamed;
  }

  [[nodiscard]] MAZELIB_INLINE std::size_t stagger(Cell index) const {
    return static_cast<std::size_t>(index * stagger_factor_ >> 63);
  }
  [[nodiscard]] MAZELIB_INLINE Cell even_step(Cell from, Direction way) const {
    return from + offsets_[way][stagger(from)];
  }

  [[nodiscard]] MAZELIB_NOINLINE Cell any_neighbour(Cell from, Direction way) const {
    const Cell place = place_of(from);
    if (place >= size_.index_count() || way >= tiling_->directions) return ask_neighbour(from, way);
    if (!tiling_->sides[stagger(place)].contains(way)) return no_cell;
    const Coord to = size_.unchecked_coord(place) + tiling_->moves[way][stagger(place)];
    Cell beside = size_.cell(to);
    if (beside == no_cell)
      beside = size_.cell(folded(to, {size_.width(), size_.height()}, base().wrap()));
    if (beside == no_cell) return no_cell;
    const Cell next = from - place + beside;
    return crossings_ != nullptr ? crossings_->neighbour(from, way, next) : next;
  }
  [[nodiscard]] MAZELIB_INLINE_FOR_SPEED Passage uneven_way_back(Cell from, Direction way) const {
    if (steps_ == Steps::seamed && borders_.keep_in(from, way))
      return {even_step(from, way), backs_[way]};
    if (steps_ == Steps::woven)
      return {crossings_->step(from, way, from + offsets_[way][0]), backs_[way]};
    if (steps_ == Steps::rings) return far_side(bare().polar(), from, way);
    return ask_way_back(from, way);
  }
  [[nodiscard]] MAZELIB_NOINLINE Cell uneven_step(Cell from, Direction way) const {
    return uneven_way_back(from, way).cell;
  }
  // Rings and stairs, which no seam or tunnel changes
  [[nodiscard]] MAZELIB_NOINLINE Cell ask_neighbour(Cell from, Direction way) const {
    return floors_ == 1 ? bare().neighbour(from, way) : Floors::neighbour(from, way);
  }
  [[nodiscard]] MAZELIB_NOINLINE Direction ask_back(Cell from, Direction way) const {
    return floors_ == 1 ? bare().back(from, way) : Floors::back(from, way);
  }
  [[nodiscard]] MAZELIB_NOINLINE Passage ask_way_back(Cell from, Direction way) const {
    return {any_neighbour(from, way), back(from, way)};
  }

  const Crossings* crossings_ = nullptr;
  std::int64_t floors_;
  unsigned directions_;
  GridShape flat_shape_ = not_flat; // the shape, when there is no wrap and one floor
  Steps steps_ = Steps::asked;
  // The rest is of no use on rings, whose table has no direction.
  const TilingTable* tiling_ = &tiling_table<PolarGrid>;
  Divider size_; // of one floor
  std::uint64_t stagger_factor_ = 0;
  Cell offsets_[max_directions][2]{}; // by direction and stagger
  Direction backs_[max_directions]{};
  Borders borders_; // of one floor
};

} // namespace mazelib::detail
