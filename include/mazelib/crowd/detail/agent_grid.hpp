// Finds the points near a place. The plane is cut into buckets, which share a table whose size
// follows the number of points. Points are sorted by bucket, so a row of buckets is one run of
// memory; those that came since the last sort wait at the end.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/vec2.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace mazelib::detail {

// The shortest of the offsets that lead to the same place on a wrap.
MAZELIB_INLINE Vec2 nearest_copy(Vec2 offset, Vec2 period) {
  const auto fold = [](double part, double whole) {
    return part > whole / 2 ? part - whole : part <= -whole / 2 ? part + whole : part;
  };
  return period == Vec2{} ? offset : Vec2{fold(offset.x, period.x), fold(offset.y, period.y)};
}

class AgentGrid {
public:
  struct Entry {
    Vec2 point;
    std::uint32_t index = 0;
    std::uint32_t bucket = 0;
  };

  // For the indices below `count`.
  void make_room(std::uint32_t count) {
    places_.resize(count, none);
    entries_.reserve(count + most_waiting(count));
    spare_.reserve(count + most_waiting(count));
    listed_.reserve(count + 1);
    starts_.reserve(16 * std::size_t{count} + 66);
  }

  void insert(std::uint32_t index, Vec2 point) {
    take_out(index);
    if (entries_.size() - sorted_ >= most_waiting(sorted_)) sort(1 / scale_);
    places_[index] = static_cast<std::uint32_t>(entries_.size());
    entries_.push_back({point, index});
  }
  void take_out(std::uint32_t index) {
    if (places_[index] != none) entries_[places_[index]] = {{infinity, infinity}, none};
    places_[index] = none;
  }
  // Until the next sort, only a search that reaches its old bucket finds it.
  MAZELIB_INLINE void move(std::uint32_t index, Vec2 point) {
    entries_[places_[index]].point = point;
  }

  [[nodiscard]] bool is_sorted() const { return sorted_ == entries_.size(); }
  // Makes buckets of this height, and a quarter as wide.
  void sort(double height) {
    scale_ = 1 / height;
    for (row_ = 8; std::size_t{row_} * row_ < 4 * (std::min)(entries_.size(), places_.size());)
      row_ *= 2;
    starts_.assign(std::size_t{row_} * row_ + 2, 0);
    for (Entry& entry : entries_) {
      entry.bucket = bucket_at(column_of(entry.point.x), row_of(entry.point.y));
      starts_[entry.bucket + 2] += entry.index != none;
    }
    sorted_ = 0;
    for (std::uint32_t& start : starts_) start = sorted_ += start;
    spare_.clear();
    Entry* const sorted = spare_.at_least(sorted_);
    for (const Entry& entry : entries_)
      if (entry.index != none) sorted[places_[entry.index] = starts_[entry.bucket + 1]++] = entry;
    std::swap(entries_, spare_);
  }

  // Calls `visit(index, offset)` for each point within `reach`. On a wrap, whose plane repeats
  // after `period`, it does so for each copy that is one seam away on each axis.
  template <class Visit>
  void for_each_near(Vec2 centre, double reach, const Box& bounds, Vec2 period, Visit visit) const {
    const double square = (std::min)(reach * reach, 1e300);
    for_each_run(centre, reach, bounds, period,
                 [&](Vec2 from, const Entry* entry, const Entry* end) {
                   for (; entry != end; ++entry)
                     if (const Vec2 offset = entry->point - from; dot(offset, offset) <= square)
                       visit(entry->index, offset);
                 });
  }

