// What every reader of text shares: byte order marks, space, letter case, numbers and lines.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mazelib::detail {

// A file that was converted twice has two.
constexpr std::string_view without_byte_order_mark(std::string_view text) {
  while (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return text;
}

// Without a byte order mark or surrounding space.
constexpr std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text = without_byte_order_mark(text);
  text.remove_prefix((std::min)(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

// Only ASCII letters change, whatever the locale.
constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Whether two texts differ only in letter case.
constexpr bool same_letters(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower_case(x) == lower_case(y); });
}

constexpr bool only_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

// All of the text as a decimal number; nothing if it is not one, or does not fit.
template <class Number>
std::optional<Number> whole_number(std::string_view text) {
  Number number{};
  const char* const first = text.data();
  const std::from_chars_result read = std::from_chars(first, first + text.size(), number);
  if (read.ec != std::errc{} || read.ptr != first + text.size()) return std::nullopt;
  return number;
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

} // namespace mazelib::detail
