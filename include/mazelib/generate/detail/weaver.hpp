// How tunnels are dug into a carved maze of squares. What happens at a cell is close to random, so
// each loop counts in place of branching.
//
//   choose   take straight corridors as bridges, with an open cell on both sides, no two in touch
//   loosen   wall up the passages of one mouth of each: one of them is on the loop that it closes
//   tunnel   dig each tunnel that closes no loop
//   mend     open the loose passages again, all but one for each tunnel
#pragma once

#include <mazelib/generate/detail/join_trees.hpp>
#include <mazelib/generate/detail/pass.hpp>
#include <mazelib/topology/crossings.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace mazelib::detail {

template <Grid T>
class Weaver {
public:
  Weaver(Maze<T>& maze, Workspace& workspace)
      : maze_(maze), workspace_(workspace), masks_(mask_bytes(maze)),
        count_(maze.topology().index_count()), width_(static_cast<Cell>(maze.topology().width())),
        use_(workspace.bytes(2 * std::size_t{count_})) {}

  // Gives the bridges. The maze's bytes are then those of the grid that has them.
  Buffer<Passage> dig(Random random, Share share) const {
    survey();
    Buffer<Passage> bridges = choose(random, share);
    Cell* const words =
        workspace_.words(2 * std::size_t{count_}); // fewer passages than cells come loose
    const WallList loose = loosen(bridges, {words + count_, use_ + count_});
    const DisjointSets sets{words};
    connect_passages(maze_, sets);
    tunnel(bridges, sets);
    mend(loose, sets, bridges.size());
    return bridges;
  }

private:
  // Any of these stops a cell from becoming a bridge. No passage of a kept cell changes.
  enum Use : std::uint8_t { kept = 1, by_bridge = 2, rim = 4 };
  static constexpr std::uint8_t east_west = 0b0101, north_south = 0b1010;

  // From a bridge to its mouths.
  [[nodiscard]] MAZELIB_INLINE Cell reach(Direction over) const {
    return 1 + (width_ - 1) * (~unsigned{over} & 1);
  }

  // Marks the rim, and keeps each block of four cells with no wall in it: rooms, and so their
  // doors.
  void survey() const {
    const Weaver local = *this;
    const Cell per_floor = count_ / floor_count(maze_.topology());
    std::memset(use_, 0, count_);
    for (Cell row = 0; row + width_ <= count_; row += width_) {
      use_[row] = use_[row + width_ - 1] = rim;
      if (row % per_floor == 0 || (row + width_) % per_floor == 0)
        std::memset(use_ + row, rim, width_);
    }
    for (Cell cell = 0, across = width_ + 1; across < local.count_; ++cell, ++across) {
      while (across + 8 < local.count_ &&
             open_blocks(local.masks_ + cell, local.masks_ + across, 8) == 0) {
        cell += 8;
        across += 8;
      }
      if (open_blocks(local.masks_ + cell, local.masks_ + across, 1) != 0)
        for (const Cell member : {cell, cell + 1, across - 1, across}) use_[member] |= kept;
    }
  }

  // Not 0 if one of up to 8 cells is open to the east and south, and the one that lies across its
  // corner to the north and west.
  MAZELIB_INLINE static std::uint64_t open_blocks(const std::uint8_t* cells,
                                                  const std::uint8_t* across, std::size_t count) {
    std::uint64_t first = 0, second = 0;
    std::memcpy(&first, cells, count);
    std::memcpy(&second, across, count);
    return first & first >> 3 & second >> 1 & second >> 2 & 0x0101'0101'0101'0101;
  }

