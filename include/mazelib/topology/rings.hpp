// The numbering of a polar grid, in whole numbers only. Rings of one size form a band, which is a
// small grid of its own; there are at most 20, and a cell's is found without a search.
//
//   PolarGrid{1, 5}   ring   0      1    2     3     4
//                     cells  1      5    10    20    20
//                     band   disc   0    1     2     2
#pragma once

#include <mazelib/topology/grid_size.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>

namespace mazelib {

/// The base of `PolarGrid`. A cell's y is its ring, from the inside, and its x is its place in the
/// ring, counter-clockwise from east. Cells are numbered ring by ring.
class Rings {
public:
  /// The type of the directions below, which a maze of another shape refuses.
  using OwnDirection = NamedDirection<Rings>;
  /// The directions, numbered 0 to 4. There is a `second_outward` where the next ring is larger.
  static constexpr OwnDirection outward{0}, second_outward{1}, counter_clockwise{2}, inward{3},
      clockwise{4};

  constexpr Rings(std::int64_t first_ring, std::int64_t rings)
      : first_ring_(first_ring), rings_(rings),
        unit_(first_ring == 1 ? disc_neighbours : first_ring, 1) {
    if (GridSize{first_ring, rings}.index_count() > 0) form_bands();
  }

  /// An error unless both numbers are at least 1 and there are at most 2^30 cells.
  Validity validate() const {
    if (count_ > 0) return {};
    if (Validity size = GridSize{first_ring_, rings_}.validate(); !size) return size;
    return Error{"size " + std::to_string(first_ring_) + "x" + std::to_string(rings_) +
                 " is too large for rings: a maze holds at most 1073741824 cells"};
  }

  /// Cells in the innermost ring.
  [[nodiscard]] constexpr std::int64_t first_ring() const { return first_ring_; }
  /// Cells in the outermost ring, which has the most.
  [[nodiscard]] constexpr std::int64_t width() const {
    return count_ > 0 ? ring_size(rings_ - 1) : 0;
  }
  /// The number of rings.
  [[nodiscard]] constexpr std::int64_t height() const { return rings_; }
  /// Cells in a ring; 0 if there is no such ring.
  [[nodiscard]] constexpr std::int64_t ring_size(std::int64_t ring) const {
    if (!has_ring(ring)) return 0;
    return has_disc() && ring == 0 ? 1 : size_in(band_of_ring(ring));
  }
  /// A ring's first cell, which the rest of it follows; `no_cell` if there is no such ring.
  [[nodiscard]] constexpr Cell ring_start(std::int64_t ring) const {
    if (!has_ring(ring)) return no_cell;
    if (has_disc() && ring == 0) return 0;
    const unsigned band = band_of_ring(ring);
    return bands_[band].first_cell +
           (static_cast<Cell>(ring) - first_ring_of_[band]) * size_in(band);
  }
  /// The cell at a place in a ring, or `no_cell` if the ring has no such place.
  [[nodiscard]] constexpr Cell cell(std::int64_t x, std::int64_t y) const {
    if (x < 0 || x >= ring_size(y)) return no_cell;
    return ring_start(y) + static_cast<Cell>(x);
  }
  [[nodiscard]] constexpr Cell cell(Coord at) const { return cell(at.x, at.y); }
  /// A cell's place and ring. Outside the grid they are (-1, -1), where there is no cell.
  [[nodiscard]] MAZELIB_INLINE constexpr Coord coord(Cell index) const {
    if (index >= count_) return {-1, -1};
    if (is_disc(index)) return {};
    const Place at = locate(index);
    return {at.x, at.ring};
  }

