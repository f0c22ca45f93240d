// What a player sees and has seen in the dark. Five bytes an index; a look costs the cells seen.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/maze.hpp>
#include <mazelib/geometry/position.hpp>
#include <mazelib/play/time.hpp>

#include <concepts>
#include <cstdint>
#include <span>

namespace mazelib {
namespace detail {
class StoredFog;
}

/// A way of seeing: `sight(maze, from, see)` calls `see(cell)` at least once for each cell in view.
template <class S, class T>
concept Sight = Topology<T> && requires(S& sight, const Maze<T>& maze, void (*see)(Cell)) {
  sight(maze, Cell{}, see);
};

/// Sees a cell, and along each of its passages for as long as that direction stays open.
struct StraightLines {
  template <Topology T, std::invocable<Cell> See>
  void operator()(const Maze<T>& maze, Cell from, See&& see) const {
    if (!is_cell(maze.topology(), from)) return;
    see(from);
    for (const Direction direction : maze.passages(from)) {
      // A line round a wrap returns to `from`; on a user's topology it may circle elsewhere.
      Cell cell = from;
      for (Cell left = maze.topology().index_count(); left > 0; --left) {
        const bool turns_back = maze.topology().back(cell, direction) == direction;
        see(cell = maze.follow(cell, direction));
        if (cell == from || turns_back || !maze.is_open(cell, direction)) break;
      }
    }
  }
};

/// Which cells are hidden, remembered or in view, and since when. It refers to no maze. A cell
/// that is not there stays hidden.
class Fog {
public:
  /// How long a cell takes to fade in, unless `opacity` is told otherwise.
  static constexpr Millis default_fade = 300;

  Fog() = default;

  /// Every cell hidden.
  template <Topology T>
  explicit Fog(const T& topology)
      : revealed_at_(detail::checked_index_count(topology), hidden),
        in_view_(revealed_at_.size(), out_of_view) {
    if constexpr (Holed<T>)
      for (Cell index = 0; index < in_view_.size(); ++index)
        if (!is_cell(topology, index)) in_view_[index] = hole;
    view_.reserve(in_view_.size() < 1024 ? in_view_.size() : 1024);
  }

  /// Makes the view what `sight` sees from a cell. What was in view before is remembered.
  template <Topology T, Sight<T> S = StraightLines>
  void look(const Maze<T>& maze, Cell from, TimeSpan now = {}, S&& sight = {}) {
    clear_view();
    if (!is_cell(maze.topology(), from)) return;
    sight(maze, from, [this, time = stamp(now)](Cell cell) { see_at(cell, time); });
  }

  /// Makes the view what a `FieldOfView` sees from a point.
  template <Topology T, class View>
    requires requires(View& view, const Maze<T>& maze) { view.cells(maze, Position{}); }
  void look(const Maze<T>& maze, std::same_as<Position> auto from, TimeSpan now, View&& view) {
    look(view.cells(maze, from), now);
  }

  /// Makes the view any set of cells.
  void look(std::span<const Cell> cells, TimeSpan now = {}) {
    clear_view();
    for (std::size_t rank = 0; rank < cells.size(); ++rank) see(cells[rank], now);
  }

  /// Reveals a cell and adds it to the view. False if there is no such cell.
  bool see(Cell cell, TimeSpan now = {}) { return see_at(cell, stamp(now)); }

  /// Reveals a cell for good without bringing it into view, as a map would. False if there is no
  /// such cell.
  bool reveal(Cell cell, TimeSpan now = {}) { return reveal_at(cell, stamp(now)); }

  /// Leaves no cell in view.
  void clear_view() {
    for (const Cell cell : view_) in_view_[cell] = out_of_view;
    view_.clear();
  }

  /// Whether a cell is in view or remembered.
  [[nodiscard]] bool is_revealed(Cell cell) const { return revealed_at(cell) != hidden; }
  /// Whether the latest look saw a cell.
  [[nodiscard]] bool in_view(Cell cell) const {
    return cell < in_view_.size() && in_view_[cell] == seen;
  }
  /// The cells in view, each once.
  template <class = void>
  [[nodiscard]] std::span<const Cell> view() const {
    return detail::span_of(view_.data(), view_.size());
  }
  /// How many cells are revealed.
  [[nodiscard]] Cell revealed_count() const { return revealed_count_; }
  /// When a revealed cell was first seen. Times past 49 days count as 49 days.
  [[nodiscard]] Millis revealed_at(Cell cell) const {
    return cell < revealed_at_.size() ? revealed_at_[cell] : hidden;
  }

  /// How far a cell has faded in: 0 while hidden, rising to 1 over `fade`.
  [[nodiscard]] double opacity(Cell cell, TimeSpan now, TimeSpan fade = default_fade) const {
    if (!is_revealed(cell)) return 0;
    return detail::progress(now.exact_millis() - revealed_at_[cell], fade.exact_millis());
  }

  /// Whether the fog is for a maze of this size.
  template <Topology T>
  [[nodiscard]] bool fits(const Maze<T>& maze) const {
    return in_view_.size() == maze.topology().index_count();
  }

  friend bool operator==(const Fog&, const Fog&) = default;

private:
  friend detail::StoredFog;

  static constexpr std::uint32_t hidden = 0xFFFF'FFFF;
  static constexpr std::uint8_t out_of_view = 0, seen = 1, hole = 2;

  static std::uint32_t stamp(Millis now) {
    return now < 0 ? 0 : now < hidden ? static_cast<std::uint32_t>(now) : hidden - 1;
  }

  bool reveal_at(Cell cell, std::uint32_t time) {
    if (cell >= in_view_.size() || in_view_[cell] == hole) return false;
    if (revealed_at_[cell] != hidden) return true;
    revealed_at_[cell] = time;
    ++revealed_count_;
    return true;
  }

  bool see_at(Cell cell, std::uint32_t time) {
    if (!reveal_at(cell, time)) return false;
    if (in_view_[cell] == seen) return true;
    in_view_[cell] = seen;
    view_.push_back(cell);
    return true;
  }

  detail::Buffer<std::uint32_t> revealed_at_;
  detail::Buffer<std::uint8_t> in_view_;
  detail::Buffer<Cell> view_;
  Cell revealed_count_ = 0;
};

} // namespace mazelib
