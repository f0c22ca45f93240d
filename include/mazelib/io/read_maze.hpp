// Reads a maze from a file of any kind that we know, telling the kinds apart by their content.
#pragma once

#include <mazelib/io/block_map.hpp>
#include <mazelib/io/moving_ai.hpp>
#include <mazelib/io/post_text.hpp>
#include <mazelib/io/read_json.hpp>

#include <algorithm>
#include <string_view>

namespace mazelib {

/// Reads JSON, post-and-wall text, a block map, a table of tiles or a Moving AI map. It is a
/// template for the reason that `read_json` is.
template <class Deferred = void>
Result<MazeFile> read_maze(std::string_view text, const Legend& legend = {}) {
  const Result<std::string_view> body = detail::file_text(text);
  if (!body) return body.error();
  // The rows of JSON under a title would pass for a table, where its parser names the line.
  const auto has = [&](std::string_view part) {
    return body->find(part) != std::string_view::npos;
  };
  if (detail::trimmed(*body).starts_with('{') || (has("\"mazelib\"") && has("\"passages\"")))
    return read_json<Deferred>(*body);
  detail::Lines lines{*body};
  if (const detail::MapHeader header = detail::read_map_header(lines); header.complete)
    return read_moving_ai(*body);

  // A title may look like a row of another kind, so the kind with the most rows wins.
  constexpr int enough = detail::Notation::enough_rows;
  const int posts = detail::post_notation.count_rows(*body);
  if (posts == enough) return read_post_text(*body);
  Result<MazeFile> tiles = detail::read_tiles(*body, legend);
  if (legend.wall.empty() &&
      (posts > 1 || (!tiles && posts + detail::hexagon_notation.count_rows(*body) > 0)))
    return read_post_text(*body);
  return tiles;
}

} // namespace mazelib
