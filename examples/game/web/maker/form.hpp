// The maker's form: a recipe taken apart into fields, edited, and put together again. The library
// judges the recipe, and the form finds the field that is at fault.
#pragma once

#include "../../levels.hpp"

namespace game::maker {

struct Field {
  // How a recipe spells it.
  enum Kind : std::uint8_t {
    head,  // in a place of its own
    word,  // as its value
    keyed, // as its name and value
    flag   // as its name, unless the value is empty
  };

  std::string_view name;
  Kind kind = word;
  std::string_view usual{};
  std::int64_t low = 0, high = 0; // of a number
  Validity (*check)(std::string_view value) = nullptr;

  std::string value{usual};
  std::string error{};
  bool edited = false;
};

class Form {
public:
  // Fills every field that it can, from any text.
  explicit Form(std::string_view recipe);

  // A name that no field has is ignored.
  void edit(std::string_view name, std::string_view value);
  // The level, or nothing once at least one field has an error.
  std::optional<CampaignLevel> read();
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }

private:
  Field& at(std::string_view name);
  void take_option(const std::string& option);
  void check_values();
  void check_size();
  // With only the fields up to `last`.
  Result<CampaignLevel> level_up_to(const Field& last);

  std::vector<Field> fields_;
  std::string attempt_; // an adventure's, which holds only until something is edited
  bool edited_ = false;
};

} // namespace game::maker
