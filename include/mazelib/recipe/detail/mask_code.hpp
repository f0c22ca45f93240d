// A mask as letters and digits, for recipe strings: its bits or its runs, whichever is shorter.
//
//   . # # . . #   as bits, five a digit and the first in the lowest:  "b61"
//                 as the lengths of holes and cells in turn:          "r1221"
//
// A length takes four bits a digit from the lowest, with 16 added to all but its last digit.
#pragma once

#include <mazelib/recipe/detail/mask_runs.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace mazelib::detail {

inline constexpr std::string_view mask_digits = "0123456789abcdefghijklmnopqrstuv";

inline std::string encode_mask(const Mask& mask) {
  const auto places = static_cast<Cell>(mask.width() * mask.height());
  const Cell size_as_bits = 1 + (places + 4) / 5;
  std::string code = "r";
  Cell done = 0;
  const auto run_to = [&](Cell end) {
    Cell run = end - std::exchange(done, end);
    for (; run >= 16; run /= 16) code += mask_digits[16 + run % 16];
    code += mask_digits[run];
  };
  MaskRuns::any_run(mask, [&](Cell first, Cell end) {
    run_to(first);
    run_to(end);
    return code.size() >= size_as_bits;
  });
  if (done < places) run_to(places);
  if (code.size() < size_as_bits) return code;
  code = "b";
  for (Cell first = 0; first < places; first += 5) {
    unsigned digit = 0;
    for (unsigned bit = 0; bit < 5; ++bit) digit |= (mask[first + bit] ? 1U : 0U) << bit;
    code += mask_digits[digit];
  }
  return code;
}

// Appends the code's turns, and tells whether it has exactly `places` places.
inline bool read_mask_code(std::string_view code, std::int64_t places, Buffer<Cell>& turns) {
  std::int64_t done = 0;
  const auto add = [&](bool filled, std::int64_t count) {
    if (count > 0 && filled != (turns.size() % 2 == 1)) turns.push_back(static_cast<Cell>(done));
    done += count;
  };
  std::int64_t run = 0;
  unsigned shift = 0;
  bool filled = false;
  for (const char letter : code.substr(1)) {
    std::int64_t digit = letter <= '9' ? letter - '0' : letter - 'a' + 10;
    if (done >= places || shift > 28) return false;
    if (code[0] == 'b') {
      for (int bit = 0; bit < 5 && done < places; ++bit, digit /= 2) add(digit % 2 == 1, 1);
      if (digit != 0) return false;
      continue;
    }
    run |= digit % 16 << shift;
    shift += 4;
    if (digit >= 16) continue;
    add(std::exchange(filled, !filled), run);
    run = shift = 0;
  }
  if (turns.size() % 2 == 1) turns.push_back(static_cast<Cell>(done));
  return done == places;
}

inline Result<Mask> decode_mask(std::string_view code, GridSize size) {
  if (code.empty() || (code[0] != 'b' && code[0] != 'r') ||
      code.find_first_not_of(mask_digits) != std::string_view::npos)
    return Error{"the mask must be b or r, and then digits and letters up to v"};
  if (const Validity fits = size.validate(); !fits) return fits.error();
  Buffer<Cell> turns;
  if (!read_mask_code(code, size.index_count(), turns))
    return Error{"the mask does not have " + std::to_string(size.width()) + "x" +
                 std::to_string(size.height()) +
                 " places: it is cut short, or is for another size"};
  if (turns.empty()) return empty_mask();
  return MaskRuns::mask_of(size, std::move(turns));
}

} // namespace mazelib::detail
