// A maze that never ends downward, for scrolling games: Eller's algorithm on a window of three
// rows. It holds 27 bytes a column, and allocates nothing after it is made.
#pragma once

#include <mazelib/generate/detail/eller_rows.hpp>
#include <mazelib/generate/endless_world.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace mazelib {

/// Gives, one at a time, the rows of the maze that `Eller` carves from the same seed. There is no
/// loop, and every cell has a way on to the newest row. A copy goes on from the same place.
template <EndlessShape Shape = RectGrid>
class EndlessRows {
public:
  /// A width below 1 or above 2^24 goes through the failure point.
  EndlessRows(std::int64_t width, Seed seed)
      : window_(window_of(width)), words_(2 * window_.masks().size()),
        random_(detail::carving_stream(seed)) {}

  /// An error unless a stream can have this width.
  static Validity validate_width(std::int64_t width) {
    return validate_range("the width", width, 1, 1 << 24);
  }

  /// The `y` of the row that comes next, from 0.
  [[nodiscard]] std::int64_t y() const { return y_; }

  /// The next row, as one passage mask a cell. It lasts until the next call.
  std::span<const std::uint8_t> next() { return carve_row(false); }

  /// A last row, which makes all rows so far one perfect maze. The next call starts another maze.
  std::span<const std::uint8_t> finish() { return carve_row(true); }

private:
  static Shape window_of(std::int64_t width) {
    validate_width(width).or_fail();
    return {width, 3};
  }

  // Even rows are carved in the window's first row and odd ones in its second, as staggering needs.
  std::span<const std::uint8_t> carve_row(bool last) {
    const auto width = static_cast<Cell>(window_.topology().width());
    const Cell first = y_ % 2 == 0 ? 0 : width;
    // The cells that the window's third row hands on to its first: none when a maze starts.
    const Cell kept = y_ == 0 ? 0 : width;
    if (first == 0) {
      std::uint8_t* const masks = mask_bytes(window_);
      std::memcpy(masks, masks + std::size_t{2} * width, kept);
      std::memset(masks + kept, 0, std::size_t{3} * width - kept);
    }
    if constexpr (std::same_as<Shape, RectGrid>) {
      const detail::ColumnRings rings{words_.data(), spare_words()};
      if (y_ == 0) rings.separate(width);
      detail::join_squares(window_, first, last, rings, random_);
    } else {
      if (first == 0) scroll_sets(width, kept);
      const detail::Row row{window_.topology(), first, first + width};
      const detail::DisjointSets sets{words_.data()};
      NoObserver nobody;
      detail::join_along(window_, row, last, sets, random_, nobody);
      if (!last) detail::join_down(window_, row, sets, spare_words(), random_, nobody);
    }
    y_ = last ? 0 : y_ + 1;
    return window_.masks().subspan(first, width);
  }

  // Moves the third row's sets to the first, and names each by its lowest column.
  void scroll_sets(Cell width, Cell kept) {
    detail::DisjointSets sets{words_.data()};
    const Cell third = 2 * width;
    for (Cell x = kept; x-- > 0;) spare_words()[sets.find(third + x)] = x;
    // Each find has left its cell's word holding the root.
    for (Cell x = 0; x < kept; ++x) words_[x] = spare_words()[words_[third + x]];
    sets.separate(kept, third + width);
  }

  std::uint32_t* spare_words() { return words_.data() + words_.size() / 2; }

  Maze<Shape> window_;
  detail::Buffer<std::uint32_t> words_; // the sets, then a spare word a cell
  Random random_;
  std::int64_t y_ = 0;
};

} // namespace mazelib
