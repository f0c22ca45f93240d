// What every reader does first: the limits of a file and its encoding.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/detail/text.hpp>
#include <mazelib/core/error.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace mazelib {

/// The largest file that is read, and the largest maze file that is written: 256 MiB.
inline constexpr std::int64_t max_file_bytes = std::int64_t{256} << 20;

/// How deeply a file's lists and objects may nest.
inline constexpr std::int64_t max_file_depth = 64;

/// The most cells that a level file may ask to have built: 2^24.
inline constexpr std::int64_t max_level_cells = std::int64_t{1} << 24;

/// Valid when a file of this many bytes is within `max_file_bytes`.
inline Validity validate_file_size(std::uint64_t bytes) {
  if (bytes <= max_file_bytes) return {};
  return Error{"the file is larger than the limit of 256 MiB"};
}

namespace detail {

inline bool has_any(std::string_view text, std::string_view letters) {
  return std::any_of(letters.begin(), letters.end(),
                     [&](char letter) { return text.find(letter) != std::string_view::npos; });
}

// A file's text without its byte order mark, or why it cannot be read as text.
inline Result<std::string_view> file_text(std::string_view bytes) {
  if (Validity size = validate_file_size(bytes.size()); !size) return size.error();
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return Error{"the file is UTF-16: save it as UTF-8"};
  if (bytes.find('\0') != std::string_view::npos)
    return Error{"the file is not UTF-8 text: it has a zero byte"};
  if (trimmed(bytes).empty()) return Error{"the file is empty"};
  return without_byte_order_mark(bytes);
}

// A reader keeps some tens of bytes for each row. Our narrowest rows take four in a file.
inline std::int64_t max_rows(std::string_view text) {
  return (std::max<std::int64_t>)(max_level_cells, std::ssize(text) / 4);
}

// `file_text`, for a reader that keeps its rows.
inline Result<std::string_view> file_lines(std::string_view bytes) {
  for (Lines lines{bytes}; std::ssize(bytes) > max_level_cells && !lines.done();)
    if (lines.next().number > max_rows(bytes))
      return Error{"the file has more than 16777216 lines, and they are nearly empty"};
  return file_text(bytes);
}

// Short rows are padded, so a small file could otherwise ask for a huge maze.
inline Validity validate_padding(std::size_t width, std::size_t height, std::size_t given) {
  const std::uint64_t area = std::uint64_t{width} * height;
  if (area <= max_level_cells || (area <= max_cells && area / 16 <= given)) return {};
  return Error{"the rows are too uneven: padding them would make " + std::to_string(width) + "x" +
               std::to_string(height) + " places"};
}

} // namespace detail
} // namespace mazelib
