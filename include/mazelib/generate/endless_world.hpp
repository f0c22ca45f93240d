// A perfect maze without borders, made of chunks. A chunk costs one small maze and five doors,
// wherever it lies. Each has one door to a chunk nearer the origin, so together they form a tree.
#pragma once

#include <mazelib/generate/detail/row.hpp>
#include <mazelib/generate/generate.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace mazelib {

/// A grid that can go on for ever: `RectGrid`, `HexGrid` or `PointyHexGrid`.
template <class T>
concept EndlessShape = detail::BareGrid<T>;

/// How far from the origin, on each axis, a cell of an endless world may lie: 2^62.
inline constexpr std::int64_t world_limit = std::int64_t{1} << 62;

/// The cells across and down one chunk. It is part of what a seed means.
struct ChunkSize {
  std::int64_t width = 32;
  std::int64_t height = 32;

  friend constexpr bool operator==(ChunkSize, ChunkSize) = default;
};

/// A passage out of a chunk, from the cell at these world coordinates.
struct ChunkDoor {
  Coord from;
  Direction direction{};

  friend constexpr bool operator==(ChunkDoor, ChunkDoor) = default;
};

template <EndlessShape Shape, Algorithm<Shape> A>
class EndlessWorld;

/// One piece of an endless world. It is a value, and does not refer to the world.
template <EndlessShape Shape>
class Chunk {
public:
  /// Where it lies, counted in chunks.
  [[nodiscard]] Coord position() const { return position_; }
  /// The world coordinates of its top left cell.
  [[nodiscard]] Coord origin() const {
    return {position_.x * maze_.topology().width(), position_.y * maze_.topology().height()};
  }
  /// The passages inside it, as a perfect maze whose cell (0, 0) is at `origin()`.
  [[nodiscard]] const Maze<Shape>& maze() const { return maze_; }
  /// The passages out of it: at most four, one to each side.
  [[nodiscard]] std::span<const ChunkDoor> doors() const {
    return detail::span_of(doors_, door_count_);
  }

  /// The open directions, doors included, of a cell given in world coordinates; none for a cell
  /// of another chunk.
  [[nodiscard]] DirectionSet passages(Coord cell) const {
    const Coord low = origin();
    const Shape& grid = maze_.topology();
    if (cell.x < low.x || cell.x >= low.x + grid.width() || cell.y < low.y ||
        cell.y >= low.y + grid.height())
      return {};
    DirectionSet open = maze_.passages(grid.cell(cell - low));
    for (unsigned door = 0; door < door_count_; ++door)
      if (doors_[door].from == cell) open = open.with(doors_[door].direction);
    return open;
  }

private:
  template <EndlessShape Other, Algorithm<Other>>
  friend class EndlessWorld;

  explicit Chunk(const Shape& grid) : maze_(grid) {}

  Maze<Shape> maze_;
  Coord position_;
  ChunkDoor doors_[4];
  unsigned door_count_ = 0;
};

/// A seed, a chunk size and an algorithm, from which any chunk follows. It never changes, so any
/// number of threads may share one. To ask about single cells, use an `EndlessView`.
template <EndlessShape Shape = RectGrid, Algorithm<Shape> A = DepthFirst>
class EndlessWorld {
public:
  explicit EndlessWorld(Seed seed, ChunkSize size = {}, A algorithm = {})
      : seed_(derive_seed(seed, "endless")), grid_(size.width, size.height),
        algorithm_(std::move(algorithm)) {}

  /// An error for a bad chunk size or bad options. Chunks of hexagons must be even in width, or
  /// with pointy tops in height, so that all are staggered alike.
  Validity validate() const {
    return detail::first_error(grid_.validate(),
                               validate_stagger("the chunk size", {grid_.width(), grid_.height()}),
                               mazelib::validate(algorithm_));
  }

  /// The position of the chunk that holds a cell.
  [[nodiscard]] Coord chunk_of(Coord cell) const {
    if (grid_.index_count() == 0) validate().or_fail();
    const auto divide_down = [](std::int64_t at, std::int64_t size) {
      return at / size - (at % size < 0 ? 1 : 0);
    };
    return {divide_down(cell.x, grid_.width()), divide_down(cell.y, grid_.height())};
  }

  /// The chunk at a position, counted in chunks.
  [[nodiscard]] Chunk<Shape> chunk(Coord position) const {
    Chunk<Shape> made{grid_};
    Workspace workspace;
    load(made, position, workspace);
    return made;
  }

