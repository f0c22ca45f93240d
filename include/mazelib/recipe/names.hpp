// The words for each choice, as recipe strings, files and command lines spell them.
#pragma once

#include <mazelib/core/detail/text.hpp>
#include <mazelib/recipe/quote.hpp>
#include <mazelib/recipe/recipe.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace mazelib {
namespace detail {

template <class Choice>
struct Names;

template <>
struct Names<GridShape> {
  static constexpr const char* kind = "shape";
  static constexpr std::string_view list[] = {"rect", "hex", "pointy-hex", "triangle", "polar"};
};

template <>
struct Names<Wrap> {
  static constexpr const char* kind = "wrap";
  static constexpr std::string_view list[] = {"none", "x", "y", "xy"};
};

template <>
struct Names<AlgorithmKind> {
  static constexpr const char* kind = "algorithm";
  static constexpr std::string_view list[] = {
      "dfs",          "kruskal", "prim",       "wilson",      "aldous-broder", "hunt-and-kill",
      "growing-tree", "eller",   "sidewinder", "binary-tree", "division"};
};

template <>
struct Names<Placement> {
  static constexpr const char* kind = "placement";
  static constexpr std::string_view list[] = {"most-junctions", "longest-path", "opposite-corners",
                                              "opposite-sides", "centre"};
};

template <>
struct Names<Symmetry> {
  static constexpr const char* kind = "symmetry";
  static constexpr auto& list = symmetry_names;
};

// Trimmed, in lower case, and with hyphens for underscores.
inline std::string plain_spelling(std::string_view text) {
  std::string plain{trimmed(text)};
  for (char& letter : plain) letter = letter == '_' ? '-' : lower_case(letter);
  return plain;
}

} // namespace detail

/// A choice that has names: `GridShape`, `Wrap`, `AlgorithmKind`, `Placement`, `Symmetry` or
/// `Measure`.
template <class Choice>
concept Named = requires { detail::Names<Choice>::list; };

/// Every name of a choice, in the order of its values, for menus and help texts.
template <Named Choice>
constexpr std::span<const std::string_view> names_of() {
  return detail::Names<Choice>::list;
}

/// The name of one value, such as "hunt-and-kill"; empty for a value that has none.
template <Named Choice>
constexpr std::string_view name_of(Choice choice) {
  const auto index = static_cast<std::size_t>(choice);
  return index < names_of<Choice>().size() ? names_of<Choice>()[index] : std::string_view{};
}

/// The value with this name, in any letter case; otherwise an error that lists the names.
template <Named Choice>
Result<Choice> parse_name(std::string_view text) {
  const std::string plain = detail::plain_spelling(text);
  std::string listed;
  unsigned index = 0;
  for (const std::string_view name : names_of<Choice>()) {
    if (name == plain) return static_cast<Choice>(index);
    listed.append(index++ == 0 ? "" : ", ").append(name);
  }
  return Error{std::string{"unknown "} + detail::Names<Choice>::kind + " " + in_quotes(text) +
               ": it must be one of " + listed};
}

} // namespace mazelib
