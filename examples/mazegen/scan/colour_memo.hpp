// A picture has many pixels and few colours, so what follows from a colour is worked out once.
#pragma once

#include <mazelib/draw/colour.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace mazegen {

/// It may forget, and ask `compute` again.
template <std::invocable<mazelib::Colour> Compute>
class ColourMemo {
public:
  using Value = std::invoke_result_t<Compute, mazelib::Colour>;

  ColourMemo(mazelib::Colour first, Compute compute)
      : compute_(compute), slots_(1U << 12, {key_of(first), compute_(first)}) {}

  /// Writes a value for each colour.
  void map(std::span<const mazelib::Colour> colours, Value* values) {
    Slot* const slots = slots_.data();
    for (const mazelib::Colour& colour : colours) {
      const std::uint32_t key = key_of(colour);
      Slot& slot = slots[key * 0x9E37'79B1U >> 20];
      if (slot.key != key) [[unlikely]]
        slot = {key, compute_(colour)};
      *values++ = slot.value;
    }
  }

private:
  struct Slot {
    std::uint32_t key;
    Value value;
  };

  static std::uint32_t key_of(const mazelib::Colour& colour) {
    return std::bit_cast<std::uint32_t>(colour);
  }

  Compute compute_;
  std::vector<Slot> slots_;
};

} // namespace mazegen
