// Pulls a route tight: leaves out each stretch that a straight line can stand in for.
#pragma once

#include <mazelib/core/detail/buffer.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>

namespace mazelib::detail {

// Fills `kept` with the places, of a route of `count`, that stay. `can_join(a, b)` tells whether a
// line will do between two places that are not next to each other.
//
// From each place it finds how far a line reaches by doubling and then halving, so a line of n
// steps takes log n tries and not n. A second pass drops the places that this left needless.
template <std::predicate<std::size_t, std::size_t> CanJoin>
void pull_taut(std::size_t count, const CanJoin& can_join, Buffer<std::size_t>& kept) {
  kept.clear();
  if (count == 0) return;
  kept.push_back(0);
  for (std::size_t from = 0; from + 1 < count;) {
    std::size_t reached = from + 1;
    std::size_t blocked = count;
    while (reached + 1 < blocked) {
      const std::size_t tried = blocked == count ? (std::min)(2 * reached - from, count - 1)
                                                 : reached + (blocked - reached) / 2;
      (can_join(from, tried) ? reached : blocked) = tried;
    }
    kept.push_back(from = reached);
  }

  std::size_t size = 1;
  for (std::size_t place = 1; place < kept.size(); ++place)
    if (place + 1 == kept.size() || !can_join(kept[size - 1], kept[place + 1]))
      kept[size++] = kept[place];
  kept.resize(size);
}

} // namespace mazelib::detail
