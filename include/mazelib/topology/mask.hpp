// A bitmap that says which cells of a grid exist. One bit a cell.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/topology/grid_size.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib {
namespace detail {
struct MaskBytes;
struct MaskRuns;
} // namespace detail

/// A rectangle of bits: true for a cell, false for a hole. See `Masked`.
class Mask {
public:
  /// Every bit starts as `filled`. A bad size allocates nothing, and `validate` reports it.
  Mask(std::int64_t width, std::int64_t height, bool filled = true)
      : size_(width, height), bit_count_(size_.index_count()),
        bytes_((size_.index_count() + 7) / 8, filled ? 0xFF : 0) {
    if (const unsigned rest = size_.index_count() % 8; filled && rest > 0)
      bytes_[bytes_.size() - 1] = static_cast<std::uint8_t>((1U << rest) - 1);
  }

  /// An error for a bad size, or if there is no cell.
  Validity validate() const {
    if (const Validity size = size_.validate(); !size)
      return Error{"the mask's " + size.error().cause()};
    if (!turns_.empty()) return {};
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
    for (std::size_t end = 1; end < turns_.size(); end += 2) total += turns_[end] - turns_[end - 1];
    return total;
  }

  /// The bit at these coordinates; false outside.
  [[nodiscard]] bool at(std::int64_t x, std::int64_t y) const { return (*this)[size_.cell(x, y)]; }
  /// The bit with the index `y * width + x`; false outside.
  MAZELIB_INLINE bool operator[](Cell index) const {
    if (index < bit_count_) return (bytes_[index / 8] >> index % 8 & 1) != 0;
    return !turns_.empty() && in_run(index);
  }
  /// Makes a place a cell or a hole. Outside the mask it changes nothing, and returns false.
  bool set(std::int64_t x, std::int64_t y, bool filled) {
    const Cell index = size_.cell(x, y);
    if (index >= size_.index_count()) return false;
    if (!turns_.empty()) *this = as_bits();
    std::uint8_t& byte = bytes_[index / 8];
    byte = static_cast<std::uint8_t>((byte & ~(1U << index % 8)) | (filled ? 1U : 0U) << index % 8);
    return true;
  }

  friend bool operator==(const Mask& a, const Mask& b) {
    if (a.size_ != b.size_) return false;
    if (a.turns_.empty() != b.turns_.empty()) return a.as_bits().bytes_ == b.as_bits().bytes_;
    return a.bytes_ == b.bytes_ && a.turns_ == b.turns_;
  }

private:
  friend struct detail::MaskBytes;
  friend struct detail::MaskRuns;
  template <Grid>
  friend class Masked;

  [[nodiscard]] bool in_run(Cell index) const {
    std::size_t passed = 0;
    for (std::size_t end = turns_.size(); passed < end;)
      if (const std::size_t middle = (passed + end) / 2; turns_[middle] <= index)
        passed = middle + 1;
      else
        end = middle;
    return passed % 2 == 1;
  }
  [[nodiscard]] Mask as_bits() const {
    if (turns_.empty()) return *this;
    Mask bits{width(), height(), false};
    for (std::size_t end = 1; end < turns_.size(); end += 2)
      for (Cell index = turns_[end - 1]; index < turns_[end]; ++index)
        bits.bytes_[index / 8] |= static_cast<std::uint8_t>(1U << index % 8);
    return bits;
  }

  GridSize size_;
  Cell bit_count_;
  detail::Buffer<std::uint8_t> bytes_;
  detail::Buffer<Cell> turns_; // a recipe's mask may have these in place of bits: see `MaskRuns`
};

} // namespace mazelib
