#include "form.hpp"

#include <common/words.hpp>
#include <mazelib/recipe/typed_values.hpp>

#include <charconv>
#include <utility>

namespace game::maker {
namespace {

// What a phone can build and draw.
constexpr std::int64_t most_cells = 250'000, most_adventure_cells = 10'000, most_floors = 10'000;

template <class Value>
Validity outcome_of(const Result<Value>& result) {
  return result ? Validity{} : result.error();
}
template <class Choice>
Validity is_name(std::string_view value) {
  return outcome_of(parse_name<Choice>(value));
}
Validity is_seed(std::string_view value) { return outcome_of(parse_seed(value)); }

// Where two fields do not go together, the later one gets the error.
std::vector<Field> blank_fields() {
  return {{"recipe", Field::head},
          {"shape", Field::head, "rect", 0, 0, is_name<GridShape>},
          {"columns", Field::head, "10", 1, most_cells},
          {"rows", Field::head, "10", 1, most_cells},
          {"seed", Field::head, "0", 0, 0, is_seed},
          {"floors", Field::keyed, "1", 1, most_floors},
          {"wrap", Field::keyed, "none", 0, 0, is_name<Wrap>},
          {"algorithm", Field::word, "dfs", 0, 0, is_name<AlgorithmKind>},
          {"others", Field::word},
          {"bridges", Field::flag},
          {"placement", Field::word, "most-junctions", 0, 0, is_name<Placement>},
          {"rooms", Field::keyed, "0", 0, max_cells},
          {"braid", Field::keyed, "0", 0, whole_share},
          {"symmetry", Field::word, "none", 0, 0, is_name<Symmetry>},
          {"weave", Field::keyed, "0", 0, whole_share},
          {"unicursal", Field::flag},
          {"adventure", Field::head}};
}

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// -1 for a field that holds no whole number, or one that is too large.
std::int64_t number_in(const Field& field) {
  std::int64_t number = -1;
  const char* const digits = field.value.data();
  if (is_number(field.value)) std::from_chars(digits, digits + field.value.size(), number);
  return number;
}

void add_part(std::string& text, std::string_view part) {
  text.append(text.empty() || part.empty() ? "" : ".").append(part);
}

// Takes off what comes before the next dot. A fraction, as in "floors-2.5", stays whole, so that
// its field can show it.
std::string take_part(std::string_view& text, bool with_fraction = true) {
  std::string part{text.substr(0, text.find('.'))};
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  if (with_fraction && is_number(text.substr(0, text.find('.'))))
    add_part(part, take_part(text, false));
  return part;
}

// For a field of parts with dots between them. A spare dot is dropped, as one comes up in typing.
void check_parts(Field& field) {
  const std::string typed = std::exchange(field.value, {});
  for (std::string_view rest = typed; !rest.empty();) {
    const std::string part = take_part(rest);
    if (part.find('.') != std::string::npos)
      field.error = in_quotes(part) + " needs a whole number, since a dot starts the next part";
    add_part(field.value, part);
  }
}

// Beside a field there is no need to say that the recipe is bad.
std::string cause_of(const Error& error) {
  constexpr std::string_view lead = "bad recipe: ";
  return error.cause().substr(error.cause().starts_with(lead) ? lead.size() : 0);
}

Result<CampaignLevel> level_of(std::string_view recipe) {
  return parse_level(recipe, false, most_cells, most_adventure_cells);
}

} // namespace

Form::Form(std::string_view recipe) : fields_(blank_fields()) {
  at("recipe").value = recipe;
  std::string plain = common::plain(recipe);
  std::replace(plain.begin(), plain.end(), '_', '-');
  std::string_view rest = plain;
  std::string version = take_part(rest, false);
  if (version == "a1") {
    std::string& rules = at("adventure").value;
    for (version = take_part(rest); version != "v1" && !rest.empty(); version = take_part(rest))
      add_part(version.starts_with("attempt-") ? attempt_ : rules, version);
    if (rules.empty()) rules = "keys-0";
  }
  if (version != "v1" || rest.empty()) at("recipe").error = cause_of(level_of(recipe).error());
  if (rest.empty() || !version.starts_with('v')) return;

  const std::string shape = take_part(rest, false);
  at("shape").value = shape == "square" ? "rect" : shape == "circle" ? "polar" : shape;
  std::string size = take_part(rest, false);
  if (size.find('x') == std::string::npos && rest.find('x') < rest.find('.'))
    add_part(size, take_part(rest, false));
  const std::size_t cross = std::min(size.find('x'), size.size());
  at("columns").value = size.substr(0, cross);
  at("rows").value = size.substr(std::min(cross + 1, size.size()));
  at("seed").value = take_part(rest);
  while (!rest.empty()) take_option(take_part(rest));
}

void Form::take_option(const std::string& option) {
  for (Field& field : fields_) {
    if (field.value != field.usual) continue;
    if (field.kind == Field::keyed && option.starts_with(join(field.name, "-")))
      field.value = option.substr(field.name.size() + 1);
    else if (field.kind == Field::flag
                 ? option == field.name
                 : field.kind == Field::word && field.check && field.check(option))
      field.value = option;
    else
      continue;
    return;
  }
  add_part(at("others").value, option);
}

Field& Form::at(std::string_view name) {
  return *std::find_if(fields_.begin(), fields_.end(),
                       [&](const Field& field) { return field.name == name; });
}

void Form::edit(std::string_view name, std::string_view value) {
  for (Field& field : fields_) {
    if (field.name != name || name == "recipe") continue;
    field.value = common::bare(value);
    field.edited = edited_ = true;
    at("recipe").error.clear();
  }
}

void Form::check_values() {
  for (Field& field : fields_) {
    if (field.check) field.error = field.check(field.value).error().cause();
    if (field.high == 0) continue;
    if (const std::int64_t number = number_in(field); number < field.low || number > field.high)
      field.error = join("enter a whole number from ", field.low, " to ", field.high,
                         field.value.empty() ? "" : ", not " + in_quotes(field.value));
  }
  for (const char* name : {"others", "adventure"}) check_parts(at(name));
  // Or a recipe that lacks its seed would have its first option taken for one.
  if (Field& seed = at("seed"); !seed.edited && seed.error.empty() && !is_number(seed.value))
    seed.error = "a recipe needs a whole number, not " + in_quotes(seed.value) +
                 "; a word can be typed in the seed's own field";
}

// The largest of the numbers is the one to mend.
void Form::check_size() {
  const bool plain = at("adventure").value.empty();
  const std::int64_t limit = plain ? most_cells : most_adventure_cells;
  const Recipe grid{.shape = *parse_name<GridShape>(at("shape").value),
                    .width = number_in(at("columns")),
                    .height = number_in(at("rows")),
                    .floors = number_in(at("floors"))};
  if (grid.validate(limit)) return;
  Field* largest = &at("columns");
  for (Field* other : {&at("rows"), &at("floors")})
    if (number_in(*other) > number_in(*largest)) largest = other;
  largest->error = join("enter a smaller number, since ", plain ? "a maze" : "an adventure",
                        " here has at most ", limit, " cells in all");
}

Result<CampaignLevel> Form::level_up_to(const Field& last) {
  std::string text;
  if (const Field& rules = at("adventure"); &rules <= &last && !rules.value.empty()) {
    text = "a1." + rules.value;
    if (!edited_) add_part(text, attempt_);
  }
  add_part(text, join("v1.", at("shape").value, ".", at("columns").value, "x", at("rows").value,
                      ".", *parse_seed(at("seed").value)));
  for (const Field& field : fields_) {
    if (&field > &last || field.kind == Field::head || field.value == field.usual) continue;
    add_part(text, field.kind == Field::keyed  ? join(field.name, "-", field.value)
                   : field.kind == Field::flag ? std::string{field.name}
                                               : field.value);
  }
  return level_of(text);
}

std::optional<CampaignLevel> Form::read() {
  const auto wrong = [&] {
    return std::any_of(fields_.begin(), fields_.end(),
                       [](const Field& field) { return !field.error.empty(); });
  };
  if (!wrong()) check_values();
  if (!wrong()) check_size();
  if (wrong()) return std::nullopt;
  const Result<CampaignLevel> level = level_up_to(fields_.back());
  if (level) return *level;
  // The fault lies with the field that first brings this very error.
  Field* culprit = &at("floors");
  while (level_up_to(*culprit).error().cause() != level.error().cause()) ++culprit;
  culprit->error = cause_of(level.error());
  return std::nullopt;
}

} // namespace game::maker
