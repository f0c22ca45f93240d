// What to lay over a maze, and the recipe that stores it, such as
// "a1.keys-2.wanderer-3.attempt-0.v1.hex.20x12.42". docs/adventures.md has the format.
#pragma once

#include <mazelib/adventure/level.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace mazelib::adventure {

/// How many of each thing a generated level has.
struct Rules {
  std::int32_t keys = 0;
  /// Besides any that is a prize.
  std::int32_t coins = 0;
  std::int32_t extra_lives = 0;
  /// Besides the start. They are spread along the best route.
  std::int32_t respawns = 0;
  /// Switches that open the way to the exit or to another switch.
  std::int32_t switches = 0;
  /// More such switches, each of which also shuts the door to a prize: a key, or else a coin.
  std::int32_t pairs = 0;
  /// Patches of up to three sticky cells on the best route.
  std::int32_t sticky = 0;
  /// Cells of acid beside it.
  std::int32_t acid = 0;
  /// Groups of false walls, each hiding a prize: an extra life, or else a coin.
  std::int32_t secrets = 0;
  /// By the name of their kind.
  std::map<std::string, std::int32_t> actors{};
  /// The share of the best route's time that the clock allows, from 1000 up; 0 for no clock.
  Share clock = 0;
  Outfit outfit{};

  /// Sets a rule, or the number of actors of a kind, by its name in a recipe string.
  void set(std::string_view name, std::int32_t value);
  /// An error for a number that is out of range, or a name that no kind could have.
  Validity validate() const;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// All that a generated level follows from, given the kinds that it names.
struct LevelRecipe {
  Recipe maze{};
  Rules rules{};
  /// The attempt that was proved. With it, the level is rebuilt without the bot.
  std::optional<std::int32_t> attempt{};

  /// An error for the maze, the rules or the attempt.
  Validity validate(std::int64_t cell_limit = max_cells) const {
    return mazelib::detail::first_error(
        detail::validate_grid(maze.shape, maze.wrap, maze.floors, maze.weave != 0),
        rules.validate(), validate_range("attempt", attempt.value_or(0), 0, max_count),
        [&] { return maze.validate(cell_limit); });
  }

  friend bool operator==(const LevelRecipe&, const LevelRecipe&) = default;
};

namespace detail {

// Calls `visit(name, member, highest)` for each rule but `armed`, in the order of writing.
template <class AnyRules, class Visit>
void for_each_rule(AnyRules& rules, Visit&& visit) {
  constexpr auto flags = static_cast<std::int32_t>(max_flags);
  visit("keys", rules.keys, flags);
  visit("coins", rules.coins, max_count);
  visit("extra-lives", rules.extra_lives, max_count);
  visit("respawns", rules.respawns, max_count);
  visit("switches", rules.switches, flags);
  visit("pairs", rules.pairs, flags);
  visit("sticky", rules.sticky, max_count);
  visit("acid", rules.acid, max_count);
  visit("secrets", rules.secrets, flags);
  visit("clock", rules.clock.thousandths, 1000 * whole_share);
  visit("lives", rules.outfit.lives, max_count);
  visit("hit-points", rules.outfit.hit_points, max_count);
}

template <class AnyRules>
auto* find_rule(AnyRules& rules, std::string_view name) {
  decltype(&rules.keys) found = nullptr;
  for_each_rule(rules, [&](std::string_view each, auto& member, std::int32_t) {
    if (each == name) found = &member;
  });
  return found;
}

inline Validity validate_actors(const Rules& rules, const Kinds& kinds) {
  for (const auto& named : rules.actors)
    if (!find_kind(kinds, named.first))
      return Error{"unknown rule or kind " + in_quotes(named.first)};
  return {};
}

} // namespace detail

inline void Rules::set(std::string_view name, std::int32_t value) {
  if (std::int32_t* const rule = detail::find_rule(*this, name))
    *rule = value;
  else if (name == "armed")
    outfit.armed = value != 0;
  else if (value == 0)
    actors.erase(std::string{name});
  else
    actors[std::string{name}] = value;
}

inline Validity Rules::validate() const {
  Validity valid = outfit.validate();
  detail::for_each_rule(*this, [&](const char* name, std::int32_t value, std::int32_t highest) {
    if (valid) valid = validate_range(name, value, 0, highest);
  });
  if (valid) valid = validate_range("switches plus pairs", switches + pairs, 0, max_flags);
  if (valid && clock != 0 && clock < whole_share)
    return Error{"clock is " + std::to_string(clock) +
                 ", but must be 0, or 1000 or more: it is in thousandths of the best route's time"};
  for (const auto& [name, count] : actors) {
    if (!detail::is_kind_name(name) || detail::find_rule(*this, name) || name == "armed" ||
        name == "attempt")
      return Error{in_quotes(name) + " cannot be the name of a kind"};
    if (valid) valid = validate_range(name.c_str(), count, 0, max_count);
  }
  return valid;
}

/// The one string for a recipe, which leaves defaults out. A bad recipe goes through `fail`.
[[nodiscard]] inline std::string to_string(const LevelRecipe& recipe) {
  recipe.validate().or_fail();
  std::string text = "a1.";
  const auto add = [&](std::string_view name, std::int32_t value) {
    text.append(name).append("-").append(std::to_string(value)).append(".");
  };
  const Rules usual;
  detail::for_each_rule(recipe.rules, [&](const char* name, std::int32_t value, std::int32_t) {
    if (value != *detail::find_rule(usual, name)) add(name, value);
  });
  if (recipe.rules.outfit.armed) text += "armed.";
  for (const auto& [name, count] : recipe.rules.actors)
    if (count > 0) add(name, count);
  if (recipe.attempt) add("attempt", *recipe.attempt);
  return text + mazelib::to_string(recipe.maze);
}

/// Whether a string is meant as an adventure's recipe, and not as a plain maze's.
[[nodiscard]] inline bool is_level_recipe(std::string_view text) {
  return mazelib::detail::plain_spelling(text).starts_with('a');
}

/// The valid recipe that a string gives, whatever its letter case, surrounding space and order of
/// rules. A name that is no rule is taken for a kind, which building then looks up.
inline Result<LevelRecipe> parse_level_recipe(std::string_view text,
                                              std::int64_t cell_limit = max_cells) {
  const std::string plain = mazelib::detail::plain_spelling(text);
  mazelib::detail::DottedFields fields{plain};
  LevelRecipe recipe;
  const bool known = fields.take_version("a1");
  while (known && fields.more() && !fields.peek().is_version('v')) {
    const mazelib::detail::DottedField field = fields.next();
    const auto value =
        field.whole == "armed" ? 1 : mazelib::detail::whole_number<std::int32_t>(field.value);
    if (!value)
      fields.refuse(in_quotes(field.whole) + " must be a name and a whole number, as in keys-2");
    fields.use(field.key);
    if (field.key == "attempt")
      recipe.attempt = value;
    else
      recipe.rules.set(field.key, value.value_or(0));
  }
  if (!known || !fields.more())
    fields.refuse("it must be a1, rules and a maze, as in a1.keys-2.wanderer-3.v1.hex.20x12.42");
  recipe.maze = mazelib::detail::read_recipe(fields);
  if (fields.validity()) fields.require(recipe.validate(cell_limit));
  if (!fields.validity()) return fields.validity().error();
  return recipe;
}

} // namespace mazelib::adventure
