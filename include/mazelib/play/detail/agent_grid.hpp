// Finds the points near a place. The plane is cut into squares, which share a table whose size
// follows the number of points. Each bucket is a linked list, so a move takes constant time.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/planar.hpp>

#include <cstdint>

namespace mazelib::detail {

template <class = void>
class AgentGrid {
public:
  // For the indices below `count`.
  void make_room(std::uint32_t count) {
    nodes_.resize(count);
    while (row_ * row_ < 4 * count) row_ *= 2;
    fill();
  }

  // Makes the squares about this wide.
  void fit(double side) {
    if (side * scale_ > 0.8 && side * scale_ < 1.25) return;
    scale_ = 1 / side;
    fill();
  }

  MAZELIB_INLINE void put(std::uint32_t index, Vec2 point) {
    nodes_[index].point = point;
    const std::uint32_t bucket = bucket_of(point);
    if (bucket == nodes_[index].bucket) return;
    take_out(index);
    link(index, bucket);
  }

  void take_out(std::uint32_t index) {
    Node& node = nodes_[index];
    if (node.bucket == none) return;
    std::uint32_t* next = &heads_[node.bucket];
    while (*next != index) next = &nodes_[*next].next;
    *next = node.next;
    node.bucket = none;
  }

  // Calls `visit(index, offset)` for each point within `reach`. On a wrap, whose plane repeats
  // after `period`, it does so for each copy that is one seam away on each axis.
  template <class Visit>
  MAZELIB_INLINE void for_each_near(Vec2 centre, double reach, const Box& bounds, Vec2 period,
                                    Visit visit) const {
    const int left = period.x > 0 && centre.x - period.x + reach >= bounds.low.x ? -1 : 0;
    const int right = period.x > 0 && centre.x + period.x - reach <= bounds.high.x ? 1 : 0;
    const int top = period.y > 0 && centre.y - period.y + reach >= bounds.low.y ? -1 : 0;
    const int bottom = period.y > 0 && centre.y + period.y - reach <= bounds.high.y ? 1 : 0;
    for (int y = top; y <= bottom; ++y)
      for (int x = left; x <= right; ++x)
        scan(centre + Vec2{x * period.x, y * period.y}, reach, visit);
  }

private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Node {
    Vec2 point;
    std::uint32_t next = none;
    std::uint32_t bucket = none;
  };

  template <class Visit>
  MAZELIB_INLINE void scan(Vec2 centre, double reach, Visit& visit) const {
    if (heads_.empty()) return;
    const std::uint32_t left = line_of(centre.x - reach);
    const std::uint32_t top = line_of(centre.y - reach);
    std::uint32_t columns = line_of(centre.x + reach) - left + 1;
    std::uint32_t rows = line_of(centre.y + reach) - top + 1;
    if (columns >= row_ || rows >= row_) { // some would share a bucket, so take each bucket once
      columns = row_ * row_;
      rows = 1;
    }
    for (std::uint32_t y = top; y < top + rows; ++y)
      for (std::uint32_t x = left; x < left + columns; ++x)
        for (std::uint32_t index = heads_[bucket_at(x, y)]; index != none;
             index = nodes_[index].next)
          if (const Vec2 offset = nodes_[index].point - centre;
              dot(offset, offset) <= reach * reach)
            visit(index, offset);
  }

  // What is huge or not a number goes to an outermost line.
  [[nodiscard]] MAZELIB_INLINE std::uint32_t line_of(double place) const {
    const double line = place * scale_ + 1e9;
    const double above = line > 0 ? line : 0;
    return static_cast<std::uint32_t>(above < 2e9 ? above : 2e9);
  }
  // Rows are one bucket longer than the table's, so that a column too spreads over all of it.
  [[nodiscard]] MAZELIB_INLINE std::uint32_t bucket_at(std::uint32_t x, std::uint32_t y) const {
    return (x + y * (row_ + 1)) & (row_ * row_ - 1);
  }
  [[nodiscard]] MAZELIB_INLINE std::uint32_t bucket_of(Vec2 point) const {
    return bucket_at(line_of(point.x), line_of(point.y));
  }
  void fill() {
    heads_.assign(std::size_t{row_} * row_, none);
    for (std::uint32_t index = 0; index < nodes_.size(); ++index)
      if (nodes_[index].bucket != none) link(index, bucket_of(nodes_[index].point));
  }
  void link(std::uint32_t index, std::uint32_t bucket) {
    nodes_[index].bucket = bucket;
    nodes_[index].next = heads_[bucket];
    heads_[bucket] = index;
  }

  Buffer<Node> nodes_;
  Buffer<std::uint32_t> heads_;
  std::uint32_t row_ = 4;
  double scale_ = 1;
};

} // namespace mazelib::detail
