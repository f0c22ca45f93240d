// Reads the fields of a JSON object. It keeps the first error, so a reader asks for every field
// and then looks once at `validity()` or `finish()`.
#pragma once

#include <mazelib/core/random.hpp>
#include <mazelib/io/detail/json_value.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

// A field with no `fallback` is required. After an error each call returns a harmless value.
// Keys and names match in any letter case, and a null counts as a missing field.
class JsonFields {
public:
  using Kind = JsonValue::Kind;

  // `subject` names the object in messages, as in "level 3". The value must outlive this.
  JsonFields(const JsonValue& object, std::string subject)
      : object_(&object), subject_(std::move(subject)), asked_(object.items.size()) {
    if (object.kind != Kind::object)
      validity_ =
          Error{subject_ + " is " + object.shown() + ", but must be an object", object.line};
  }

  // A field of any kind, or null.
  const JsonValue* find(std::string_view key, bool required = false) {
    const JsonValue* found = nullptr;
    for (std::size_t index = 0; index < asked_.size(); ++index) {
      const JsonValue& field = object_->items[index];
      if (!same_letters(field.key, key)) continue;
      if (found != nullptr) note(Error{subject_ + " has " + in_quotes(key) + " twice", field.line});
      found = &field;
      asked_[index] = true;
    }
    if (found != nullptr && found->kind != Kind::null) return found;
    if (required) note(Error{subject_ + " has no " + in_quotes(key), object_->line});
    return nullptr;
  }

  std::int64_t integer(std::string_view key, std::int64_t low, std::int64_t high,
                       std::optional<std::int64_t> fallback = std::nullopt) {
    const JsonValue* field = find(key, !fallback);
    if (field == nullptr) return fallback.value_or(low);
    const auto number = whole_number<std::int64_t>(field->text);
    if (number && *number >= low && *number <= high) return *number;
    refuse(*field, "a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    return low;
  }

  bool flag(std::string_view key, std::optional<bool> fallback = std::nullopt) {
    const JsonValue* field = of_kind(key, Kind::flag, "true or false", !fallback);
    return field != nullptr ? field->text == "true" : fallback.value_or(false);
  }

  // It lasts as long as the value does.
  std::string_view text(std::string_view key,
                        std::optional<std::string_view> fallback = std::nullopt) {
    const JsonValue* field = of_kind(key, Kind::string, "a string", !fallback);
    return field != nullptr ? std::string_view{field->text} : fallback.value_or("");
  }

  // The position among `names` of the field's string.
  std::size_t name(std::string_view key, std::span<const std::string_view> names,
                   std::optional<std::size_t> fallback = std::nullopt) {
    const JsonValue* field = find(key, !fallback);
    if (field == nullptr) return fallback.value_or(0);
    std::string choices;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (field->kind == Kind::string && same_letters(field->text, names[index])) return index;
      choices += (index == 0 ? "" : index + 1 < names.size() ? ", " : " or ");
      choices += in_quotes(names[index]);
    }
    refuse(*field, choices);
    return 0;
  }

  // 64 bits, as a number or as a string of digits, which JavaScript does not round.
  Seed seed(std::string_view key, std::optional<Seed> fallback = std::nullopt) {
    const JsonValue* field = find(key, !fallback);
    if (field == nullptr) return fallback.value_or(0);
    if (const auto number = whole_number<Seed>(field->text)) return *number;
    refuse(*field, "a whole number from 0 to 18446744073709551615");
    return 0;
  }

  std::span<const JsonValue> list(std::string_view key, bool required = true) {
    const JsonValue* field = of_kind(key, Kind::list, "a list", required);
    return field != nullptr ? field->items : std::span<const JsonValue>{};
  }

  // A list that `parse_json` was told to pack.
  std::span<const std::uint32_t> packed(std::string_view key, bool required = true) {
    const JsonValue* field = of_kind(key, Kind::list, "a list of numbers", required);
    return field != nullptr ? field->packed : std::span<const std::uint32_t>{};
  }

  // Notes that a field is not what it `must_be`.
  void refuse(const JsonValue& field, const std::string& must_be) {
    note(Error{in_quotes(field.key) + " of " + subject_ + " is " + field.shown() +
                   ", but must be " + must_be,
               field.line});
  }

  // The same error, at the line of a field.
  Error error_at(std::string_view key, const Error& cause) {
    const JsonValue* field = find(key);
    return Error{cause.message(), (field != nullptr ? field : object_)->line};
  }

  // Keeps an error, unless there is an earlier one.
  void note(Error error) {
    if (validity_) validity_ = std::move(error);
  }

  // The first error so far.
  [[nodiscard]] const Validity& validity() const { return validity_; }

  // The same, but a field that nothing asked for is an error too: it may be a misspelling.
  Validity finish() {
    for (std::size_t index = 0; index < asked_.size(); ++index)
      if (const JsonValue& field = object_->items[index]; !asked_[index])
        note(Error{subject_ + " has an unknown field " + in_quotes(field.key), field.line});
    return validity_;
  }

private:
  const JsonValue* of_kind(std::string_view key, Kind kind, const char* must_be, bool required) {
    const JsonValue* field = find(key, required);
    if (field == nullptr || field->kind == kind) return field;
    refuse(*field, must_be);
    return nullptr;
  }

  const JsonValue* object_;
  std::string subject_;
  std::vector<bool> asked_;
  Validity validity_;
};

} // namespace mazelib::detail
