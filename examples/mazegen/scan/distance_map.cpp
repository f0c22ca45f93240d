// A way's steps may come in any order. With those along a row taken first, no pixel waits for the
// one beside it, so the processor does many at once.
#include "distance_map.hpp"

#include <cstdlib>

namespace mazegen {
namespace {

constexpr std::int16_t beyond = 0x7FF0;

// The lengths of this many straight steps, and one fewer, and so on to none and up again.
std::vector<std::int16_t> slopes(std::int64_t most) {
  std::vector<std::int16_t> lengths;
  for (std::int64_t steps = -most; steps <= most; ++steps)
    lengths.push_back(static_cast<std::int16_t>(
        (std::min<std::int64_t>)(pixel_length * std::abs(steps), beyond)));
  return lengths;
}

// The distances within one row. `none` is the middle of the slopes.
void measure_along(const Bitmap& pixels, std::int64_t y, const std::int16_t* none,
                   std::int16_t* lengths) {
  const std::int64_t first = pixels.box().low.x;
  const std::int64_t end = pixels.box().high.x;
  for (std::int64_t x = first; x < end;) {
    const std::int64_t next = (std::min)(pixels.next({x, y}, end), end);
    const std::int64_t gap = next - x;
    if (gap == end - first) {
      std::fill_n(lengths, gap, beyond);
      return;
    }
    const std::int64_t rising = x == first ? 0 : next == end ? gap : gap / 2;
    lengths = std::copy_n(none + 1, rising, lengths);
    lengths = std::copy_n(none - (gap - rising), gap - rising, lengths);
    x = next == end ? end : pixels.run_at({next, y}).high.x;
    lengths = std::fill_n(lengths, x - next, 0);
  }
}

} // namespace

DistanceMap::DistanceMap(const Bitmap& pixels)
    : box_(pixels.box()), stride_(size_of(box_).x + 2),
      lengths_(new std::int16_t[static_cast<std::size_t>(stride_ * size_of(box_).y)]) {
  const std::vector<std::int16_t> lengths = slopes(stride_);
  std::vector<std::int16_t> along(static_cast<std::size_t>(stride_), beyond);
  for (std::int64_t y = box_.low.y; y < box_.high.y; ++y) {
    if (!pixels.repeats_row(y)) measure_along(pixels, y, &lengths.begin()[stride_], &along[1]);
    std::copy(along.begin(), along.end(), &lengths_[index({box_.low.x - 1, y})]);
    if (y > box_.low.y) measure_from(y - 1, y);
  }
  for (std::int64_t y = box_.high.y - 2; y >= box_.low.y; --y) measure_from(y + 1, y);
}

void DistanceMap::measure_from(std::int64_t last, std::int64_t y) {
  const std::int16_t* const before = &lengths_[index({box_.low.x, last})];
  std::int16_t* const row = &lengths_[index({box_.low.x, y})];
  for (std::int64_t x = 0, width = size_of(box_).x; x < width; ++x) {
    const auto straight = static_cast<std::int16_t>(before[x] + 3);
    const auto slanted = static_cast<std::int16_t>((std::min)(before[x - 1], before[x + 1]) + 4);
    row[x] = (std::min)(row[x], (std::min)(straight, slanted));
  }
}

Bitmap DistanceMap::within(std::int64_t length) const {
  const auto most = static_cast<std::int16_t>((std::min<std::int64_t>)(length, beyond));
  Bitmap close{box_};
  for (std::int64_t y = box_.low.y; y < box_.high.y; ++y)
    close.set_rows(y, y + 1, [most, row = &(*this)[{box_.low.x, y}]](std::size_t x) {
      return row[x] <= most;
    });
  return close;
}

} // namespace mazegen
