// Reads a maze from a file of any kind that we know, telling the kinds apart by their content.
#pragma once

#include <mazelib/io/block_map.hpp>
#include <mazelib/io/moving_ai.hpp>
#include <mazelib/io/post_text.hpp>
#include <mazelib/io/read_json.hpp>

#include <string_view>

namespace mazelib {

/// Reads JSON, post-and-wall text, a block map, a table of tiles or a Moving AI map.
inline Result<MazeFile> read_maze(std::string_view text) {
  const Result<std::string_view> body = detail::file_text(text);
  if (!body) return body.error();
  // The rows of JSON under a title would pass for a table, where its parser names the line.
  const auto has = [&](std::string_view part) {
    return body->find(part) != std::string_view::npos;
  };
  if (detail::trimmed(*body).starts_with('{') || (has("\"mazelib\"") && has("\"passages\"")))
    return read_json(*body);
  detail::Lines lines{*body};
  if (const detail::MapHeader header = detail::read_map_header(lines); header.complete)
    return read_moving_ai(*body);

  // A title may look like a row of another kind, so the kind with the most rows wins.
  constexpr int enough = 8;
  const int posts = detail::post_notation.count_rows(*body, enough);
  if (posts == enough) return read_post_text(*body);
  const int blocks = detail::block_notation.count_rows(*body, enough);
  const int tables = blocks == enough ? 0 : detail::csv_notation.count_rows(*body, enough);
  if (posts > 0 && posts >= blocks && posts >= tables) return read_post_text(*body);
  if (blocks > 0 && blocks >= tables) return read_block_map(*body);
  if (tables > 0) return read_csv(*body);
  return Error{"no maze was found: a file must be mazelib's JSON, post-and-wall text with square "
               "cells, a block map of # and . or spaces, a table of 0 and 1, or a Moving AI map"};
}

} // namespace mazelib
