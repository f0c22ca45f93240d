// How far a straight run goes before a shortest route could want to turn (Harabor and Grastien,
// 2014). That is just past the end of a wall, where a side opens that was closed a step before:
//
//     # # # . .
//     a . . J . #     east from a: 3 steps, to the jump point J
//     . . . . . #
//     b . . . . #     east from b: 4 steps, to a wall, so nothing there is worth a look
//
// A jump is one byte, which keeps an edit's cost bounded: at most 12 runs of 127 tiles change.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/maze.hpp>
#include <mazelib/terrain/eight_way_grid.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

struct Jump {
  static constexpr std::uint8_t turns = 0x80;  // the flag of a run that ends on a jump point
  static constexpr std::uint8_t onward = 0xFF; // a longer run: go `longest` steps, and ask again
  static constexpr unsigned longest = 126;

  std::uint8_t bits = 0;

  [[nodiscard]] MAZELIB_INLINE unsigned steps() const { return bits & 0x7FU; }
  [[nodiscard]] MAZELIB_INLINE bool is_worth_a_look() const { return bits >= turns; }
  // The same run, begun a tile earlier.
  [[nodiscard]] MAZELIB_INLINE Jump one_longer() const {
    return {steps() >= longest ? onward : static_cast<std::uint8_t>(bits + 1)};
  }
};

// The sides that open with a straight step between two tiles, given the moves from each.
MAZELIB_INLINE unsigned opened_sides(unsigned before, unsigned after, unsigned way) {
  return after & ~before & (way % 4 == 0 ? 0x44U : 0x11U);
}

// The four jumps of every tile.
class JumpTable {
public:
  JumpTable() = default;

  // A jump follows from that of the next tile, so each direction is filled from its far end.
  explicit JumpTable(const Maze<EightWayGrid>& maze) : jumps_(4 * maze.masks().size()) {
    const Editor editor{maze.topology(), maze.masks().data(), jumps_.data()};
    const Cell count = editor.grid.index_count();
    for (Cell tile = 0; tile < count; ++tile) {
      editor.mend(tile, EightWayGrid::north);
      editor.mend(tile, EightWayGrid::west);
    }
    for (Cell tile = count; tile-- > 0;) {
      editor.mend(tile, EightWayGrid::south);
      editor.mend(tile, EightWayGrid::east);
    }
  }

  // Follows a change in the moves of a tile and of the eight round it.
  void update(const Maze<EightWayGrid>& maze, Coord middle) {
    const Editor editor{maze.topology(), maze.masks().data(), jumps_.data()};
    for (const Direction way : DirectionSet{0x55}) {
      const Coord ahead = EightWayGrid::adjacent({}, way);
      for (std::int64_t lane = -1; lane <= 1; ++lane) {
        Coord at = middle + ahead + Coord{ahead.y * lane, ahead.x * lane};
        for (int behind = 0;; ++behind, at = at - ahead) {
          const Cell tile = editor.grid.cell(at);
          const bool changed = tile != no_cell && editor.mend(tile, way);
          if (!changed && behind >= 3) break;
        }
      }
    }
  }

  [[nodiscard]] const Jump* data() const { return jumps_.data(); }
  MAZELIB_INLINE static std::size_t place(Cell tile, unsigned way) {
    return std::size_t{4} * tile + way / 2;
  }

private:
  struct Editor {
    EightWayGrid grid;
    const std::uint8_t* moves;
    Jump* jumps;

    // Tells whether the jump changed.
    MAZELIB_INLINE bool mend(Cell tile, Direction way) const { // NOLINT(modernize-use-nodiscard)
      const bool open = DirectionSet{moves[tile]}.contains(way);
      const Cell next = open ? grid.step(tile, way) : tile;
      const bool turns = opened_sides(moves[tile], moves[next], way) != 0;
      const Jump beyond = turns ? Jump{Jump::turns} : jumps[place(next, way)];
      const Jump jump = open ? beyond.one_longer() : Jump{};
      return std::exchange(jumps[place(tile, way)], jump).bits != jump.bits;
    }
  };

  Buffer<Jump> jumps_;
};

// What a search asks about a unit of one tile.
struct TabledJumps {
  const std::uint8_t* masks;
  const Jump* table;

  [[nodiscard]] MAZELIB_INLINE unsigned moves(Cell tile) const { return masks[tile]; }
  [[nodiscard]] MAZELIB_INLINE Jump jump(Cell tile, unsigned way) const {
    return table[JumpTable::place(tile, way)];
  }
  [[nodiscard]] MAZELIB_INLINE bool may_turn(Cell tile, unsigned one, unsigned other) const {
    return Jump{static_cast<std::uint8_t>(jump(tile, one).bits | jump(tile, other).bits)}
        .is_worth_a_look();
  }
};

// The same for a larger unit, which can make the moves that all its tiles can. Its own moves change
// only where one of its tiles has a jump point or a wall, so it skips to the nearest of those.
struct UnitJumps {
  TabledJumps tiles;
  EightWayGrid grid;
  Cell size;

  [[nodiscard]] MAZELIB_INLINE unsigned moves(Cell tile) const {
    unsigned shared = 0xFF;
    for (Cell row = 0; row < size; ++row, tile = grid.step(tile, EightWayGrid::south))
      for (Cell column = 0; column < size; ++column) shared &= tiles.moves(tile + column);
    return shared;
  }
  [[nodiscard]] Jump jump(Cell tile, unsigned way) const {
    const Cell ahead = grid.step(0, to_direction(way));
    const Cell across = grid.step(0, way % 4 == 0 ? EightWayGrid::south : EightWayGrid::east);
    const Cell to_rear = way == 2 || way == 4 ? (0 - ahead) * (size - 1) : 0;
    const Cell to_front = to_rear + ahead * (size - 1);
    for (unsigned steps = 0; steps <= Jump::longest;) {
      unsigned run = Jump::longest + 1 - steps;
      for (Cell lane = 0; lane < size; ++lane)
        run = (std::min)(run, tiles.jump(tile + to_front + lane * across, way).steps());
      if (run == 0) return {static_cast<std::uint8_t>(steps)};
      // A side opens as the rear corner on that side passes the end of a wall.
      for (const Cell corner : {to_rear, to_rear + across * (size - 1)})
        run = (std::min)(run, tiles.jump(tile + corner, way).steps());
      tile += run * ahead;
      steps += run;
      if (steps <= Jump::longest && opened_sides(moves(tile - ahead), moves(tile), way) != 0)
        return {static_cast<std::uint8_t>(Jump::turns | steps)};
    }
    return {Jump::onward};
  }
  static bool may_turn(Cell /*tile*/, unsigned /*one*/, unsigned /*other*/) { return true; }
};

} // namespace mazelib::detail
