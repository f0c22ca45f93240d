// The hunt-and-kill algorithm (Pullen, Think Labyrinth): long corridors like depth-first's, with a
// shorter route. Near-linear time, as a hunt reads a bit a cell and resumes where the last one
// ended.
#pragma once

#include <mazelib/generate/detail/choice.hpp>
#include <mazelib/generate/detail/islands.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace mazelib {
namespace detail {

// A set of cells, in borrowed words that are all 0 while it is empty, that gives up its lowest.
class LowestFirst {
public:
  explicit LowestFirst(std::uint32_t* words) : words_(words) {}

  [[nodiscard]] bool empty() const { return count_ == 0; }

  // Adds a cell that is not in the set, if `wanted`, without a branch.
  MAZELIB_INLINE void add_if(bool wanted, Cell cell) {
    words_[cell / 32] |= std::uint32_t{wanted} << cell % 32;
    count_ += wanted ? 1 : 0;
    first_word_ = (std::min)(first_word_, cell / 32);
  }

  MAZELIB_INLINE Cell take() {
    while (words_[first_word_] == 0) ++first_word_;
    const std::uint32_t word = words_[first_word_];
    words_[first_word_] = word & (word - 1);
    --count_;
    return first_word_ * 32 + static_cast<Cell>(std::countr_zero(word));
  }

private:
  std::uint32_t* words_;
  Cell count_ = 0;
  Cell first_word_ = no_cell;
};

} // namespace detail

/// Walks to random unvisited neighbours. When there is none, it hunts from the top left for the
/// first cell of the maze that has one.
struct HuntAndKill {
  template <Topology T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    const T& topology = maze.topology();
    const detail::Field<T> field{topology, workspace.bytes(detail::Field<T>::bytes_for(topology))};
    field.reset();
    const Cell word_count = topology.index_count() / 32 + 1;
    std::uint32_t* const words = workspace.words(word_count);
    std::fill_n(words, word_count, 0U);
    detail::for_each_root(maze, field, random, [&](Cell root) {
      random = grow(maze, field, detail::LowestFirst{words}, root, random, observer);
    });
  }

private:
  template <Topology T, Observer O>
  static Random grow(Maze<T>& maze, const detail::Field<T> field, detail::LowestFirst prey,
                     Cell cell, Random random, O& observer) {
    std::uint8_t* const masks = mask_bytes(maze);
    for (;;) {
      DirectionSet free = field.free(cell);
      field.claim(cell);
      while (free.empty()) {
        if (prey.empty()) return random;
        free = field.free(cell = prey.take());
      }
      prey.add_if(detail::has_several<T>(free), cell);
      const Direction direction = detail::choose<T>(free, detail::draw_choice(random));
      observer(Passage{cell, direction});
      const Cell next = field.step(cell, direction);
      masks[cell] |= bit_of(direction);
      masks[next] = bit_of(field.back(cell, direction));
      cell = next;
    }
  }
};

} // namespace mazelib