  // Topology
  [[nodiscard]] MAZELIB_INLINE constexpr Cell index_count() const { return count_; }
  static constexpr unsigned direction_count() { return 5; }
  [[nodiscard]] constexpr Cell neighbour(Cell from, Direction direction) const {
    if (from >= count_ || direction >= direction_count()) return no_cell;
    if (is_disc(from)) return count_ > 1 ? 1U + direction : no_cell;
    const Place at = locate(from);
    const Cell size = size_in(at.band);
    if (direction == counter_clockwise) return at.x + 1 == size ? from - at.x : from + 1;
    if (direction == clockwise) return at.x == 0 ? from + size - 1 : from - 1;
    if (direction == inward) {
      if (at.ring > first_ring_of_[at.band]) return from - size;
      if (at.band > 0) return from - at.x - size / 2 + at.x / 2;
      return has_disc() ? 0 : no_cell;
    }
    if (from + size >= count_) return no_cell;
    if (at.ring + 1 == first_ring_of_[at.band + 1]) return from + size + at.x + direction;
    return direction == outward ? from + size : no_cell;
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Cell step(Cell from, Direction direction) const {
    return way_back(from, direction).cell;
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Direction back(Cell from, Direction direction) const {
    if (from >= count_ || direction >= direction_count()) return inward;
    return way_back(from, direction).direction;
  }
  [[nodiscard]] constexpr std::uint32_t min_steps(Cell from, Cell to) const {
    if (from >= count_ || to >= count_) return 0;
    if (is_disc(from) || is_disc(to)) return static_cast<Cell>(coord(from).y + coord(to).y);
    // The best route goes in to the outermost ring that it can use of some band, round, and out.
    const Place inner = locate((std::min)(from, to));
    const Place outer = locate((std::max)(from, to));
    Cell best = has_disc() ? inner.ring + outer.ring : no_cell;
    for (unsigned band = inner.band + 1; band-- > 0;) {
      const Cell ring = (std::min)(inner.ring, first_ring_of_[band + 1] - 1);
      const Cell radial = inner.ring + outer.ring - 2 * ring;
      if (radial >= best) break;
      const Cell one = inner.x >> (inner.band - band);
      const Cell other = outer.x >> (outer.band - band);
      const Cell apart = one < other ? other - one : one - other;
      best = (std::min)(best, radial + (std::min)(apart, size_in(band) - apart));
    }
    return best;
  }

  friend constexpr bool operator==(const Rings& a, const Rings& b) {
    return a.first_ring_ == b.first_ring_ && a.rings_ == b.rings_;
  }

protected:
  static constexpr unsigned disc_neighbours = 5;

  [[nodiscard]] MAZELIB_INLINE constexpr bool has_disc() const { return first_ring_ == 1; }
  [[nodiscard]] MAZELIB_INLINE constexpr bool is_disc(Cell index) const {
    return index < bands_[0].first_cell;
  }
  // Whether there is a next ring, and it is larger.
  [[nodiscard]] constexpr bool splits(std::int64_t ring) const {
    return ring + 1 < rings_ && ring_size(ring + 1) > ring_size(ring);
  }
  // `step` and `back` at once. Most steps keep to their band and do not pass the east spoke. Those
  // only add an offset, with no branch on the direction, which a search picks at random.
  [[nodiscard]] MAZELIB_INLINE_FOR_SPEED constexpr Passage way_back(Cell from,
                                                                    Direction direction) const {
    const unsigned power = power_of(from);
    const Band& band = bands_[band_at_power_[power] + (from >= split_at_power_[power] ? 1U : 0U)];
    const Cell here = from - band.first_cell;
    const Cell there = here + band.offsets[direction];
    const Cell later = here < there ? there : here;
    if (later < band.cells && later * band.per_place >= band.cells) [[likely]]
      return {from + band.offsets[direction], usual_backs[direction]};
    return any_way_back(from, direction);
  }

private:
  static constexpr unsigned max_bands = 20;

  static constexpr Direction usual_backs[5] = {inward, inward, clockwise, outward,
                                               counter_clockwise};

  struct Band {
    Cell first_cell = 0;
    Cell cells = 0;
    Cell per_place = 0; // 2^32 / ring size, rounded up: see `Borders`
    Cell offsets[5]{};  // by direction
  };

  struct Place {
    unsigned band;
    Cell x;
    Cell ring;
  };

  [[nodiscard]] MAZELIB_NOINLINE constexpr Passage any_way_back(Cell from,
                                                                Direction direction) const {
    const Cell next = neighbour(from, direction);
    if (is_disc(from)) return {next, inward};
    const Place at = locate(from);
    if (direction != inward || at.ring > first_ring_of_[at.band])
      return {next, usual_backs[direction]};
    return {next, to_direction(at.band > 0 ? at.x & 1 : at.x)};
  }

  constexpr void form_bands() {
    // A ring doubles once its halves would be 3/4 wide. With 22/7 for pi, seven times the length
    // of a ring's middle line is `first_length + 44 * ring`.
    const std::int64_t first_length =
        has_disc() ? 0 : (std::max<std::int64_t>)(7 * first_ring_, 44);
    std::int64_t ring = has_disc() ? 1 : 0;
    std::int64_t cells = ring;
    for (std::int64_t size = unit_.width();; size *= 2, ++band_count_) {
      bands_[band_count_].first_cell = static_cast<Cell>(cells);
      first_ring_of_[band_count_] = static_cast<Cell>(ring);
      if (ring == rings_) break;
      const std::int64_t doubling = (21 * size - 2 * first_length + 87) / 88;
      const std::int64_t end = (std::min)((std::max)(doubling, ring + 1), rings_);
      const std::int64_t added = (end - ring) * size;
      if (cells + added > max_cells) return;
      const auto across = static_cast<Cell>(size);
      bands_[band_count_] = {static_cast<Cell>(cells),
                             static_cast<Cell>(added),
                             0xFFFF'FFFF / across + 1,
                             {across, across, 1, 0 - across, ~Cell{0}}};
      cells += added;
      ring = end;
    }
    count_ = static_cast<Cell>(cells);
    unit_ = {unit_.width(), max_cells / unit_.width()};
    std::uint8_t band = 0;
    for (unsigned power = 0; power < 30; ++power) {
      while (band + 1U < band_count_ && bands_[band + 1].first_cell <= Cell{1} << power) ++band;
      band_at_power_[power] = band;
      split_at_power_[power] = bands_[band + 1].first_cell;
    }
  }

  [[nodiscard]] MAZELIB_INLINE constexpr Cell size_in(unsigned band) const {
    return static_cast<Cell>(unit_.width()) << band;
  }
  [[nodiscard]] constexpr bool has_ring(std::int64_t ring) const {
    return count_ > 0 && ring >= 0 && ring < rings_;
  }
  [[nodiscard]] constexpr unsigned band_of_ring(std::int64_t ring) const {
    unsigned band = band_count_ - 1;
    while (ring < first_ring_of_[band]) --band;
    return band;
  }
  // A band outnumbers all those inside it, so at most one starts between two powers of two.
  MAZELIB_INLINE static constexpr unsigned power_of(Cell index) {
    return static_cast<unsigned>(31 ^ std::countl_zero(index | 1));
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Place locate(Cell index) const {
    unsigned band = band_at_power_[power_of(index)];
    band += index >= bands_[band + 1].first_cell ? 1U : 0U;
    const Cell offset = index - bands_[band].first_cell;
    const auto row = static_cast<Cell>(unit_.unchecked_coord(offset >> band).y);
    return {band, offset - row * size_in(band), first_ring_of_[band] + row};
  }

  std::int64_t first_ring_;
  std::int64_t rings_;
  detail::Divider unit_; // as wide as the first band
  Cell count_ = 0;
  unsigned band_count_ = 0;
  Band bands_[max_bands + 1]{};
  Cell first_ring_of_[max_bands + 1]{};
  std::uint8_t band_at_power_[32]{};
  Cell split_at_power_[32]{}; // where the next band starts, one load sooner than in `bands_`
};

} // namespace mazelib
