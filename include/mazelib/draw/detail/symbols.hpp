// A sheet of symbols that text is set on, and their spelling in UTF-8 or ASCII.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/planar.hpp>
#include <mazelib/draw/text_sheet.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>

namespace mazelib::detail {

// A character of the sheet: ASCII stands for itself, and the rest are spelt by the charset.
using Symbol = std::uint16_t;

namespace symbol {
inline constexpr Symbol blank = 0;
inline constexpr Symbol post = 16; // plus a bit for each wall: east, north, west, south
inline constexpr Symbol level = 1, upright = 2, rising = 3, falling = 4, route = 5, trail = 13;
inline constexpr Symbol seam = 6;   // plus 0 to 3: east, north, west, south
inline constexpr Symbol stairs = 9; // plus 1 for up and 2 for down
inline constexpr Symbol dots = 256; // plus the bits of a Braille pattern
} // namespace symbol

class TextSheet {
public:
  // The most characters on a sheet, which keeps the text under 1 GiB.
  static constexpr std::int64_t max_size = std::int64_t{1} << 28;

  // It holds these columns and rows of the whole text.
  explicit TextSheet(const CoordRange& part)
      : first_(part.low), columns_(part.high.x - part.low.x), rows_(part.high.y - part.low.y),
        symbols_(static_cast<std::size_t>(columns_ * rows_) + 1) {}

  [[nodiscard]] MAZELIB_INLINE bool has(Coord at) const {
    return static_cast<std::uint64_t>(at.x - first_.x) < static_cast<std::uint64_t>(columns_) &&
           static_cast<std::uint64_t>(at.y - first_.y) < static_cast<std::uint64_t>(rows_);
  }
  // From a symbol to the one below it.
  [[nodiscard]] std::int64_t pitch() const { return columns_; }
  // Places beyond the sheet share one spare symbol, which is never written out.
  MAZELIB_INLINE Symbol& operator[](Coord at) {
    return symbols_
        .data()[has(at) ? (at.y - first_.y) * columns_ + at.x - first_.x : columns_ * rows_];
  }

  // Appends the rows, without trailing spaces.
  void append_to(std::string& text, Charset charset) const {
    Spelling spellings[symbol::dots + 256];
    for (Symbol each = 0; each < symbol::dots + 256; ++each) spellings[each] = spell(each, charset);
    std::size_t size = text.size() + static_cast<std::size_t>(rows_) + sizeof(Spelling);
    if (charset == Charset::ascii)
      size += symbols_.size();
    else
      for (const Symbol each : symbols_) size += spellings[each].size;

    const std::size_t first = text.size();
    text.resize(size);
    char* out = text.data() + first;
    for (std::int64_t y = 0; y < rows_; ++y) {
      const Symbol* const row = symbols_.data() + y * columns_;
      const char* const start = out;
      for (const Symbol *each = row, *end = row + columns_; each != end; ++each) {
        const Spelling& spelling = spellings[*each];
        std::memcpy(out, &spelling, sizeof spelling);
        out += spelling.size;
      }
      while (out != start && out[-1] == ' ') --out;
      *out++ = '\n';
    }
    text.resize(static_cast<std::size_t>(out - text.data()));
  }

private:
  struct Spelling {
    char bytes[3];
    std::uint8_t size;
  };

  static Spelling spell(Symbol each, Charset charset) {
    // Escapes keep this file ASCII, which every compiler reads the same way.
    constexpr char16_t box[] =
        u" \u2500\u2502\u2571\u2572\u2022\u2192\u2191\u2190\u2193\u25B2\u25BC"
        u"\u25C6\u00B7   \u2576\u2575\u2514\u2574\u2500\u2518\u2534\u2577\u250C"
        u"\u2502\u251C\u2510\u252C\u2524\u253C";
    constexpr char plain[] = " -|/\\*>^<vUDX.  ++++++++++++++++";
    const unsigned code = each >= symbol::dots          ? 0x2800U + each - symbol::dots
                          : each >= ' '                 ? each
                          : charset == Charset::unicode ? box[each]
                                                        : static_cast<unsigned>(plain[each]);
    if (code < 128) return {{static_cast<char>(code)}, 1};
    if (code < 0x800)
      return {{static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 63))}, 2};
    return {{static_cast<char>(0xE0 | code >> 12), static_cast<char>(0x80 | (code >> 6 & 63)),
             static_cast<char>(0x80 | (code & 63))},
            3};
  }

  Coord first_;
  std::int64_t columns_;
  std::int64_t rows_;
  Buffer<Symbol> symbols_;
};

} // namespace mazelib::detail
