// Formatters for the fmt library, 9 and later. Opt-in: no umbrella includes this, and you link fmt.
// A `Cell` is an integer, and needs none.
#pragma once

#include <mazelib/draw/text.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <fmt/format.h>

#include <string>

namespace mazelib::detail {

// Formats a value as the string that `Spell` gives, so width, fill and alignment work.
template <class Value, std::string (*Spell)(const Value&)>
struct SpeltFormatter : fmt::formatter<fmt::string_view> {
  template <class Context>
  auto format(const Value& value, Context& context) const {
    const std::string text = Spell(value);
    return fmt::formatter<fmt::string_view>::format(fmt::string_view{text}, context);
  }
};

inline std::string spell_coord(const Coord& at) { return fmt::format("{},{}", at.x, at.y); }
inline std::string spell_endpoints(const Endpoints& ends) {
  return fmt::format("{} to {}", ends.start, ends.exit);
}
inline std::string spell_recipe(const Recipe& recipe) { return to_string(recipe); }

// Takes `{}` for box-drawing characters and `{:a}` for ASCII.
struct MazeFormatter {
  Charset charset = Charset::unicode;

  constexpr auto parse(fmt::format_parse_context& context) {
    auto at = context.begin();
    if (at != context.end() && *at == 'a') {
      charset = Charset::ascii;
      ++at;
    }
    return at;
  }
};

} // namespace mazelib::detail

/// A cell's coordinates, as `3,4`.
template <>
struct fmt::formatter<mazelib::Coord>
    : mazelib::detail::SpeltFormatter<mazelib::Coord, mazelib::detail::spell_coord> {};

/// A start and an exit, as `0 to 99`.
template <>
struct fmt::formatter<mazelib::Endpoints>
    : mazelib::detail::SpeltFormatter<mazelib::Endpoints, mazelib::detail::spell_endpoints> {};

/// A recipe's string.
template <>
struct fmt::formatter<mazelib::Recipe>
    : mazelib::detail::SpeltFormatter<mazelib::Recipe, mazelib::detail::spell_recipe> {};

/// A maze's text: `{}` in box-drawing characters, `{:a}` in ASCII.
template <mazelib::Planar T>
struct fmt::formatter<mazelib::Maze<T>> : mazelib::detail::MazeFormatter {
  template <class Context>
  auto format(const mazelib::Maze<T>& maze, Context& context) const {
    return fmt::format_to(context.out(), "{}", mazelib::to_text(maze, {.charset = charset}));
  }
};

/// A level's text, with its start and exit: `{}` or `{:a}`.
template <>
struct fmt::formatter<mazelib::Level> : mazelib::detail::MazeFormatter {
  template <class Context>
  auto format(const mazelib::Level& level, Context& context) const {
    return fmt::format_to(context.out(), "{}",
                          mazelib::to_text(level.maze, {.ends = level.ends, .charset = charset}));
  }
};
