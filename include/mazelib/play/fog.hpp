// What a player sees and has seen in the dark. Five bytes an index; a look costs the cells seen.
#pragma once

#include <mazelib/core/cell_map.hpp>
#include <mazelib/core/maze.hpp>
#include <mazelib/play/time.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace mazelib {

/// A way of seeing: `sight(maze, from, see)` calls `see(cell)` at least once for each cell in view.
template <class S, class T>
concept Sight = Topology<T> && requires(S& sight, const Maze<T>& maze, void (*see)(Cell)) {
  sight(maze, Cell{}, see);
};

/// Sees a cell, and along each of its passages for as long as that direction stays open.
struct StraightLines {
  template <Topology T, std::invocable<Cell> See>
  void operator()(const Maze<T>& maze, Cell from, See&& see) const {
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

/// Which cells are hidden, remembered or in view, and since when. It refers to no maze.
class Fog {
public:
  /// How long a cell takes to fade in, unless `opacity` is told otherwise.
  static constexpr Millis default_fade = 300;

  Fog() = default;

  /// Every cell hidden.
  template <Topology T>
  explicit Fog(const T& topology) : revealed_at_{topology, hidden}, in_view_{topology} {
    view_.reserve((std::min)(revealed_at_.size(), Cell{1024}));
  }

  /// Makes the view what `sight` sees from a cell. What was in view before is remembered.
  template <Topology T, Sight<T> S = StraightLines>
  void look(const Maze<T>& maze, Cell from, Millis now = 0, S&& sight = {}) {
    clear_view();
    sight(maze, from, [&](Cell cell) { see(cell, now); });
  }

  /// Makes the view any set of cells.
  void look(std::span<const Cell> cells, Millis now = 0) {
    clear_view();
    for (const Cell cell : cells) see(cell, now);
  }

  /// Reveals a cell and adds it to the view.
  void see(Cell cell, Millis now = 0) {
    reveal(cell, now);
    if (in_view(cell)) return;
    in_view_[cell] = 1;
    view_.push_back(cell);
  }

  /// Reveals a cell for good without bringing it into view, as a map would.
  void reveal(Cell cell, Millis now = 0) {
    if (is_revealed(cell)) return;
    revealed_at_[cell] = static_cast<std::uint32_t>(std::clamp<Millis>(now, 0, hidden - 1));
    ++revealed_count_;
  }

  /// Leaves no cell in view.
  void clear_view() {
    for (const Cell cell : view_) in_view_[cell] = 0;
    view_.clear();
  }

  /// Whether a cell is in view or remembered.
  [[nodiscard]] bool is_revealed(Cell cell) const { return revealed_at_[cell] != hidden; }
  /// Whether the latest look saw a cell.
  [[nodiscard]] bool in_view(Cell cell) const { return in_view_[cell] != 0; }
  /// The cells in view, each once.
  [[nodiscard]] std::span<const Cell> view() const { return view_; }
  /// How many cells are revealed.
  [[nodiscard]] Cell revealed_count() const { return revealed_count_; }
  /// When a revealed cell was first seen. Times past 49 days count as 49 days.
  [[nodiscard]] Millis revealed_at(Cell cell) const { return revealed_at_[cell]; }

  /// How far a cell has faded in: 0 while hidden, rising to 1 over `fade`.
  [[nodiscard]] double opacity(Cell cell, Millis now, Millis fade = default_fade) const {
    return is_revealed(cell) ? progress(now - revealed_at(cell), fade) : 0;
  }

  friend bool operator==(const Fog&, const Fog&) = default;

private:
  static constexpr std::uint32_t hidden = 0xFFFF'FFFF;

  CellMap<std::uint32_t> revealed_at_;
  CellMap<std::uint8_t> in_view_;
  std::vector<Cell> view_;
  Cell revealed_count_ = 0;
};

} // namespace mazelib
