// The cells in sight within a radius. Candidates spread from the eye through open passages, and
// each gets a line of sight, so the cost follows the open space round the eye and not the maze.
#pragma once

#include <mazelib/geometry/line_of_sight.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace mazelib {

/// Finds the cells that `line_of_sight` reaches within a radius. It allocates only for a larger
/// view than any before. It is a `Sight`, so `fog.look(maze, cell, now, view)` uses it.
class FieldOfView {
public:
  /// The radius is in world units, between centres. A bad one fails when it is used.
  explicit FieldOfView(double radius = unlimited) : radius_(radius) {}

  /// An error for a radius that is negative or not a number.
  Validity validate() const {
    if (radius_ >= 0) return {};
    return Error{"the radius of sight is " + std::to_string(radius_) + ", but must be 0 or more"};
  }

  /// How far it sees.
  [[nodiscard]] double radius() const { return radius_; }

  /// The cells in view, `from` included, in rising order. They last until the next call.
  template <Planar T>
  std::span<const Cell> cells(const Maze<T>& maze, Cell from) & {
    MAZELIB_ASSERT(is_cell(maze.topology(), from), "the cell is outside the maze");
    validate().or_fail();
    const T& topology = maze.topology();
    const Vec2 eye = topology.centre(from);
    const Vec2 period = detail::period_of(topology);
    const double reach = radius_ * (1 + 1e-9); // rounding must not hide a cell on the very rim
    const auto periods = [](double jump, double whole) {
      return whole > 0 ? std::llround(jump / whole) : 0;
    };
    restart();
    add(pack(from, {}));
    for (std::size_t head = 0; head < candidates_.size(); ++head) {
      const auto cell = static_cast<Cell>(candidates_[head]);
      const Coord copy = copy_of(candidates_[head]);
      const Vec2 offset = detail::copy_offset(topology, copy);
      if (length(topology.centre(cell) - eye + offset) <= reach &&
          detail::sees_copy(maze, from, cell, copy))
        view_.push_back(cell);
      for (const Side& side : topology.sides(cell)) {
        if (!maze.is_open(cell, side.direction)) continue;
        if (!may_look_through(curve_of(topology, side), eye - offset, reach)) continue;
        Coord beyond = copy;
        if (period != Vec2{}) {
          const Vec2 jump = detail::seam_jump(
              topology, side, detail::across(topology, cell, side.direction).side());
          beyond = copy - Coord{periods(jump.x, period.x), periods(jump.y, period.y)};
          if (beyond.x * beyond.x > 1 || beyond.y * beyond.y > 1) continue;
        }
        add(pack(maze.follow(cell, side.direction), beyond));
      }
    }
    std::sort(view_.begin(), view_.end());
    view_.erase(std::unique(view_.begin(), view_.end()), view_.end());
    return view_;
  }

  /// Calls `see(cell)` for each cell in view.
  template <Planar T, std::invocable<Cell> See>
  void operator()(const Maze<T>& maze, Cell from, See&& see) {
    for (const Cell cell : cells(maze, from)) see(cell);
  }

private:
  // A cell in one of the nine copies that a wrap shows; never 0.
  using Candidate = std::uint64_t;

  static Candidate pack(Cell cell, Coord copy) {
    return static_cast<Candidate>((copy.y + 2) * 4 + copy.x + 2) << 32 | cell;
  }
  static Coord copy_of(Candidate candidate) {
    const auto code = static_cast<std::int64_t>(candidate >> 32);
    return {code % 4 - 2, code / 4 - 2};
  }

  // False only if no line from the eye leaves a cell by this side within reach.
  static bool may_look_through(const Curve& side, Vec2 eye, double reach) {
    const Vec2 chord = side.to - side.from;
    if (side.bend == 0 && cross(chord, eye - side.from) > detail::touching * dot(chord, chord))
      return false;
    return length(detail::closest_point(side, eye) - eye) <= reach;
  }

  void restart() {
    constexpr std::size_t usual = 128; // enough for a view down any ordinary corridors
    view_.clear();
    view_.reserve(usual);
    candidates_.clear();
    candidates_.reserve(usual);
    table_.reserve(2 * usual);
    table_.assign(usual / 2, 0);
  }

  // Where a candidate is in the table, or where it would go.
  Candidate& place_of(Candidate candidate) {
    auto index = static_cast<std::size_t>(candidate * 0x9E37'79B9'7F4A'7C15 >> 32);
    for (;; ++index)
      if (Candidate& place = table_[index & (table_.size() - 1)]; place == candidate || place == 0)
        return place;
  }

  void add(Candidate candidate) {
    Candidate& place = place_of(candidate);
    if (place != 0) return;
    candidates_.push_back(place = candidate);
    if (2 * candidates_.size() <= table_.size()) return;
    table_.assign(2 * table_.size(), 0);
    for (const Candidate known : candidates_) place_of(known) = known;
  }

  double radius_;
  std::vector<Candidate> candidates_; // in the order found
  std::vector<Candidate> table_;      // the same, hashed, so that no memory follows the maze's size
  std::vector<Cell> view_;
};

/// The cells in sight within a radius, in rising order. For every frame, keep a `FieldOfView`.
template <Planar T>
[[nodiscard]] std::vector<Cell> field_of_view(const Maze<T>& maze, Cell from,
                                              double radius = unlimited) {
  FieldOfView view{radius};
  const std::span<const Cell> cells = view.cells(maze, from);
  return {cells.begin(), cells.end()};
}

} // namespace mazelib
