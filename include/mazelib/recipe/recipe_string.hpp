// A recipe as one short word that is safe in URLs, shells and file names, such as
// "v1.hex.20x12.42.wilson.braid-250". docs/recipes.md has the format.
#pragma once

#include <mazelib/recipe/detail/mask_code.hpp>
#include <mazelib/recipe/names.hpp>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace mazelib {
namespace detail {

// Calls `visit(key, member)` for each option that is a number, in the order of writing.
template <class AnyRecipe, class Visit>
void for_each_number(AnyRecipe& recipe, Visit&& visit) {
  visit("straightness", recipe.depth_first.straightness.thousandths);
  visit("bias", recipe.depth_first.bias.thousandths);
  visit("bias-direction", recipe.depth_first.bias_direction);
  visit("newest", recipe.growing_tree.newest.thousandths);
  visit("floors", recipe.floors);
  visit("rooms", recipe.rooms.count);
  visit("room-min", recipe.rooms.min_size);
  visit("room-max", recipe.rooms.max_size);
  visit("doors", recipe.rooms.doors);
  visit("prune", recipe.prune.thousandths);
  visit("braid", recipe.braid.thousandths);
  visit("loops", recipe.loops.thousandths);
}

// Reads fields from the front of a text, and keeps the first error.
class RecipeParser {
public:
  explicit RecipeParser(std::string_view text) : rest_(text) {}

  Result<Recipe> parse(std::int64_t cell_limit) {
    read_head();
    while (valid_ && more_) read_option(next_field());
    const AnyGrid grid{recipe_.shape,
                       recipe_.width,
                       recipe_.height,
                       {.wrap = recipe_.wrap, .floors = recipe_.floors}};
    if (valid_) valid_ = validate_grid(grid, cell_limit);
    if (valid_ && mask_) take(decode_mask(*mask_, {grid.width(), grid.height()}), recipe_.mask);
    if (valid_) valid_ = recipe_.validate(cell_limit);
    if (valid_) return std::move(recipe_);
    return Error{"bad recipe: " + valid_.error().message()};
  }

private:
  void read_head() {
    const std::string_view version = next_field();
    if (version.size() > 1 && version[0] == 'v' && only_digits(version.substr(1)) &&
        version != "v1")
      refuse("it has version " + in_quotes(version) + ", but this release reads only v1");
    const std::string_view shape = next_field();
    const std::string_view size = next_field();
    if (version != "v1" || !more_)
      refuse("it must start with v1, a shape, a size and a seed, as in v1.hex.20x12.42");
    take(parse_name<GridShape>(shape), recipe_.shape);
    const std::size_t cross = size.find('x');
    if (cross == std::string_view::npos) refuse("size " + in_quotes(size) + " must be like 20x12");
    read_number("width", size.substr(0, cross), recipe_.width);
    read_number("height", size.substr(cross + 1), recipe_.height);
    read_number("seed", next_field(), recipe_.seed);
  }

  void read_option(std::string_view field) {
    const std::size_t hyphen = (std::min)(field.rfind('-'), field.size());
    const std::string_view value = field.substr((std::min)(hyphen + 1, field.size()));
    std::string_view key = field.substr(0, hyphen);
    if (const auto algorithm = parse_name<AlgorithmKind>(field)) {
      recipe_.algorithm = *algorithm;
      key = "the algorithm";
    } else if (const auto placement = parse_name<Placement>(field)) {
      recipe_.endpoints.placement = *placement;
      key = "the placement";
    } else if (field == "on-border") {
      recipe_.endpoints.on_border = true;
      key = field;
    } else if (key == "wrap") {
      take(parse_name<Wrap>(value), recipe_.wrap);
    } else if (key == "mask") {
      mask_ = value;
    } else {
      bool known = false;
      for_each_number(recipe_, [&](std::string_view name, auto& member) {
        if (name == key) read_number(name, value, member);
        known = known || name == key;
      });
      if (!known) refuse("unknown option or algorithm " + in_quotes(field));
    }
    if (std::find(seen_.begin(), seen_.end(), key) != seen_.end())
      refuse(std::string{key} + " is given twice");
    seen_.push_back(key);
  }

  template <class Number>
  void read_number(std::string_view name, std::string_view digits, Number& member) {
    using Stored = std::conditional_t<std::is_enum_v<Number>, std::uint8_t, Number>;
    std::uint64_t value = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (digits.empty() || !only_digits(digits))
      refuse(std::string{name} + " " + in_quotes(digits) + " must be a whole number, 0 or more");
    else if (read.ec != std::errc{} ||
             value > static_cast<std::uint64_t>((std::numeric_limits<Stored>::max)()))
      refuse(std::string{name} + " " + in_quotes(digits) + " is too large");
    else
      member = static_cast<Number>(value);
  }

  std::string_view next_field() {
    const std::size_t dot = rest_.find('.');
    const std::string_view field = rest_.substr(0, dot);
    more_ = dot != std::string_view::npos;
    rest_.remove_prefix(more_ ? dot + 1 : rest_.size());
    return field;
  }

  template <class Value, class Member>
  void take(Result<Value> result, Member& member) {
    if (result)
      member = *std::move(result);
    else
      refuse(result.error().message());
  }

  void refuse(const std::string& cause) {
    if (valid_) valid_ = Error{cause};
  }

  std::string_view rest_;
  bool more_ = true;
  Recipe recipe_;
  std::optional<std::string_view> mask_;
  std::vector<std::string_view> seen_;
  Validity valid_;
};

} // namespace detail

/// The one string for a recipe, which leaves defaults out. A bad recipe goes through `fail`.
[[nodiscard]] inline std::string to_string(const Recipe& recipe) {
  recipe.validate().or_fail();
  const Recipe usual;
  std::string text = "v1";
  const auto add = [&](std::string_view field) -> std::string& {
    return text.append(".").append(field);
  };
  add(name_of(recipe.shape));
  add(std::to_string(recipe.width) + "x" + std::to_string(recipe.height));
  add(std::to_string(recipe.seed));
  if (recipe.algorithm != usual.algorithm) add(name_of(recipe.algorithm));
  if (recipe.wrap != usual.wrap) add("wrap-").append(name_of(recipe.wrap));
  std::vector<std::int64_t> defaults;
  detail::for_each_number(usual,
                          [&](const char*, std::int64_t value) { defaults.push_back(value); });
  std::size_t index = 0;
  detail::for_each_number(recipe, [&](const char* key, std::int64_t value) {
    if (value != defaults[index++]) add(key).append("-").append(std::to_string(value));
  });
  if (recipe.endpoints.placement != usual.endpoints.placement)
    add(name_of(recipe.endpoints.placement));
  if (recipe.endpoints.on_border) add("on-border");
  if (recipe.mask) add("mask-").append(detail::encode_mask(*recipe.mask));
  return text;
}

/// The valid recipe that a string gives, whatever its letter case, surrounding space and order of
/// options. One with more cells than the limit is refused before anything is allocated for it.
inline Result<Recipe> parse_recipe(std::string_view text, std::int64_t cell_limit = max_cells) {
  const std::string plain = detail::plain_spelling(text);
  return detail::RecipeParser{plain}.parse(cell_limit);
}

} // namespace mazelib
