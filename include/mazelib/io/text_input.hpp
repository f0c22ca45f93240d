// What every reader does first: the limits of a file, its byte order mark, and its lines.
#pragma once

#include <mazelib/core/error.hpp>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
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

// A file's text without its byte order mark, or why it cannot be read as text.
inline Result<std::string_view> file_text(std::string_view bytes) {
  if (Validity size = validate_file_size(bytes.size()); !size) return size.error();
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return Error{"the file is UTF-16: save it as UTF-8"};
  if (bytes.find('\0') != std::string_view::npos)
    return Error{"the file is not UTF-8 text: it has a zero byte"};
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  if (bytes.find_first_not_of(" \t\r\n") == std::string_view::npos)
    return Error{"the file is empty"};
  return bytes;
}

// All of the text as a decimal number.
template <class Number>
std::optional<Number> whole_number(std::string_view text) {
  Number number{};
  const char* const first = text.data();
  const std::from_chars_result read = std::from_chars(first, first + text.size(), number);
  if (read.ec != std::errc{} || read.ptr != first + text.size()) return std::nullopt;
  return number;
}

// Whether two texts differ only in the case of ASCII letters.
constexpr bool same_letters(std::string_view a, std::string_view b) {
  const auto lower = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : +letter;
  };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](char x, char y) { return lower(x) == lower(y); });
}

// A line without its ending, and its number from 1.
struct Line {
  std::string_view text;
  std::int64_t number = 0;
};

// Hands out lines that end in LF, CRLF or CR. A copy continues from the same place.
class Lines {
public:
  explicit Lines(std::string_view text) : text_(text) {}

  [[nodiscard]] bool done() const { return at_ >= text_.size(); }
  // The number of the line last handed out.
  [[nodiscard]] std::int64_t number() const { return number_; }
  // Whether that line was the last, and had no ending.
  [[nodiscard]] bool ended_abruptly() const { return at_ > text_.size(); }

  // The next line; past the end, an empty one.
  Line next() {
    if (done()) return {{}, ++number_};
    if (feed_ <= at_) feed_ = text_.find('\n', at_);
    const std::string_view to_feed = text_.substr(at_, feed_ - at_);
    std::size_t length = to_feed.find('\r');
    if (length == std::string_view::npos) length = to_feed.size();
    // CRLF that was converted twice has two CRs, and is still one ending.
    const std::string_view rest = to_feed.substr(length);
    at_ += length + 1 + (rest == "\r" || rest == "\r\r" ? rest.size() : 0);
    return {to_feed.substr(0, length), ++number_};
  }

private:
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t feed_ = 0; // remembered, so that a file with only CRs is searched for LF once
  std::int64_t number_ = 0;
};

} // namespace detail
} // namespace mazelib
