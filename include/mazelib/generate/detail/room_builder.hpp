// How rooms are set into a carved maze, in four steps:
//
//   place    claim rectangles of open cells, each with a margin that keeps the next room off
//   hollow   open every wall inside a room and close every wall round it, which cuts corridors
//   mend     join the cut pieces again outside the rooms, first along their margins
//   doors    open the walls without which a part stays cut off, and then as many more as asked
#pragma once

#include <mazelib/generate/detail/inner_walls.hpp>
#include <mazelib/generate/detail/pass.hpp>
#include <mazelib/topology/heading.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace mazelib::detail {

// `Room` and `Options` are those of rooms.hpp.
template <Topology T, class Room, class Options>
class RoomBuilder {
public:
  RoomBuilder(Maze<T>& maze, Random random, Workspace& workspace, const Mirror& mirror)
      : maze_(maze), topology_(maze.topology()), flips_(flips_on(mirror, topology_)),
        random_(random), use_(workspace.bytes(maze.masks().size())),
        sets_(workspace.words(maze.masks().size())) {
    std::uint8_t* use = use_;
    for (const std::uint8_t mask : maze.masks()) *use++ = mask == 0 ? rock : vacant;
    parts_ = count_open_cells(maze);
  }

  std::vector<Room> build(const Options& options) {
    std::vector<Room> rooms = place(options);
    if (rooms.empty()) return rooms;
    for (const Room& room : rooms) hollow(room);
    parts_ -= connect_passages(maze_, sets_);
    // Rooms have cut corridors. Mending them round the rooms first leaves few doors to be needed.
    for (const Use use : {margin, vacant})
      for (Cell cell = 0; cell < topology_.index_count() && parts_ > rooms.size() + 1; ++cell)
        if (use_[cell] == use) mend(cell, /*into_rooms=*/false);
    for (std::size_t index = 0; index < rooms.size(); index += 1 + flips_.count)
      add_doors(rooms[index], options.doors);
    for (const Room& room : rooms)
      for (const Cell cell : room.cells) mend(cell, /*into_rooms=*/true);
    for (Room& room : rooms) list_doors(room);
    return rooms;
  }

private:
  enum Use : std::uint8_t { rock, vacant, margin, inside };

  // Tries random places, and gives up after work in proportion to the maze.
  std::vector<Room> place(const Options& options) {
    const auto side = [&] {
      const auto choices = static_cast<std::uint32_t>(options.max_size - options.min_size + 1);
      return std::int64_t{options.min_size} + random_.below(choices);
    };
    std::vector<Room> rooms;
    Buffer<Cell> cells;
    for (std::int64_t work = 4096 + std::int64_t{4} * topology_.index_count();
         work > 0 && rooms.size() < static_cast<std::size_t>(options.count);
         work -= 1 + static_cast<std::int64_t>(cells.size())) {
      cells.clear();
      const Cell anchor = random_.below(topology_.index_count());
      if (use_[anchor] != vacant) continue;
      const Coord size{side(), side()};
      if (!gather(anchor, size, cells) || touches_twin(cells)) {
        for (const Cell cell : cells) use_[cell] = vacant;
        continue;
      }
      const std::size_t first = rooms.size();
      rooms.emplace_back().cells.assign(cells.begin(), cells.end());
      for (const Flip& flip : flips_) {
        std::vector<Cell>& twins = rooms.emplace_back().cells;
        for (const Cell cell : cells) {
          twins.push_back(flip(cell));
          use_[flip(cell)] = inside;
          if (twins.back() < twins.front()) std::swap(twins.back(), twins.front());
        }
      }
      for (std::size_t index = first; index < rooms.size(); ++index) surround(rooms[index]);
    }
    return rooms;
  }

  [[nodiscard]] bool touches_twin(const Buffer<Cell>& cells) const {
    for (const Flip& flip : flips_)
      for (const Cell cell : cells)
        for (const Direction direction : directions(topology_))
          if (const Cell other = on_same_floor(flip(cell), direction);
              other != no_cell && use_[other] == inside)
            return true;
    return false;
  }

