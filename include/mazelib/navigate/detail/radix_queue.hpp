// The open list of A*: a radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990) of linked cells.
// 8 bytes a cell; nearby keys have a bucket each, so small costs take constant time.
//
// With 130 the last key popped, each key from 128 to 191 has an exact bucket. Those from 192 to 255
// share the next, as bit 6 is the highest in which they differ from 130; 256 to 511 share a later
// one, and so on. When the exact buckets run out, the first shared one is spread over them.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/config.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace mazelib::detail {

// Gives cells back by rising key, and the latest first among equal keys. A key below the last one
// popped counts as equal to it. It works in `links`, which it does not own.
class RadixQueue {
public:
  static constexpr Cell exact_buckets = 64;
  static constexpr Cell bucket_count = exact_buckets + 58; // one more for each higher bit

  // Each bucket is a ring through its head. The heads come first, and then the cells.
  struct Link {
    std::uint32_t next;
    std::uint32_t previous;
  };

  RadixQueue(Link* links, std::uint64_t last_key) : links_(links), last_key_(last_key) {}

  [[nodiscard]] std::uint64_t last_key() const { return last_key_; }

  void clear() {
    for (Cell bucket = 0; bucket < bucket_count; ++bucket) links_[bucket] = {bucket, bucket};
  }

  // The cell must not be in the queue.
  MAZELIB_INLINE void push(Cell cell, std::uint64_t key) {
    if (key < last_key_) key = last_key_;
    const std::uint64_t difference = key ^ last_key_;
    const auto head = difference < exact_buckets
                          ? static_cast<Cell>(key % exact_buckets)
                          : bucket_count - 1 - static_cast<Cell>(std::countl_zero(difference));
    const std::uint32_t node = cell + bucket_count;
    const std::uint32_t first = links_[head].next;
    links_[node] = {first, head};
    links_[first].previous = node;
    links_[head].next = node;
  }

  // The cell must be in the queue.
  MAZELIB_INLINE void remove(Cell cell) {
    const Link link = links_[cell + bucket_count];
    links_[link.previous].next = link.next;
    links_[link.next].previous = link.previous;
  }

  // A cell with the lowest key, or `no_cell`. `key_of(cell)` repeats the key of its push.
  template <class KeyOf>
  MAZELIB_INLINE Cell pop(const KeyOf& key_of) {
    if (is_empty(current()) && !refill(key_of)) return no_cell;
    const Cell cell = links_[current()].next - bucket_count;
    remove(cell);
    return cell;
  }

private:
  [[nodiscard]] MAZELIB_INLINE Cell current() const {
    return static_cast<Cell>(last_key_ % exact_buckets);
  }
  [[nodiscard]] MAZELIB_INLINE bool is_empty(Cell bucket) const {
    return links_[bucket].next == bucket;
  }

  // Raises the last key to the lowest one in the queue; false if there is none.
  template <class KeyOf>
  MAZELIB_INLINE bool refill(const KeyOf& key_of) {
    Cell bucket = current();
    while (is_empty(bucket))
      if (++bucket == bucket_count) return false;
    if (bucket < exact_buckets) {
      last_key_ += bucket - current();
      return true;
    }
    last_key_ = ~std::uint64_t{0};
    for (std::uint32_t node = links_[bucket].next; node != bucket; node = links_[node].next)
      last_key_ = (std::min)(last_key_, key_of(node - bucket_count));
    while (!is_empty(bucket)) {
      const Cell cell = links_[bucket].previous - bucket_count;
      remove(cell);
      push(cell, key_of(cell));
    }
    return true;
  }

  Link* links_;
  std::uint64_t last_key_;
};

} // namespace mazelib::detail
