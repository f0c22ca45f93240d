// Reads the fields of a JSON object. It keeps the first error, so a reader asks for every field
// and then looks once at `validity()`.
#pragma once

#include <mazelib/io/detail/json_file.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace mazelib::detail {

// A field with no `fallback` is required. After an error each call returns a harmless value.
// Keys and names match in any letter case, and a null counts as a missing field.
class JsonFields {
public:
  // `subject` names the object in messages, as in "level 3". The file must outlive this.
  JsonFields(const JsonFile& file, const Json& object, std::string subject)
      : file_(&file), object_(&object), subject_(std::move(subject)) {
    if (!object.is_object())
      note(object, subject_ + " is " + shown(object) + ", but must be an object");
  }
  [[nodiscard]] JsonFields child(const Json& object, std::string subject) const {
    return {*file_, object, std::move(subject)};
  }

  // The first error so far.
  [[nodiscard]] const Validity& validity() const { return validity_; }
  [[nodiscard]] const std::string& subject() const { return subject_; }

  // Any other field is an error. Called first, it names a misspelling and not the field it lacks.
  void allow_only(const std::vector<std::string>& keys) {
    for (auto field = object_->begin(); validity_ && field != object_->end(); ++field)
      if (std::find(keys.begin(), keys.end(), field.key()) == keys.end())
        note(*field, subject_ + " has an unknown field " + in_quotes(field.key()));
  }

  // A field of any kind, or null.
  const Json* find(const std::string& key, bool required = false) {
    const auto field = object_->find(key);
    const bool given = field != object_->end();
    if (given && file_->is_repeat(*field))
      note(*field, subject_ + " has " + in_quotes(key) + " twice");
    if (given && !field->is_null()) return &*field;
    if (required) note(*object_, subject_ + " has no " + in_quotes(key));
    return nullptr;
  }

  // It may be a string of digits, which JavaScript does not round.
  template <class Number = std::int64_t>
  Number integer(const std::string& key, std::type_identity_t<Number> low,
                 std::type_identity_t<Number> high = (std::numeric_limits<Number>::max)(),
                 std::optional<std::type_identity_t<Number>> fallback = std::nullopt) {
    const Json* field = find(key, !fallback);
    if (field == nullptr) return fallback.value_or(low);
    const auto number =
        whole_number<Number>(field->is_string() ? field->get<std::string>() : shown(*field));
    if (number && *number >= low && *number <= high) return *number;
    refuse(key, "a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    return low;
  }

  bool flag(const std::string& key, bool fallback) {
    const Json* field = of_type(key, Json::value_t::boolean, "true or false", false);
    return field != nullptr ? field->get<bool>() : fallback;
  }

  // It lasts as long as the file does.
  std::string_view text(const std::string& key, bool required = false) {
    const Json* field = of_type(key, Json::value_t::string, "a string", required);
    return field != nullptr ? field->get_ref<const std::string&>() : std::string_view{};
  }

  // The position among `names` of the field's string, or 0 if it is left out.
  std::size_t name(const std::string& key, std::span<const std::string_view> names,
                   bool required = true) {
    const Json* field = find(key, required);
    if (field == nullptr) return 0;
    std::string choices;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (field->is_string() && same_letters(text(key), names[index])) return index;
      choices += (index == 0 ? "" : index + 1 < names.size() ? ", " : " or ");
      choices += in_quotes(names[index]);
    }
    refuse(key, choices);
    return 0;
  }

  std::span<const Json> list(const std::string& key) {
    const Json* field = of_type(key, Json::value_t::array, "a list", true);
    return field != nullptr ? field->get_ref<const Json::array_t&>() : std::span<const Json>{};
  }

  // A list that the file was told to pack.
  std::span<const std::uint32_t> packed(const std::string& key, bool required = true) {
    const Json* field = of_type(key, Json::value_t::array, "a list of numbers", required);
    return field != nullptr ? file_->packed(*field) : std::span<const std::uint32_t>{};
  }

  // Notes, if the field is there, that it is not what it `must_be`.
  void refuse(const std::string& key, const std::string& must_be) {
    if (const Json* field = find(key))
      note(*field, in_quotes(key) + " of " + subject_ + " is " + shown(*field) + ", but must be " +
                       must_be);
  }

  // Notes the error of a check, if any, at the line of a field or else of the object.
  void require(const std::string& key, const Validity& check, const std::string& prefix = {}) {
    if (check) return;
    const Json* field = find(key);
    note(field != nullptr ? *field : *object_, prefix + check.error().cause());
  }

  // These keep an error, unless there is an earlier one.
  void note(const Json& value, const std::string& cause) { note(Error{cause, file_->line(value)}); }
  void note(const Validity& valid) {
    if (validity_) validity_ = valid;
  }

private:
  const Json* of_type(const std::string& key, Json::value_t type, const char* must_be,
                      bool required) {
    const Json* field = find(key, required);
    if (field == nullptr || field->type() == type) return field;
    refuse(key, must_be);
    return nullptr;
  }

  const JsonFile* file_;
  const Json* object_;
  std::string subject_;
  Validity validity_;
};

} // namespace mazelib::detail
