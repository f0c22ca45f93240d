// Scratch memory for carving, which a caller can keep so that later mazes allocate nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace mazelib {

/// Memory that carvers borrow. It grows to the largest job that it has served, and serves one at a
/// time.
class Workspace {
public:
  /// At least `count` bytes with any content. They last until the next call for bytes.
  std::uint8_t* bytes(std::size_t count) { return at_least(bytes_, count); }
  /// At least `count` words with any content. They last until the next call for words.
  std::uint32_t* words(std::size_t count) { return at_least(words_, count); }

private:
  template <class Item>
  static Item* at_least(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) items = std::vector<Item>(count);
    return items.data();
  }

  std::vector<std::uint8_t> bytes_;
  std::vector<std::uint32_t> words_;
};

} // namespace mazelib
