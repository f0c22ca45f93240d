// The grammar that the recipes of mazes and of adventures share: a version, and then fields between
// dots, most of them a key and a value.
//
//   a1 . extra-lives-2 . armed . v1 . hex . 20x12 . 42 . braid-250
#pragma once

#include <mazelib/recipe/names.hpp>

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace mazelib::detail {

// The key is all that comes before the last hyphen, if there is one.
struct DottedField {
  std::string_view whole, key, value;

  [[nodiscard]] bool is_version(char letter) const {
    return whole.size() > 1 && whole[0] == letter && only_digits(whole.substr(1));
  }
};

// Hands out the fields of a text in `plain_spelling`, and keeps the first error.
class DottedFields {
public:
  explicit DottedFields(std::string_view text) : rest_(text) {}

  // Whether there is another field, and no error.
  [[nodiscard]] bool more() const { return more_ && valid_; }
  [[nodiscard]] const Validity& validity() const { return valid_; }

  [[nodiscard]] DottedField peek() const {
    const std::string_view whole = rest_.substr(0, rest_.find('.'));
    const std::size_t hyphen = whole.rfind('-');
    if (hyphen == std::string_view::npos) return {whole, whole, {}};
    return {whole, whole.substr(0, hyphen), whole.substr(hyphen + 1)};
  }
  DottedField next() {
    const DottedField field = peek();
    more_ = field.whole.size() < rest_.size();
    rest_.remove_prefix(field.whole.size() + (more_ ? 1 : 0));
    return field;
  }

  // Whether the next field is this version. Another of the same letter is an error.
  bool take_version(const std::string& version) {
    const DottedField field = next();
    used_.clear();
    if (field.whole != version && field.is_version(version[0]))
      refuse("it has version " + in_quotes(field.whole) + ", but this release reads only " +
             version);
    return field.whole == version;
  }

  template <class Number>
  void take_number(std::string_view name, std::string_view digits, Number& member) {
    using Stored = std::conditional_t<std::is_enum_v<Number>, std::uint8_t, Number>;
    const auto value = whole_number<Stored>(digits);
    if (value && only_digits(digits))
      member = static_cast<Number>(*value);
    else
      refuse(printable(name, 40) + " " + in_quotes(digits) +
             (digits.empty() || !only_digits(digits) ? " must be a whole number, 0 or more"
                                                     : " is too large"));
  }

  template <class Value, class Member>
  void take(Result<Value> result, Member& member) {
    if (result)
      member = *std::move(result);
    else
      refuse(result.error().cause());
  }

  // Each key may be given once after each version.
  void use(std::string_view key) {
    if (!used_.insert(key).second) refuse(printable(key, 40) + " is given twice");
  }

  void require(const Validity& valid) {
    if (!valid) refuse(valid.error().cause());
  }
  void refuse(const std::string& cause) {
    if (valid_) valid_ = Error{"bad recipe: " + cause};
  }

private:
  std::string_view rest_;
  bool more_ = true;
  std::set<std::string_view> used_;
  Validity valid_;
};

} // namespace mazelib::detail
