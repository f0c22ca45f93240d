// The .scen files of the Moving AI benchmarks: a list of routes to find on one map. Linear time.
#pragma once

#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/quote.hpp>
#include <mazelib/terrain/terrain.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib {
namespace detail {

// Takes the last word off a text that has no space at its end.
inline std::string_view take_last_word(std::string_view& text) {
  const std::size_t first = text.find_last_of(" \t") + 1;
  const std::string_view word = text.substr(first);
  text = trimmed(text.substr(0, first));
  return word;
}

// A row is read from its end, since the name of its map may have spaces.
inline Result<Endpoints> read_scenario_row(Line line, const Terrain& level) {
  const Error malformed{"a scenario's row is a bucket, a map, its width and height, the start's x "
                        "and y, the goal's x and y, and a length, but this is " +
                            in_quotes(line.text),
                        line.number};
  std::string_view rest = line.text;
  take_last_word(rest);
  Coord pairs[3];
  for (Coord& pair : pairs) {
    const auto y = whole_number<std::int64_t>(take_last_word(rest));
    const auto x = whole_number<std::int64_t>(take_last_word(rest));
    if (!x || !y || rest.empty()) return malformed;
    pair = {*x, *y};
  }
  const auto [goal, start, size] = pairs;
  const auto spelt = [](Coord pair, char between) {
    return std::to_string(pair.x) + between + std::to_string(pair.y);
  };
  const Coord own{level.width(), level.height()};
  if (size != own)
    return Error{"the row is for a map of " + spelt(size, 'x') + " tiles, but this one is " +
                     spelt(own, 'x'),
                 line.number};
  for (const Coord end : {start, goal})
    if (level.cell(end) == no_cell)
      return Error{spelt(end, ',') + " is outside the map of " + spelt(own, 'x') + " tiles",
                   line.number};
  return Endpoints{level.cell(start), level.cell(goal)};
}

} // namespace detail

/// The start and the goal of each row of a Moving AI scenario, for `level.tile`. A row for a map of
/// another size, or with an end outside, is an error.
inline Result<std::vector<Endpoints>> read_scenario(std::string_view text, const Terrain& level) {
  const Result<std::string_view> body = detail::file_text(text);
  if (!body) return body.error();
  std::vector<Endpoints> rows;
  for (detail::Lines lines{*body}; !lines.done();) {
    detail::Line line = lines.next();
    line.text = detail::trimmed(line.text);
    if (line.text.empty() || detail::same_letters(line.text.substr(0, 7), "version")) continue;
    const Result<Endpoints> row = detail::read_scenario_row(line, level);
    if (!row) return row.error();
    rows.push_back(*row);
  }
  return rows;
}

} // namespace mazelib
