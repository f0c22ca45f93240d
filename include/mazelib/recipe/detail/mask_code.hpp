// A mask as letters and digits, for recipe strings: its bits or its runs, whichever is shorter.
#pragma once

#include <mazelib/topology/mask.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace mazelib::detail {

inline constexpr std::string_view mask_digits = "0123456789abcdefghijklmnopqrstuv";

// "b" and five places a digit, the first in the lowest bit; or "r" and the lengths of the runs of
// holes and cells in turn, four bits a digit from the lowest, with 16 added to all but the last.
inline std::string encode_mask(const Mask& mask) {
  const auto count = static_cast<Cell>(mask.width() * mask.height());
  std::string bits = "b";
  for (Cell first = 0; first < count; first += 5) {
    unsigned digit = 0;
    for (unsigned bit = 0; bit < 5; ++bit) digit |= (mask[first + bit] ? 1U : 0U) << bit;
    bits += mask_digits[digit];
  }
  std::string runs = "r";
  bool filled = false;
  for (Cell index = 0; index < count && runs.size() < bits.size(); filled = !filled) {
    Cell run = 0;
    for (; index < count && mask[index] == filled; ++index) ++run;
    for (; run >= 16; run /= 16) runs += mask_digits[16 + run % 16];
    runs += mask_digits[run];
  }
  return runs.size() < bits.size() ? runs : bits;
}

// Calls `fill(first, count)` for each stretch of cells, and tells whether the code has exactly
// `places` places.
template <class Fill>
bool read_mask_code(std::string_view code, std::int64_t places, Fill&& fill) {
  const bool as_bits = code[0] == 'b';
  std::int64_t done = 0;
  std::int64_t run = 0;
  unsigned shift = 0;
  bool filled = false;
  for (const char letter : code.substr(1)) {
    const std::int64_t digit = letter <= '9' ? letter - '0' : letter - 'a' + 10;
    if (done >= places || shift > 28) return false;
    if (as_bits) {
      for (std::int64_t rest = digit, place = done; rest != 0; rest >>= 1, ++place) {
        if (place >= places) return false;
        fill(place, rest & 1);
      }
      done += 5;
      continue;
    }
    run |= digit % 16 << shift;
    shift += 4;
    if (digit >= 16) continue;
    if (filled) fill(done, run);
    done += run;
    filled = !filled;
    run = shift = 0;
  }
  return as_bits ? done >= places : done == places;
}

inline Result<Mask> decode_mask(std::string_view code, Coord size) {
  if (code.empty() || (code[0] != 'b' && code[0] != 'r') ||
      code.find_first_not_of(mask_digits) != std::string_view::npos)
    return Error{"the mask must be b or r, and then digits and letters up to v"};
  if (const Validity fits = GridSize{size.x, size.y}.validate(); !fits) return fits.error();
  // The first reading allocates nothing, so a wrong code for a huge grid is refused at once.
  if (!read_mask_code(code, size.x * size.y, [](std::int64_t, std::int64_t) {}))
    return Error{"the mask does not have " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                 " places: it is cut short, or is for another size"};
  Mask mask{size.x, size.y, false};
  Coord at;
  read_mask_code(code, size.x * size.y, [&](std::int64_t first, std::int64_t count) {
    for (at.x = first - at.y * size.x; count > 0; --count, ++at.x) {
      for (; at.x >= size.x; at.x -= size.x) ++at.y;
      mask.set(at.x, at.y, true);
    }
  });
  return mask;
}

} // namespace mazelib::detail