  /// Turns a chunk into the one at `position`. With a warm workspace it allocates nothing.
  void load(Chunk<Shape>& into, Coord position, Workspace& workspace) const {
    validate().or_fail();
    const Coord low = chunk_of({-world_limit, -world_limit});
    const Coord high = chunk_of({world_limit, world_limit});
    validate_range("the chunk's x", position.x, low.x, high.x).or_fail();
    validate_range("the chunk's y", position.y, low.y, high.y).or_fail();

    if (into.maze_.topology() != grid_) into.maze_ = Maze{grid_};
    carve(into.maze_, seed_of(position), workspace, algorithm_);
    into.position_ = position;
    into.door_count_ = 0;
    for (const Direction side : DirectionSet::all(4)) {
      const Coord other = RectGrid::adjacent(position, side);
      if (parent_of(position) == other) {
        into.doors_[into.door_count_++] = door_to_parent(position);
      } else if (parent_of(other) == position) {
        const ChunkDoor door = door_to_parent(other);
        into.doors_[into.door_count_++] = {Shape::adjacent(door.from, door.direction),
                                           Shape::opposite(door.direction)};
      }
    }
  }

  /// A rectangle of the world as an ordinary maze, whose cell (0, 0) is the world's `low`. It has
  /// no loop, but may fall into parts. On hexagons `low.x`, or with pointy tops `low.y`, must be
  /// even.
  [[nodiscard]] Maze<Shape> window(Coord low, std::int64_t width, std::int64_t height) const {
    validate_stagger("the window's corner", low).or_fail();
    Maze maze{Shape{width, height}};
    const Coord first = chunk_of(low);
    Chunk<Shape> piece = chunk(first);
    const Coord last = chunk_of(low + Coord{width - 1, height - 1});
    Workspace workspace;
    for (std::int64_t y = first.y; y <= last.y; ++y)
      for (std::int64_t x = first.x; x <= last.x; ++x) {
        if (piece.position() != Coord{x, y}) load(piece, {x, y}, workspace);
        paste(piece, maze, low);
      }
    return maze;
  }

private:
  static Validity validate_stagger(const char* name, Coord pair) {
    constexpr bool pointy = std::same_as<Shape, PointyHexGrid>;
    const std::int64_t value = pointy ? pair.y : pair.x;
    if (std::same_as<Shape, RectGrid> || value % 2 == 0) return {};
    return Error{std::string{name} + " is " + std::to_string(value) + (pointy ? " in y" : " in x") +
                 ", but on these hexagons it must be even"};
  }

  static void paste(const Chunk<Shape>& piece, Maze<Shape>& maze, Coord low) {
    const auto open = [&](Coord from, Direction direction) {
      maze.open(maze.topology().cell(from - low), direction);
    };
    for_each_passage(piece.maze(), [&](Passage passage, Cell /*other*/) {
      open(piece.origin() + piece.maze().topology().coord(passage.cell), passage.direction);
    });
    for (const ChunkDoor& door : piece.doors()) open(door.from, door.direction);
  }

  [[nodiscard]] Seed seed_of(Coord position) const {
    return derive_seed(derive_seed(seed_, static_cast<std::uint64_t>(position.x)),
                       static_cast<std::uint64_t>(position.y));
  }

  // One step toward the origin along either axis. The origin is its own parent.
  [[nodiscard]] Coord parent_of(Coord position) const {
    const bool coin = (derive_seed(seed_of(position), 1) & 1) != 0;
    std::int64_t& part = position.y == 0 || (position.x != 0 && coin) ? position.x : position.y;
    part += part < 0 ? 1 : part > 0 ? -1 : 0;
    return position;
  }

  // Any of the walls that face the parent, each as likely as the next.
  [[nodiscard]] ChunkDoor door_to_parent(Coord position) const {
    const Coord parent = parent_of(position);
    const Coord toward = parent - position;
    const Coord size{grid_.width(), grid_.height()};
    Random random{derive_seed(seed_of(position), 2)};
    const auto place = [&](std::int64_t chunks, std::int64_t sign, std::int64_t cells) {
      if (sign == 0) return chunks * cells + random.below(static_cast<std::uint32_t>(cells));
      return chunks * cells + (sign > 0 ? cells - 1 : 0);
    };
    for (;;) {
      const Coord from{place(position.x, toward.x, size.x), place(position.y, toward.y, size.y)};
      const Direction direction = to_direction(random.below(Shape::direction_count()));
      if (chunk_of(Shape::adjacent(from, direction)) == parent) return {from, direction};
    }
  }

  Seed seed_;
  Shape grid_;
  A algorithm_;
};

} // namespace mazelib
