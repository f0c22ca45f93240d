// How far each pixel is from a set of them. Linear time, and 2 bytes a pixel.
#pragma once

#include "bitmap.hpp"

#include <memory>

namespace mazegen {

/// The length of a straight step in a `DistanceMap`. A diagonal one is 4 (Borgefors, 1986).
inline constexpr std::int64_t pixel_length = 3;

class DistanceMap {
public:
  explicit DistanceMap(const Bitmap& pixels);

  [[nodiscard]] const CoordRange& box() const { return box_; }
  const std::int16_t& operator[](Coord at) const { return lengths_[index(at)]; }
  /// The pixels that are no further than this.
  [[nodiscard]] Bitmap within(std::int64_t length) const;

private:
  [[nodiscard]] std::size_t index(Coord at) const {
    return static_cast<std::size_t>((at.y - box_.low.y) * stride_ + at.x - box_.low.x + 1);
  }
  void measure_from(std::int64_t last, std::int64_t y);

  CoordRange box_;
  std::int64_t stride_; // with a spare place at each end
  std::unique_ptr<std::int16_t[]> lengths_;
};

} // namespace mazegen
