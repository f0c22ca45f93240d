// The command line as text, and its values as numbers and names. A bad value throws
// `mazelib::Error`, and so does an option that nothing asks for: none is ever ignored.
#pragma once

#include "option_list.hpp"

#include "common/words.hpp"

#include <mazelib/core/error.hpp>
#include <mazelib/recipe/quote.hpp>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazegen {

enum class Command { make, solve, convert };

/// The parts of a text between separators; there is always at least one.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; (at = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + separator.size());
  }
  parts.push_back(text);
  return parts;
}

/// An option as it was given.
struct Given {
  const Option* option = nullptr;
  std::string text;
  bool used = false;

  [[nodiscard]] std::string name() const { return "--" + std::string{option->name}; }

  [[noreturn]] void refuse(const std::string& must_be) const {
    throw mazelib::Error{name() + " is " + mazelib::in_quotes(text) + ", but must be " + must_be};
  }

  /// The value of a result that came from this option's text.
  template <class Value>
  Value value_of(mazelib::Result<Value> result) const {
    if (!result) throw mazelib::Error{name() + ": " + result.error().cause()};
    return *std::move(result);
  }

  /// The text, or a part of it, as a whole number.
  template <class Number>
  [[nodiscard]] Number number(std::string_view digits, const std::string& must_be) const {
    Number value{};
    const char* const first = digits.data();
    const char* const end = first + digits.size();
    const std::from_chars_result read = std::from_chars(first, end, value);
    if (read.ec != std::errc{} || read.ptr != end) refuse(must_be);
    return value;
  }

  [[nodiscard]] std::int32_t number(std::int32_t low, std::int32_t high) const {
    const std::string must_be =
        "a whole number from " + std::to_string(low) + " to " + std::to_string(high);
    const auto value = number<std::int32_t>(text, must_be);
    if (value < low || value > high) refuse(must_be);
    return value;
  }

  /// The position of the text among some names, in any letter case.
  [[nodiscard]] std::size_t choice(const std::vector<std::string_view>& names) const {
    std::string listed;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (common::plain(text) == names[index]) return index;
      listed.append(index == 0 ? "one of " : ", ").append(names[index]);
    }
    refuse(listed);
  }

  /// "A..B", or "A" for both. With `open_ends` a missing bound is 0 or the highest number.
  template <class Number>
  [[nodiscard]] std::pair<Number, Number> range(bool open_ends = false) const {
    const std::string must_be = "a range of whole numbers with the lower first, such as 3..8";
    const std::vector<std::string_view> parts = split(text, "..");
    const auto bound = [&](std::string_view digits, Number missing) {
      return open_ends && parts.size() == 2 && digits.empty() ? missing
                                                              : number<Number>(digits, must_be);
    };
    const std::pair bounds{bound(parts.front(), 0),
                           bound(parts.back(), (std::numeric_limits<Number>::max)())};
    if (parts.size() > 2 || bounds.first > bounds.second) refuse(must_be);
    return bounds;
  }
};

struct Arguments {
  Command command = Command::make;
  /// The file to solve or convert.
  std::string file;
  std::vector<Given> given;

  /// An option, which now counts as used; null if it was not given.
  const Given* take(std::string_view name) {
    for (Given& each : given)
      if (each.option->name == name) {
        each.used = true;
        return &each;
      }
    return nullptr;
  }

  /// Whether an option was given, without using it.
  [[nodiscard]] bool has(std::string_view name) const {
    return std::any_of(given.begin(), given.end(),
                       [&](const Given& each) { return each.option->name == name; });
  }

  /// Throws if an option was given that has no meaning beside the others.
  void refuse_unused() const {
    for (const Given& each : given) {
      if (each.used) continue;
      if (command == Command::solve && has("scenario"))
        throw mazelib::Error{each.name() +
                             " cannot be combined with --scenario, which gives lengths"};
      const bool in_recipe =
          each.option->group == Group::maze || each.option->group == Group::passes;
      throw mazelib::Error{
          each.name() + (in_recipe && has("recipe")
                             ? " cannot be combined with --recipe, which describes the whole maze"
                             : " is only for " + std::string{each.option->only_for})};
    }
  }
};

/// The arguments, or nothing if they only asked for help or the version, which is then printed.
std::optional<Arguments> read_command_line(const std::vector<std::string>& words);

} // namespace mazegen
