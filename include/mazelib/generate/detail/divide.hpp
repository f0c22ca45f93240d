// The order in which recursive division cuts its chambers, without recursion. A builder turns the
// cuts into passages.
#pragma once

#include <mazelib/generate/detail/chambers.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace mazelib::detail {

// Cuts a chamber across its longer side, and gives both parts to `keep`. The builder gets the cut
// as `wall(chamber, cut, dice, random)`, and each part, corridor or not, as `finish(part)`.
template <class Builder, class Keep>
MAZELIB_INLINE void cut_in_two(const Chamber& whole, Random& random, const Builder& builder,
                               Keep keep) {
  const Cell length = (std::max)(whole.length, whole.breadth);
  const Cell breadth = whole.length ^ whole.breadth ^ length; // a minimum would branch
  const TwoDice dice{random};
  const Cell draw = dice.first(2 * (length - 1), random);
  // The draw's lowest bit decides which way a square is cut.
  const Cell axis = whole.axis ^ (whole.breadth + (draw & 1) > whole.length ? 1U : 0U);
  const std::uint64_t corner = whole.corner;
  const Cell cut = 1 + draw / 2;
  builder.wall({corner, length, axis, breadth}, cut, dice, random);
  builder.finish({corner, cut, axis, breadth});
  builder.finish({corner + cut * builder.strides[axis], length - cut, axis, breadth});
  keep({corner, cut, axis, breadth});
  keep({corner + cut * builder.strides[axis], length - cut, axis, breadth});
}

// Chambers of up to this many cells are cut level by level, where no cut waits for the last.
inline constexpr Cell most_cells_by_level = 512;

template <class Builder>
Random divide_by_level(Chamber whole, Random random, const Builder builder) {
  // Each cut adds a corridor to the result, and a corridor has two cells or more.
  Chamber queue[most_cells_by_level / 2 + 1];
  queue[0] = whole;
  Chamber* end = queue + 1;
  for (const Chamber* next = queue; next != end; ++next)
    cut_in_two(*next, random, builder, [&](Chamber part) {
      *end = part;
      end += part.length > 1 ? 1 : 0;
    });
  return random;
}

// Cuts until all chambers are corridors.
template <class Builder>
void divide(Cell width, Cell height, Random& random, const Builder& builder) {
  Chamber waiting[32]; // the smaller part goes first, so each entry at least halves the rest
  waiting[0] = width < height ? Chamber{0, width, 0, height} : Chamber{0, height, 1, width};
  builder.finish(waiting[0]);
  for (unsigned count = 1; count > 0;) {
    const Chamber next = waiting[--count];
    if (next.length == 1) continue;
    if (std::uint64_t{next.length} * next.breadth <= most_cells_by_level) {
      random = divide_by_level(next, random, builder);
      continue;
    }
    cut_in_two(next, random, builder, [&](Chamber part) { waiting[count++] = part; });
    if (waiting[count - 1].length > waiting[count - 2].length)
      std::swap(waiting[count - 1], waiting[count - 2]);
  }
}

} // namespace mazelib::detail
