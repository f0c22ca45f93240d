// A bitmap that says which cells of a grid exist. One bit a cell.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/topology/grid_size.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib {

/// A rectangle of bits: true for a cell, false for a hole. See `Masked`.
class Mask {
public:
  /// Every bit starts as `filled`. A bad size allocates nothing, and `validate` reports it.
  Mask(std::int64_t width, std::int64_t height, bool filled = true)
      : size_(width, height), bytes_((size_.index_count() + 7) / 8, filled ? 0xFF : 0) {
    if (const unsigned rest = size_.index_count() % 8; filled && rest > 0)
      bytes_[bytes_.size() - 1] = static_cast<std::uint8_t>((1U << rest) - 1);
  }

  /// An error for a bad size, or if there is no cell.
  Validity validate() const {
    if (const Validity size = size_.validate(); !size)
      return Error{"the mask's " + size.error().cause()};
    for (const std::uint8_t byte : bytes_)
      if (byte != 0) return {};
    return Error{"the mask is empty: it must leave at least one cell"};
  }

  /// Bits in a row.
  [[nodiscard]] std::int64_t width() const { return size_.width(); }
  /// Bits in a column.
  [[nodiscard]] std::int64_t height() const { return size_.height(); }
  /// How many bits are true.
  [[nodiscard]] Cell count() const {
    Cell total = 0;
    for (const std::uint8_t byte : bytes_) total += DirectionSet{byte}.size();
    return total;
  }

  /// The bit at these coordinates; false outside.
  [[nodiscard]] bool at(std::int64_t x, std::int64_t y) const { return (*this)[size_.cell(x, y)]; }
  /// The bit with the index `y * width + x`; false outside.
  MAZELIB_INLINE bool operator[](Cell index) const {
    return index < size_.index_count() && (bytes_[index / 8] >> index % 8 & 1) != 0;
  }
  /// Makes a place a cell or a hole. Outside the mask it changes nothing, and returns false.
  bool set(std::int64_t x, std::int64_t y, bool filled) {
    const Cell index = size_.cell(x, y);
    if (index >= size_.index_count()) return false;
    std::uint8_t& byte = bytes_[index / 8];
    byte = static_cast<std::uint8_t>((byte & ~(1U << index % 8)) | (filled ? 1U : 0U) << index % 8);
    return true;
  }

  friend bool operator==(const Mask&, const Mask&) = default;

private:
  GridSize size_;
  detail::Buffer<std::uint8_t> bytes_;
};

} // namespace mazelib
