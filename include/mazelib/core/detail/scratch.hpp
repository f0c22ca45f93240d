// An array that is never cleared, so that the pages which a job does not reach cost nothing.
#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>
#include <utility>

namespace mazelib::detail {

template <class Item>
  requires std::is_trivially_copyable_v<Item>
class Scratch {
public:
  Scratch() = default;
  explicit Scratch(std::size_t size) : items_(new Item[size]), size_(size) {}
  Scratch(const Scratch& other) : Scratch(other.size_) { copy_from(other, size_); }
  Scratch(Scratch&& other) noexcept
      : items_(std::exchange(other.items_, nullptr)), size_(std::exchange(other.size_, 0)) {}
  Scratch& operator=(Scratch other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~Scratch() { delete[] items_; }

  [[nodiscard]] Item* data() const { return items_; }

  // Grows if it must, keeping only the first `kept` items.
  Item* at_least(std::size_t size, std::size_t kept = 0) {
    if (size > size_) {
      Scratch larger{size};
      larger.copy_from(*this, kept);
      *this = std::move(larger);
    }
    return items_;
  }

private:
  void copy_from(const Scratch& other, std::size_t count) {
    if (count > 0) std::memcpy(items_, other.items_, count * sizeof(Item));
  }

  Item* items_ = nullptr;
  std::size_t size_ = 0;
};

} // namespace mazelib::detail
