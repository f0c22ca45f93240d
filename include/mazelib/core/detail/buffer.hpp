// The private arrays of classes that are not templates. Each `std::vector` that such a class names
// is compiled in every file that includes it, used or not, and costs ten times what this does.
#pragma once

#include <mazelib/core/config.hpp>
#include <mazelib/core/detail/scratch.hpp>

#include <cstddef>
#include <cstring>
#include <utility>

namespace mazelib::detail {

// Its members do what those of `std::vector` do, for items that can be copied as bytes.
template <class Item>
class Buffer {
public:
  Buffer() = default;
  explicit Buffer(std::size_t size, Item item = {}) { resize(size, item); }
  Buffer(const Buffer& other) { *this = other; }
  Buffer(Buffer&& other) noexcept { *this = std::move(other); }
  Buffer& operator=(const Buffer& other) {
    if (this == &other) return *this;
    size_ = 0;
    reserve(other.size_);
    if (!other.empty()) std::memcpy(data(), other.data(), other.size_ * sizeof(Item));
    size_ = other.size_;
    return *this;
  }
  Buffer& operator=(Buffer&& other) noexcept {
    room_ = std::move(other.room_);
    capacity_ = std::exchange(other.capacity_, 0);
    size_ = std::exchange(other.size_, 0);
    return *this;
  }
  ~Buffer() = default;

  [[nodiscard]] MAZELIB_INLINE std::size_t size() const { return size_; }
  [[nodiscard]] MAZELIB_INLINE bool empty() const { return size_ == 0; }
  [[nodiscard]] MAZELIB_INLINE Item* data() { return room_.data(); }
  [[nodiscard]] MAZELIB_INLINE const Item* data() const { return room_.data(); }
  [[nodiscard]] Item* begin() { return data(); }
  [[nodiscard]] Item* end() { return data() + size_; }
  [[nodiscard]] const Item* begin() const { return data(); }
  [[nodiscard]] const Item* end() const { return data() + size_; }
  MAZELIB_INLINE Item& operator[](std::size_t index) { return data()[index]; }
  MAZELIB_INLINE const Item& operator[](std::size_t index) const { return data()[index]; }

  void reserve(std::size_t capacity) {
    room_.at_least(capacity, size_);
    if (capacity > capacity_) capacity_ = capacity;
  }
  void clear() { size_ = 0; }
  void resize(std::size_t size, Item item = {}) {
    reserve(size);
    Item* const items = data();
    for (std::size_t index = size_; index < size; ++index) items[index] = item;
    size_ = size;
  }
  void assign(std::size_t size, Item item) {
    clear();
    resize(size, item);
  }
  MAZELIB_INLINE void push_back(Item item) {
    if (size_ == capacity_) reserve(2 * size_ + 4);
    data()[size_++] = item;
  }

  friend bool operator==(const Buffer& a, const Buffer& b) {
    if (a.size_ != b.size_) return false;
    for (std::size_t index = 0; index < a.size_; ++index)
      if (!(a[index] == b[index])) return false;
    return true;
  }

private:
  Scratch<Item> room_;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
};

} // namespace mazelib::detail
