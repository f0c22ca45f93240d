// An endless world cell by cell, as a game asks for it. It keeps up to 64 chunks.
#pragma once

#include <mazelib/generate/endless_world.hpp>

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace mazelib {

/// Answers for any cell of a world, of which it owns a copy. Any 8 by 8 block of chunks stays in
/// memory at once, and when all places are filled it allocates nothing. Give each thread its own.
template <EndlessShape Shape, Algorithm<Shape> A>
class EndlessView {
public:
  explicit EndlessView(EndlessWorld<Shape, A> world)
      : world_(std::move(world)), chunks_(side * side) {
    world_.validate().or_fail();
  }

  /// The world that it shows.
  [[nodiscard]] const EndlessWorld<Shape, A>& world() const { return world_; }

  /// The directions that are open from a cell; none past `world_limit`. `Shape::adjacent` tells
  /// where each one leads.
  [[nodiscard]] DirectionSet passages(Coord cell) {
    if (cell.x < -world_limit || cell.x > world_limit || cell.y < -world_limit ||
        cell.y > world_limit)
      return {};
    const Coord position = world_.chunk_of(cell);
    std::optional<Chunk<Shape>>& kept = chunks_[static_cast<std::size_t>(position.y) % side * side +
                                                static_cast<std::size_t>(position.x) % side];
    if (!kept)
      kept = world_.chunk(position);
    else if (kept->position() != position)
      world_.load(*kept, position, workspace_);
    return kept->passages(cell);
  }

  /// Whether there is a passage from a cell in a direction.
  [[nodiscard]] bool is_open(Coord cell, Direction direction) {
    return passages(cell).contains(direction);
  }
  bool is_open(Coord, ForeignDirection<Shape> auto) = delete;

private:
  static constexpr std::size_t side = 8;

  EndlessWorld<Shape, A> world_;
  std::vector<std::optional<Chunk<Shape>>> chunks_;
  Workspace workspace_;
};

} // namespace mazelib