  void surround(const Room& room) {
    for (const Cell cell : room.cells)
      for (const Direction direction : directions(topology_))
        if (const Cell other = on_same_floor(cell, direction);
            other != no_cell && use_[other] == vacant)
          use_[other] = margin;
  }

  // Floods a rectangle of coordinates, or as many cells where there are none.
  bool gather(Cell anchor, Coord size, Buffer<Cell>& cells) {
    const auto area = static_cast<std::size_t>(size.x * size.y);
    const Coord corner = place_of(anchor);
    use_[anchor] = inside;
    cells.push_back(anchor);
    for (std::size_t head = 0; head < cells.size(); ++head)
      for (const Direction direction : directions(topology_)) {
        const Cell other = on_same_floor(cells[head], direction);
        if (other == no_cell || use_[other] == inside) continue;
        const Coord at = place_of(other) - corner;
        if (at.x < 0 || at.x >= size.x || at.y < 0 || at.y >= size.y) continue;
        if (use_[other] != vacant) return false;
        use_[other] = inside;
        cells.push_back(other);
        if (cells.size() == area) return true;
      }
    return false;
  }

  [[nodiscard]] Coord place_of([[maybe_unused]] Cell cell) const {
    if constexpr (Grid<T>) return topology_.coord(cell);
    return {};
  }

  // The neighbour on the same floor.
  [[nodiscard]] Cell on_same_floor(Cell cell, Direction direction) const {
    return is_stairs(topology_, direction) ? no_cell : beside(topology_, cell, direction);
  }

  bool join(Cell one, Cell other) {
    const bool apart = sets_.join(one, other);
    parts_ -= apart ? 1U : 0U;
    return apart;
  }

  void open(Passage wall) {
    open_unchecked(maze_, wall.cell, wall.direction);
    open_twins(maze_, flips_, wall, [&](Cell one, Cell other) { join(one, other); });
  }

  void hollow(const Room& room) {
    for (const Cell cell : room.cells)
      for (const Direction direction : directions(topology_))
        if (const Cell other = on_same_floor(cell, direction);
            other != no_cell && use_[other] == inside)
          open_unchecked(maze_, cell, direction);
        else
          maze_.close(cell, direction);
  }

  // Opens each wall of a cell that parts it from cells that it cannot reach.
  void mend(Cell cell, bool into_rooms) {
    for (const Direction direction : closed_ways(maze_, cell))
      if (const Cell other = beside(topology_, cell, direction);
          other != no_cell && use_[other] != rock && (into_rooms || use_[other] != inside) &&
          join(cell, other))
        open({cell, direction});
  }

  void add_doors(const Room& room, std::int32_t wanted) {
    walls_.clear();
    for (const Cell cell : room.cells)
      for (const Direction direction : closed_ways(maze_, cell))
        if (const Cell other = on_same_floor(cell, direction);
            other != no_cell && use_[other] != rock)
          walls_.push_back({cell, direction});
    random_.shuffle(walls_);
    for (const bool needed_only : {true, false})
      for (const Passage wall : walls_)
        if (needed_only ? join(wall.cell, step(topology_, wall.cell, wall.direction))
                        : wanted > 0 && !maze_.is_open(wall.cell, wall.direction)) {
          open(wall);
          --wanted;
        }
  }

  void list_doors(Room& room) const {
    for (const Cell cell : room.cells)
      for (const Direction direction : maze_.passages(cell))
        if (is_stairs(topology_, direction) || use_[maze_.follow(cell, direction)] != inside)
          room.doors.push_back({cell, direction});
  }

  Maze<T>& maze_;
  const T& topology_;
  Flips flips_;
  Random random_;
  std::uint8_t* use_;
  DisjointSets sets_;
  Cell parts_ = 0; // how many sets the open cells are in
  Buffer<Passage> walls_;
};

} // namespace mazelib::detail
