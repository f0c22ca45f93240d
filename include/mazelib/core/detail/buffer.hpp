// The library's private arrays. Each `std::vector` that a class names is compiled in every file
// that includes it, used or not, and costs ten times what this does.
#pragma once

#include <mazelib/core/config.hpp>

#include <cstddef>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

namespace mazelib::detail {

// A span's constructor is costly to compile. Called from a template, this puts that off until use.
template <class Item>
MAZELIB_INLINE std::span<Item> span_of(Item* first, std::size_t count) {
  return {first, count};
}

// `Type` itself, but compiled only when a template with the parameter `T` is used.
template <class Type, class T>
using Later = std::conditional_t<std::is_void_v<T>, void, Type>;

template <class Item>
std::vector<Item> vector_of(std::span<const Item> items) {
  return {items.data(), items.data() + items.size()};
}

// For items that can be copied as bytes. Members do what those of `std::vector` do.
template <class Item>
class Buffer {
public:
  Buffer() = default;
  explicit Buffer(std::size_t size, Item item = {}) { resize(size, item); }
  Buffer(const Buffer& other) { *this = other; }
  Buffer(Buffer&& other) noexcept { take(other); }
  Buffer& operator=(const Buffer& other) {
    if (this == &other) return *this;
    copy(at_least(other.size_), other.items_, other.size_);
    size_ = other.size_;
    return *this;
  }
  Buffer& operator=(Buffer&& other) noexcept {
    if (this != &other) take(other);
    return *this;
  }
  ~Buffer() { delete[] items_; }

  [[nodiscard]] MAZELIB_INLINE std::size_t size() const { return size_; }
  [[nodiscard]] MAZELIB_INLINE bool empty() const { return size_ == 0; }
  [[nodiscard]] MAZELIB_INLINE Item* data() { return items_; }
  [[nodiscard]] MAZELIB_INLINE const Item* data() const { return items_; }
  [[nodiscard]] Item* begin() { return items_; }
  [[nodiscard]] Item* end() { return items_ + size_; }
  [[nodiscard]] const Item* begin() const { return items_; }
  [[nodiscard]] const Item* end() const { return items_ + size_; }
  [[nodiscard]] MAZELIB_INLINE const Item& back() const { return items_[size_ - 1]; }
  MAZELIB_INLINE Item& operator[](std::size_t index) { return items_[index]; }
  MAZELIB_INLINE const Item& operator[](std::size_t index) const { return items_[index]; }

  // Scratch memory: at least `size` items, of which only the first `kept` need survive. The rest
  // are not cleared, so the pages that a job does not reach cost nothing.
  Item* at_least(std::size_t size, std::size_t kept = 0) {
    if (size > capacity_) move_to(size, kept);
    if (size > size_) size_ = size;
    return items_;
  }

  void reserve(std::size_t capacity) {
    if (capacity > capacity_) move_to(capacity, size_);
  }
  void clear() { size_ = 0; }
  void resize(std::size_t size, Item item = {}) {
    const std::size_t old = size_;
    Item* const items = at_least(size, old);
    size_ = size;
    if (size > old) fill(items + old, size - old, item);
  }
  void assign(std::size_t size, Item item) {
    clear();
    resize(size, item);
  }
  MAZELIB_INLINE void push_back(Item item) {
    if (size_ == capacity_) [[unlikely]]
      move_to(2 * size_ + 4, size_);
    items_[size_++] = item;
  }
  MAZELIB_INLINE void pop_back() { --size_; }

  friend bool operator==(const Buffer& a, const Buffer& b) {
    if (a.size_ != b.size_) return false;
    for (std::size_t index = 0; index < a.size_; ++index)
      if (!(a[index] == b[index])) return false;
    return true;
  }

private:
  static void copy(Item* to, const Item* from, std::size_t count) {
    if (count > 0) std::memcpy(to, from, count * sizeof(Item));
  }
  // Through the C library, which is faster than a loop at -O2 and far faster in a debug build.
  static void fill(Item* items, std::size_t count, const Item& item) {
    if constexpr (sizeof(Item) == 1) {
      std::memset(static_cast<void*>(items), *reinterpret_cast<const unsigned char*>(&item), count);
    } else {
      items[0] = item;
      for (std::size_t done = 1, run = 1; done < count; done += run) {
        if (done <= 1024) run = done; // a longer source would leave the cache
        copy(items + done, items, run < count - done ? run : count - done);
      }
    }
  }
  void move_to(std::size_t capacity, std::size_t kept) {
    Item* const larger = new Item[capacity];
    copy(larger, items_, kept);
    delete[] items_;
    items_ = larger;
    capacity_ = capacity;
  }
  void take(Buffer& other) {
    delete[] items_;
    items_ = other.items_;
    size_ = other.size_;
    capacity_ = other.capacity_;
    other.items_ = nullptr;
    other.size_ = other.capacity_ = 0;
  }

  Item* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

} // namespace mazelib::detail
