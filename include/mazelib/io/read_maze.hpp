// Reads a maze from a file of any kind that we know, telling the kinds apart by their content.
#pragma once

#include <mazelib/io/block_map.hpp>
#include <mazelib/io/detail/other_formats.hpp>
#include <mazelib/io/moving_ai.hpp>
#include <mazelib/io/post_text.hpp>
#include <mazelib/io/read_json.hpp>

#include <string_view>

namespace mazelib {

/// Reads our JSON, a Moving AI map, a maze drawn as walls, or a map or table of tiles in any
/// symbols. What neither the file nor the legend says is in the result's `assumed`. It is a
/// template for the reason that `read_json` is.
template <class Deferred = void>
Result<MazeFile> read_maze(std::string_view text, const Legend& legend = {}) {
  const Result<std::string_view> body = detail::file_text(text);
  if (const Validity valid = detail::first_error(detail::validate_kind(text), body); !valid)
    return valid.error();
  // The rows of JSON under a title would pass for a table, where its parser names the line. An
  // array in C starts with a brace too, but has no keys.
  const auto has = [&](std::string_view part) {
    return body->find(part) != std::string_view::npos;
  };
  const bool json =
      (detail::trimmed(*body).starts_with('{') && (has("\":") || has("\" :") || !has(","))) ||
      (has("\"mazelib\"") && has("\"passages\""));
  if (detail::Lines lines{*body}; json || detail::read_map_header(lines).complete) {
    if (!(legend.wall + legend.floor + legend.start + legend.goal).empty())
      return Error{"JSON and Moving AI maps have their own symbols, so leave out --wall, --floor, "
                   "--start and --goal"};
    return json ? read_json<Deferred>(*body) : read_moving_ai(*body);
  }

  const detail::Drawing drawing = detail::find_drawing(*body, detail::PostText::markers(legend));
  if (drawing.rows == 0 || !legend.wall.empty() || !legend.floor.empty())
    return detail::read_tiles(*body, legend);
  // A title may look like a row of the other kind, so the kind with more rows wins.
  Result<MazeFile> drawn = detail::read_drawing(*body, legend);
  if (drawn && drawing.rows >= 8) return drawn;
  Result<MazeFile> tiles = detail::read_tiles(*body, legend);
  if (tiles ? tiles->maze.topology().height() >= drawing.rows + (drawn ? 1 : 0)
            : !drawn && drawing.rows < 2)
    return tiles;
  return drawn;
}

} // namespace mazelib
