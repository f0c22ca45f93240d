// The numbers of a saved game, each checked against its range as it is read.
#pragma once

#include <mazelib/adventure/detail/board.hpp>
#include <mazelib/core/detail/text.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::adventure::detail {

inline constexpr std::string_view save_title = "mazelib-adventure-save";

// Passes over the numbers of a save in order, either way, so that the format is written down once:
// `archive.number("lives", player.lives, 1, 9)` appends "3 " when writing, and when reading takes
// the next number into `player.lives` if it is from 1 to 9. Both add it to the checksum.
class Archive {
public:
  // To write.
  explicit Archive(const Level& level) : level_(&level), text_(std::string{save_title} + " ") {}
  // To read the numbers after the title.
  Archive(const Level& level, std::string_view numbers)
      : level_(&level), rest_(numbers), reading_(true) {}

  Validity valid;

  // `value` is changed only to a number within the range.
  template <class Number>
  void number(const char* name, Number& value, std::int64_t low, std::int64_t high) {
    auto wide = static_cast<std::int64_t>(value);
    if (!reading_) text_.append(std::to_string(wide)).append(" ");
    if (reading_ && valid) {
      const auto read = mazelib::detail::whole_number<std::int64_t>(next_word());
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
  void flags(const char* name, Flags& value) { number(name, value, 0, 0xFFFF'FFFF); }
  void cell(Cell& value) { number("a cell", value, 0, level_->maze.topology().index_count() - 1); }
  void direction(Direction& value) {
    number("a direction", value, 0, level_->maze.topology().direction_count() - 1);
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

  void position(Position& at) {
    bool moving = at.moving();
    cell(at.from);
    direction(at.heading);
    number("a movement", moving, 0, 1);
    number("a progress", at.progress, 0, moving ? cell_length - 1 : 0);
    require(!moving || level_->maze.is_open(at.from, at.heading), "something is inside a wall");
    if (valid) at.to = moving ? level_->maze.follow(at.from, at.heading) : at.from;
  }

  // By its name's hash, so that a save outlives a change to the list of kinds.
  void kind(std::uint32_t& index) {
    const Kinds& kinds = level_->kinds;
    std::uint64_t name = reading_ ? 0 : seed_from_word(kinds[index].name);
    bits("a kind", name);
    for (index = 0; index < kinds.size() && seed_from_word(kinds[index].name) != name;) ++index;
    require(index < kinds.size(), "an actor is of a kind that the level lacks");
  }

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
    rest_ = mazelib::detail::trimmed(rest_);
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\r\n"));
    rest_.remove_prefix(word.size());
    return word;
  }

  const Level* level_;
  std::string text_;
  std::string_view rest_;
  std::uint64_t sum_ = 0;
  bool reading_ = false;
};

} // namespace mazelib::adventure::detail