  // A share of those that fit, in random order.
  Buffer<Passage> choose(Random& random, Share share) const {
    const Weaver local = *this;
    const std::uint8_t* const masks = masks_;
    std::uint8_t* const use = use_;
    Cell* const cells = workspace_.words(2 * std::size_t{count_});
    Cell straight = 0;
    for (Cell cell = width_; cell + local.width_ < local.count_; ++cell) {
      cells[straight] = cell;
      straight += unsigned{masks[cell] == east_west} | unsigned{masks[cell] == north_south};
    }
    Cell fitting = 0;
    for (Cell index = 0; index < straight; ++index) {
      const Cell cell = cells[index];
      const Cell side = local.reach(DirectionSet{masks[cell]}.front());
      const unsigned fits =
          unsigned{(use[cell] | ((use[cell - side] | use[cell + side]) & kept)) == 0} &
          unsigned{masks[cell - side] != 0} & unsigned{masks[cell + side] != 0};
      use[cell] |= static_cast<std::uint8_t>(fits * kept);
      use[cell + 1] |= static_cast<std::uint8_t>(fits * by_bridge);
      use[cell + local.width_] |= static_cast<std::uint8_t>(fits * by_bridge);
      cells[fitting] = cell;
      fitting += fits;
    }

    Buffer<Passage> bridges(share_of("weave", share, fitting));
    for (Passage& bridge : bridges) {
      Cell& drawn = cells[random.below(fitting)];
      const Cell cell = std::exchange(drawn, cells[--fitting]);
      bridge = {cell, DirectionSet{masks[cell]}.front()};
    }
    for (Cell index = 0; index < fitting; ++index) use[cells[index]] = 0;
    return bridges;
  }

  // The bridges are in random order, so taking each side in turn is as good as a coin.
  WallList loosen(const Buffer<Passage>& bridges, WallList loose) const {
    const Weaver local = *this;
    const Cell offsets[] = {1, 0 - width_, 0 - Cell{1}, width_};
    Cell sign = 1;
    for (const auto [bridge, over] : bridges) {
      sign = 0 - sign;
      Cell cell = bridge + sign * local.reach(over);
      if ((local.use_[cell] & rim) != 0) cell = bridge - sign * local.reach(over);
      if ((local.use_[cell] & rim) != 0) continue;
      unsigned ways = local.masks_[cell];
      MAZELIB_UNROLL
      for (unsigned way = 0; way < 4; ++way) {
        const Cell other = cell + offsets[way];
        const unsigned closes = ways >> way & ~unsigned{local.use_[other]} & kept;
        ways ^= closes << way;
        local.masks_[other] ^= static_cast<std::uint8_t>(closes << (way ^ 2));
        loose.cells[loose.count] = cell;
        loose.directions[loose.count] = static_cast<std::uint8_t>(way);
        loose.count += closes;
      }
      local.masks_[cell] = static_cast<std::uint8_t>(ways);
    }
    return loose;
  }

  // Leaves the bridges that have got one.
  void tunnel(Buffer<Passage>& bridges, DisjointSets sets) const {
    const Weaver local = *this;
    std::size_t dug = 0;
    for (const Passage bridge : bridges) {
      const Cell side = local.reach(bridge.direction);
      if (!sets.join(bridge.cell - side, bridge.cell + side)) continue;
      const unsigned onward = 3 - 3 * unsigned{bridge.direction}; // south or east
      local.masks_[bridge.cell - side] |= bit_of(to_direction(onward));
      local.masks_[bridge.cell + side] |= bit_of(to_direction(onward ^ 2));
      bridges[dug++] = bridge;
    }
    bridges.resize(dug);
  }

  void mend(WallList loose, DisjointSets sets, std::size_t tunnels) const {
    std::size_t closed = loose.count;
    auto count = [&](Passage) { --closed; };
    open_bridges(maze_, loose, sets, count);
    // Any more were on loops that the maze had before.
    for (Cell index = 0; closed > tunnels; ++index)
      if (const auto [cell, way] = loose[index]; !maze_.is_open(cell, way)) {
        open_unchecked(maze_, cell, way);
        --closed;
      }
  }

  Maze<T>& maze_;
  Workspace& workspace_;
  std::uint8_t* masks_;
  Cell count_;
  Cell width_;
  std::uint8_t* use_;
};

} // namespace mazelib::detail
