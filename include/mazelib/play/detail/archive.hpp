// The numbers of a saved game, each checked against its range as it is read.
#pragma once

#include <mazelib/core/detail/text.hpp>
#include <mazelib/core/error.hpp>
#include <mazelib/core/random.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

inline Error damaged_save(const std::string& cause) {
  return Error{"the saved game is damaged: " + cause};
}

// Passes over the numbers of a save in order, either way, so that the format is written down once:
// `archive.number("lives", player.lives, 1, 9)` appends "3 " when writing, and when reading takes
// the next number into `player.lives` if it is from 1 to 9. Both add it to the checksum.
class Archive {
public:
  Validity valid;

  // Begins to write a save of the level that has this fingerprint.
  void write(std::string_view title, std::uint64_t level) {
    text_.append(title).append(" ");
    matches("the version", 1);
    matches("the level", level);
  }

  // Begins to read one, unless it is not a saved `game` of that level.
  Validity read(std::string_view text, std::string_view title, std::uint64_t level,
                const char* game) {
    const std::size_t start = text.find(title);
    if (start == std::string_view::npos) return Error{std::string{"this is not a saved "} + game};
    rest_ = text.substr(start + title.size());
    reading_ = true;
    if (!matches("the version", 1))
      return Error{"the saved game is not of version 1, the only one that this release reads"};
    if (!matches("the level", level)) return Error{"the saved game is of another level"};
    return {};
  }

  // `value` is changed only to a number within the range.
  template <class Number>
  void number(const char* name, Number& value, std::int64_t low, std::int64_t high) {
    auto wide = static_cast<std::int64_t>(value);
    if (!reading_) text_.append(std::to_string(wide)).append(" ");
    if (reading_ && valid) {
      const auto read = whole_number<std::int64_t>(next_word());
      wide = read.value_or(wide);
      valid =
          read ? validate_range(name, wide, low, high) : Error{std::string{name} + " is missing"};
      if (valid) value = static_cast<Number>(wide);
    }
    sum_ = derive_seed(sum_, static_cast<std::uint64_t>(wide));
  }

  void bits(const char* name, std::uint64_t& value) {
    number(name, value, (std::numeric_limits<std::int64_t>::min)(),
           (std::numeric_limits<std::int64_t>::max)());
  }

  // False if the number that is read is not this one.
  bool matches(const char* name, std::uint64_t expected) {
    std::uint64_t value = expected;
    bits(name, value);
    return value == expected;
  }

  template <class Each, class Visit>
  void list(const char* name, std::vector<Each>& all, std::int64_t most, Visit&& visit) {
    std::size_t count = all.size();
    // Each entry takes two characters or more, so a short text cannot ask for much memory.
    number(name, count, 0, (std::min<std::int64_t>)(most, std::ssize(rest_) / 2));
    all.resize(count);
    for (Each& each : all) visit(each);
    if (!reading_) text_.back() = '\n';
  }

  [[nodiscard]] bool reading() const { return reading_; }

  void require(bool holds, const char* cause) {
    if (valid && !holds) valid = Error{cause};
  }

  std::string close() {
    require(matches("the checksum", sum_), "the checksum is wrong");
    require(next_word().empty(), "there is text after the end");
    if (!reading_) text_.back() = '\n';
    return std::move(text_);
  }

private:
  std::string_view next_word() {
    rest_ = trimmed(rest_);
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\r\n"));
    rest_.remove_prefix(word.size());
    return word;
  }

  std::string text_;
  std::string_view rest_;
  std::uint64_t sum_ = 0;
  bool reading_ = false;
};

} // namespace mazelib::detail
