// A number for each corner that has been met, in an open-addressed table.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/planar.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace mazelib::detail {

class CornerTable {
public:
  static constexpr std::uint32_t none = 0xFFFF'FFFF;

  // Forgets all, and makes room for about so many.
  void reset(std::size_t expected) {
    slots_.assign(std::bit_ceil(expected + expected / 2 + 16), Slot{0, 0, none});
    used_ = 0;
  }

  // A corner that is new has `none`, which the caller must replace.
  MAZELIB_INLINE std::uint32_t& operator[](CornerId id) {
    if (4 * used_ > 3 * slots_.size()) grow();
    Slot& slot = find(id);
    used_ += slot.number == none ? 1 : 0;
    slot.high = static_cast<std::uint32_t>(id >> 32);
    slot.low = static_cast<std::uint32_t>(id);
    return slot.number;
  }

  // The number of a corner, or `none`.
  [[nodiscard]] std::uint32_t at(CornerId id) { return find(id).number; }

private:
  struct Slot {
    std::uint32_t high, low, number; // an id in halves needs no padding

    [[nodiscard]] CornerId id() const { return CornerId{high} << 32 | low; }
  };

  MAZELIB_INLINE Slot& find(CornerId id) {
    // Corners that lie close in a row stay close in memory.
    auto at = static_cast<std::size_t>(((id >> 4) * 0x9E37'79B9'7F4A'7C15 >> 32) + (id & 15));
    for (;; ++at)
      if (Slot& slot = slots_[at & (slots_.size() - 1)]; slot.number == none || slot.id() == id)
        return slot;
  }

  MAZELIB_NOINLINE void grow() {
    CornerTable larger;
    larger.reset(slots_.size());
    for (const Slot& slot : slots_)
      if (slot.number != none) larger.find(slot.id()) = slot;
    slots_ = std::move(larger.slots_);
  }

  Buffer<Slot> slots_;
  std::size_t used_ = 0;
};

} // namespace mazelib::detail