  // The same but one, listed without a branch, and with offsets for points. They last until the
  // next call.
  MAZELIB_INLINE std::span<const Entry> list_near(Vec2 centre, double reach, const Box& bounds,
                                                  Vec2 period, std::uint32_t but) {
    // On a tiny wrap, several copies of a point may be in reach.
    const auto repeats = [&](double whole) { return whole > 0 && whole <= 3 * reach; };
    const std::size_t copies = repeats(period.x) || repeats(period.y) ? 9 : 1;
    Entry* const first = listed_.at_least(copies * places_.size() + 1);
    Entry* next = first;
    for_each_run(centre, reach, bounds, period,
                 [&](Vec2 from, const Entry* entry, const Entry* end) MAZELIB_INLINE_FOR_SPEED {
                   for (; entry != end; ++entry) {
                     const Vec2 offset = entry->point - from;
                     next->point = offset;
                     next->index = entry->index;
                     next += unsigned{dot(offset, offset) <= reach * reach} &
                             unsigned{entry->index != but};
                   }
                 });
    return {first, next};
  }

private:
  static constexpr std::uint32_t none = UINT32_MAX;

  static std::uint32_t most_waiting(std::uint32_t sorted) { return 32 + sorted / 32; }

  // Calls `visit(copy of the centre, first, end)` for runs of entries that hold all those in reach.
  template <class Visit>
  MAZELIB_INLINE void for_each_run(Vec2 centre, double reach, const Box& bounds, Vec2 period,
                                   Visit visit) const {
    if (period == Vec2{}) return scan(centre, reach, visit);
    const int left = period.x > 0 && centre.x - period.x + reach >= bounds.low.x ? -1 : 0;
    const int right = period.x > 0 && centre.x + period.x - reach <= bounds.high.x ? 1 : 0;
    const int top = period.y > 0 && centre.y - period.y + reach >= bounds.low.y ? -1 : 0;
    const int bottom = period.y > 0 && centre.y + period.y - reach <= bounds.high.y ? 1 : 0;
    for (int y = top; y <= bottom; ++y)
      for (int x = left; x <= right; ++x)
        scan(centre + Vec2{x * period.x, y * period.y}, reach, visit);
  }

  template <class Visit>
  MAZELIB_INLINE void scan(Vec2 centre, double reach, Visit& visit) const {
    const Entry* const entries = entries_.data();
    const std::uint32_t* const starts = starts_.data();
    const std::uint32_t left = column_of(centre.x - reach);
    const std::uint32_t columns = column_of(centre.x + reach) - left + 1;
    const std::uint32_t top = row_of(centre.y - reach);
    const std::uint32_t rows = row_of(centre.y + reach) - top + 1;
    const std::uint32_t size = row_ * row_;
    const bool is_wide = columns >= row_ || rows >= row_; // so that some would share a bucket
    for (std::uint32_t y = top; y < top + rows && !is_wide; ++y) {
      const std::uint32_t first = bucket_at(left, y);
      const std::uint32_t end = first + columns;
      visit(centre, entries + starts[first], entries + starts[(std::min)(end, size)]);
      if (end > size) visit(centre, entries, entries + starts[end - size]);
    }
    visit(centre, entries + (is_wide ? 0 : sorted_), entries + entries_.size());
  }

  // What is huge or not a number goes to an outermost line.
  [[nodiscard]] MAZELIB_INLINE std::uint32_t row_of(double y) const {
    const double line = y * scale_ + 1e9;
    return static_cast<std::uint32_t>((std::min)((std::max)(0.0, line), 2e9));
  }
  [[nodiscard]] MAZELIB_INLINE std::uint32_t column_of(double x) const { return row_of(4 * x); }
  // Rows are one bucket longer than the table's, so that a column too spreads over all of it.
  [[nodiscard]] MAZELIB_INLINE std::uint32_t bucket_at(std::uint32_t x, std::uint32_t y) const {
    return (x + y * (row_ + 1)) & (row_ * row_ - 1);
  }

  Buffer<Entry> entries_;
  Buffer<Entry> spare_;
  Buffer<Entry> listed_;
  Buffer<std::uint32_t> places_; // of each index among the entries
  Buffer<std::uint32_t> starts_; // of each bucket
  std::uint32_t sorted_ = 0;
  std::uint32_t row_ = 0; // the table has the square of this
  double scale_ = 1;
};

} // namespace mazelib::detail
