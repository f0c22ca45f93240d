// A recipe as one short word that is safe in URLs, shells and file names, such as
// "v1.hex.20x12.42.wilson.braid-250". docs/recipes.md has the format.
#pragma once

#include <mazelib/recipe/detail/dotted_fields.hpp>
#include <mazelib/recipe/detail/mask_code.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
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
  visit("weave", recipe.weave.thousandths);
  visit("braid", recipe.braid.thousandths);
  visit("loops", recipe.loops.thousandths);
  visit("start", recipe.endpoints.start);
  visit("exit", recipe.endpoints.exit);
}

// The same for each option that is on or off.
template <class AnyRecipe, class Visit>
void for_each_flag(AnyRecipe& recipe, Visit&& visit) {
  visit("on-border", recipe.endpoints.on_border);
  visit("unicursal", recipe.unicursal);
  visit("bridges", recipe.bridges);
}

inline void read_recipe_head(DottedFields& fields, Recipe& recipe) {
  const bool known = fields.take_version("v1");
  const std::string_view shape = fields.next().whole;
  const std::string_view size = fields.next().whole;
  if (!known || !fields.more())
    fields.refuse("it must start with v1, a shape, a size and a seed, as in v1.hex.20x12.42");
  fields.take(parse_name<GridShape>(shape), recipe.shape);
  const std::size_t cross = size.find('x');
  if (cross == std::string_view::npos)
    fields.refuse("size " + in_quotes(size) + " must be like 20x12");
  fields.take_number("width", size.substr(0, cross), recipe.width);
  fields.take_number("height", size.substr(cross + 1), recipe.height);
  fields.take_number("seed", fields.next().whole, recipe.seed);
}

// Any option but the mask. Gives what it sets.
inline std::string_view read_option(DottedFields& fields, DottedField field, Recipe& recipe) {
  if (const auto algorithm = parse_name<AlgorithmKind>(field.whole)) {
    recipe.algorithm = *algorithm;
    return "the algorithm";
  }
  if (const auto placement = parse_name<Placement>(field.whole)) {
    recipe.endpoints.placement = *placement;
    return "the placement";
  }
  if (const auto symmetry = parse_name<Symmetry>(field.whole); symmetry && field.whole != "none") {
    recipe.symmetry = *symmetry;
    return "the symmetry";
  }
  bool known = false;
  for_each_flag(recipe, [&](std::string_view name, bool& member) {
    if (name == field.whole) known = member = true;
  });
  if (known) return field.whole;
  known = field.key == "wrap";
  if (known) fields.take(parse_name<Wrap>(field.value), recipe.wrap);
  for_each_number(recipe, [&](std::string_view name, auto& member) {
    if (name == field.key) fields.take_number(name, field.value, member);
    known = known || name == field.key;
  });
  if (!known) fields.refuse("unknown option or algorithm " + in_quotes(field.whole));
  return field.key;
}

// Takes all the fields that are left, in time and memory in proportion to them. The caller
// validates the recipe.
inline Recipe read_recipe(DottedFields& fields) {
  Recipe recipe;
  read_recipe_head(fields, recipe);
  std::optional<std::string_view> mask;
  while (fields.more()) {
    const DottedField field = fields.next();
    if (field.key == "mask") mask = field.value;
    fields.use(field.key == "mask" ? field.key : read_option(fields, field, recipe));
  }
  if (!mask) return recipe;
  const AnyGrid grid = unmasked_grid(recipe);
  fields.require(grid.validate());
  if (fields.validity())
    fields.take(decode_mask(*mask, {grid.width(), grid.height()}), recipe.mask);
  return recipe;
}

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
  if (recipe.symmetry != usual.symmetry) add(name_of(recipe.symmetry));
  std::vector<std::int64_t> defaults;
  detail::for_each_number(usual,
                          [&](const char*, std::int64_t value) { defaults.push_back(value); });
  std::size_t index = 0;
  detail::for_each_number(recipe, [&](const char* key, std::int64_t value) {
    if (value != defaults[index++]) add(key).append("-").append(std::to_string(value));
  });
  if (recipe.endpoints.placement != usual.endpoints.placement)
    add(name_of(recipe.endpoints.placement));
  detail::for_each_flag(recipe, [&](const char* name, bool on) {
    if (on) add(name);
  });
  if (recipe.mask) add("mask-").append(detail::encode_mask(*recipe.mask));
  return text;
}

/// The valid recipe that a string gives, whatever its letter case, surrounding space and order of
/// options. One that `build` would refuse under this limit is refused here.
inline Result<Recipe> parse_recipe(std::string_view text, std::int64_t cell_limit = max_cells) {
  const std::string plain = detail::plain_spelling(text);
  detail::DottedFields fields{plain};
  Recipe recipe = detail::read_recipe(fields);
  if (fields.validity()) fields.require(recipe.validate(cell_limit));
  if (!fields.validity()) return fields.validity().error();
  return recipe;
}

} // namespace mazelib
