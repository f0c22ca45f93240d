// What walking carvers stand on: for each cell, the directions whose neighbour is still unclaimed.
// Claiming a cell updates its neighbours, so asking is a single load. One byte a cell, or three
// with stencils.
//
//   o---o   .      Claimed cells are `o`. The walk stands at @, whose byte has east, west and
//       |          south. When it steps south and claims that cell, @ loses south, and the cells on
//   .   @   .      either side of the new one lose east and west. A walk that later backs up to @
//                  finds what is left there without looking at any neighbour.
//   .   .   .
#pragma once

#include <mazelib/generate/detail/choice.hpp>
#include <mazelib/generate/detail/finders.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

// A view of bytes that the caller owns. Keep it in a local variable, where the compiler can see
// that a store to the bytes does not change it.
template <Topology T, class Finder = typename FastestFinder<T>::Type>
class Field {
public:
  static std::size_t bytes_for(const T& topology) {
    return Finder::bytes_before(topology) + sentinel(topology) + 1;
  }
  // An index past the cells that always has a free direction, to stop a search for one.
  static Cell sentinel(const T& topology) {
    return topology.index_count() + static_cast<Cell>(Finder::bytes_after(topology));
  }

  // The bytes keep their content, so a paused carver can pick up where it stopped.
  Field(const T& topology, std::uint8_t* bytes)
      : finder_(topology, bytes), free_(bytes + Finder::bytes_before(topology)) {
    free_[sentinel(topology)] = 1;
  }

  // Makes every cell unclaimed, so that `free` gives all of a cell's neighbours. Call it first.
  void reset() const { finder_.reset(free_); }

  // The directions from a cell, claimed or not, that lead to an unclaimed one.
  [[nodiscard]] MAZELIB_INLINE DirectionSet free(Cell cell) const { return {free_[cell]}; }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell cell, Direction direction) const {
    return finder_.step(cell, direction);
  }
  [[nodiscard]] MAZELIB_INLINE Direction back(Cell cell, Direction direction) const {
    return finder_.back(cell, direction);
  }

  // Takes a cell out of its neighbours' free directions. Claiming it twice does no harm.
  MAZELIB_INLINE void claim(Cell cell) const { finder_.claim(free_, cell); }
  // By cell, for a cursor that makes its own claims.
  [[nodiscard]] MAZELIB_INLINE std::uint8_t* bytes() const { return free_; }

private:
  Finder finder_;
  std::uint8_t* free_;
};

} // namespace mazelib::detail
