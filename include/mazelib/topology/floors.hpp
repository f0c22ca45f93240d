// Copies of a topology stacked over each other, with stairs possible at every cell.
#pragma once

#include <mazelib/topology/adaptor.hpp>
#include <mazelib/topology/grid_size.hpp>

#include <cstdint>
#include <utility>

namespace mazelib {

/// Floors that are all alike, with two more directions, `up()` and `down()`. Put it outside a wrap.
/// Coordinates and points name cells of floor 0; `on_floor` gives the others.
template <Topology T>
class Floors : public Adaptor<T> {
public:
  constexpr Floors(T storey, std::int64_t floors)
      : Adaptor<T>(std::move(storey)), stack_(this->base().index_count(), floors) {}

  /// An error for a bad storey, one with over six directions or floors of its own, or a bad count.
  Validity validate() const {
    if (Validity storey = Adaptor<T>::validate(); !storey) return storey;
    if (is_woven(this->base())) return Error{"a floor cannot be a weave: weave the stacked floors"};
    if (direction_count() > max_directions || Adaptor<T>::floor_count() > 1)
      return Error{"a floor must be flat and have at most 6 directions"};
    return validate_range("the number of floors", stack_.height(), 1, max_cells / stack_.width());
  }

  /// The stairs to the next floor.
  [[nodiscard]] MAZELIB_INLINE constexpr Direction up() const {
    return to_direction(this->base().direction_count());
  }
  /// The stairs to the floor before.
  [[nodiscard]] MAZELIB_INLINE constexpr Direction down() const { return to_direction(up() + 1U); }
  /// Whether a direction is `up()` or `down()`.
  [[nodiscard]] MAZELIB_INLINE constexpr bool is_stairs(Direction way) const {
    return way == up() || way == down();
  }
  /// The cell of floor 0 that a cell of any floor stands over; `no_cell` outside.
  [[nodiscard]] MAZELIB_INLINE constexpr Cell ground(Cell index) const {
    return static_cast<Cell>(stack_.coord(index).x);
  }

  // clang-format off
  // Topology
  MAZELIB_INLINE constexpr Cell index_count() const { return stack_.index_count(); }
  MAZELIB_INLINE constexpr unsigned direction_count() const { return up() + 2U; }
  constexpr Cell floor_count() const { return static_cast<Cell>(stack_.height()); }
  MAZELIB_INLINE constexpr bool contains(Cell index) const requires Holed<T> {
    return index < index_count() && this->base().contains(under(index));
  }
  MAZELIB_INLINE constexpr Cell neighbour(Cell from, Direction way) const {
    if (from >= index_count()) return no_cell;
    const Cell place = under(from);
    if (way >= up()) {
      const Cell other = climb(from, way);
      return way <= down() && other < index_count() && is_cell(this->base(), place) ? other : no_cell;
    }
    const Cell beside = Adaptor<T>::neighbour(place, way);
    return beside == no_cell ? no_cell : from - place + beside;
  }
  MAZELIB_INLINE constexpr Cell step(Cell from, Direction way) const {
    const Cell place = under(from);
    return way >= up() ? climb(from, way) : from - place + Adaptor<T>::step(place, way);
  }
  MAZELIB_INLINE constexpr Direction back(Cell from, Direction way) const {
    return way >= up() ? other_stairs(way) : this->base().back(under(from), way);
  }
  constexpr std::uint32_t min_steps(Cell from, Cell to) const {
    if (from >= index_count() || to >= index_count()) return 0;
    const std::int64_t rise = stack_.unchecked_coord(from).y - stack_.unchecked_coord(to).y;
    return static_cast<std::uint32_t>(detail::abs(rise)) +
           Adaptor<T>::min_steps(under(from), under(to));
  }
  Vec2 heading(Cell from, Direction way) const {
    return is_stairs(way) ? Vec2{} : Adaptor<T>::heading(ground(from), way);
  }

  // Oriented, where stairs do not turn and have no length on screen
  constexpr Direction next(Direction way) const requires Oriented<T> {
    return is_stairs(way) ? way : this->base().next(way);
  }
  constexpr Direction previous(Direction way) const requires Oriented<T> {
    return is_stairs(way) ? way : this->base().previous(way);
  }
  constexpr Direction opposite(Direction way) const requires Oriented<T> {
    return is_stairs(way) ? other_stairs(way) : this->base().opposite(way);
  }
  constexpr double angle(Direction way) const requires Oriented<T> {
    return is_stairs(way) ? 0 : this->base().angle(way);
  }
  Vec2 unit_vector(Direction way) const requires Oriented<T> {
    return is_stairs(way) ? Vec2{} : this->base().unit_vector(way);
  }

  // Grid, Planar and Lattice; coordinates cannot say where stairs lead, so it is no Tiling
  MAZELIB_INLINE constexpr Coord coord(Cell index) const requires Grid<T> {
    return this->base().coord(ground(index));
  }
  void adjacent() const = delete;
  Vec2 centre(Cell index) const requires Planar<T> { return this->base().centre(ground(index)); }
  Sides sides(Cell index) const requires Planar<T> { return this->base().sides(ground(index)); }
  Coord lattice_centre(Cell index) const requires Lattice<T> {
    return this->base().lattice_centre(ground(index));
  }
  // clang-format on

  friend bool operator==(const Floors&, const Floors&) = default;

private:
  // `ground`, which outside gives an index of no meaning
  [[nodiscard]] MAZELIB_INLINE constexpr Cell under(Cell index) const {
    return static_cast<Cell>(stack_.unchecked_coord(index).x);
  }
  // Below floor 0 it wraps round to an index that is out of range.
  [[nodiscard]] MAZELIB_INLINE constexpr Cell climb(Cell from, Direction stairs) const {
    const auto per_floor = static_cast<Cell>(stack_.width());
    return stairs == up() ? from + per_floor : from - per_floor;
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Direction other_stairs(Direction stairs) const {
    return stairs == up() ? down() : up();
  }

  detail::Divider stack_; // a row for each floor
};

} // namespace mazelib
