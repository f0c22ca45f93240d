// Scratch memory for carving, which a caller can keep so that later mazes allocate nothing.
#pragma once

#include <mazelib/core/detail/buffer.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib {

/// Memory that carvers borrow. It grows to the largest job that it has served, and serves one at a
/// time.
class Workspace {
public:
  /// At least `count` bytes with any content. They last until a call for more bytes.
  std::uint8_t* bytes(std::size_t count) { return bytes_.at_least(count); }
  /// At least `count` words with any content. They last until a call for more words, which keeps
  /// the first `kept`.
  std::uint32_t* words(std::size_t count, std::size_t kept = 0) {
    return words_.at_least(count, kept);
  }

private:
  detail::Buffer<std::uint8_t> bytes_;
  detail::Buffer<std::uint32_t> words_;
};

} // namespace mazelib
