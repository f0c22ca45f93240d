// The .map files of the Moving AI path-finding benchmarks (Sturtevant, 2012). Each open tile is a
// cell. Linear time.
#pragma once

#include <mazelib/io/block_map.hpp>
#include <mazelib/recipe/quote.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace mazelib {
namespace detail {

inline constexpr std::string_view map_symbols = ".GSgs@OTWotw";
inline constexpr std::ptrdiff_t ground_symbols = 5; // those that come first

struct MapHeader {
  Line width; // the values, as they are written
  Line height;
  bool octile = false;
  bool complete = false; // the line "map" was found, after a width or a height
};

// Leaves `lines` at the first row.
inline MapHeader read_map_header(Lines& lines) {
  constexpr std::int64_t longest_title = 100;
  MapHeader header;
  while (!lines.done() && !header.complete && lines.number() < longest_title) {
    const Line line = lines.next();
    const std::string_view words = trimmed(line.text);
    const std::string_view key = words.substr(0, words.find_first_of(" \t"));
    const Line value{trimmed(words.substr(key.size())), line.number};
    if (same_letters(key, "width")) header.width = value;
    if (same_letters(key, "height")) header.height = value;
    if (same_letters(key, "type")) header.octile = same_letters(value.text, "octile");
    header.complete = same_letters(words, "map") && header.width.number + header.height.number > 0;
  }
  return header;
}

inline Result<std::int64_t> map_side(const std::string& name, Line value) {
  if (value.number == 0) return Error{"the header has no " + name};
  if (const auto side = whole_number<std::int64_t>(value.text); side && *side > 0) return *side;
  return Error{"the " + name + " is " + in_quotes(value.text) +
                   ", but must be a whole number from 1",
               value.number};
}

// Calls `visit(line)` for each of the `height` rows, while it returns no error.
template <class Visit>
Validity for_each_map_row(Lines& lines, std::int64_t height, Visit&& visit) {
  std::int64_t count = 0;
  while (count < height && !lines.done()) {
    Line line = lines.next();
    line.text = trimmed(line.text);
    if (line.text.empty()) continue;
    if (Validity valid = visit(line, count++); !valid) return valid;
  }
  if (count == height) return {};
  return Error{"the header gives a height of " + std::to_string(height) +
                   ", but the file ends after " + std::to_string(count) + " rows",
               lines.number()};
}

// Compares the header with the rows that are really there, and allocates nothing for it.
inline Validity validate_map_rows(Lines lines, Coord size, std::int64_t width_line) {
  std::size_t widest = 0;
  std::size_t given = 0;
  Line last;
  const auto width = static_cast<std::uint64_t>(size.x);
  const auto mismatch = [&](const std::string& cause, std::int64_t line) {
    return Error{"the header gives a size of " + std::to_string(size.x) + "x" +
                     std::to_string(size.y) + ", but " + cause,
                 line};
  };
  if (Validity rows = for_each_map_row(
          lines, size.y,
          [&](Line line, std::int64_t /*y*/) -> Validity {
            widest = (std::max)(widest, line.text.size());
            given += line.text.size();
            last = line;
            if (line.text.size() <= width) return {};
            return mismatch("this row has " + std::to_string(line.text.size()) + " tiles",
                            line.number);
          });
      !rows)
    return rows;
  if (widest < width)
    return mismatch("the longest row has " + std::to_string(widest) + " tiles", width_line);
  if (last.text.size() < width && lines.ended_abruptly())
    return mismatch("the file ends in the middle of its last row", last.number);
  while (!lines.done()) {
    const Line line = lines.next();
    const std::string_view rest = trimmed(line.text);
    if (rest.size() == width && rest.find_first_not_of(map_symbols) == std::string_view::npos)
      return mismatch("there are more rows", line.number);
  }
  return validate_padding(widest, static_cast<std::size_t>(size.y), given);
}

inline Validity read_map_row(Line line, std::int64_t y, Mask& open) {
  for (std::size_t x = 0; x < line.text.size(); ++x) {
    const auto symbol = std::find(map_symbols.begin(), map_symbols.end(), line.text[x]);
    if (symbol == map_symbols.end())
      return Error{
          in_quotes(line.text.substr(x, utf8::first_character(line.text.substr(x)).length)) +
              " in column " + std::to_string(x + 1) +
              " has no meaning in a Moving AI map, which has . G and S for open ground, "
              "and @ O T and W for what blocks",
          line.number};
    open.set(static_cast<std::int64_t>(x), y, symbol - map_symbols.begin() < ground_symbols);
  }
  return {};
}

} // namespace detail

/// Reads a Moving AI map, which marks no start and no goal. Short rows end in blocked tiles.
/// `type octile` sets `moves` to eight.
inline Result<MazeFile> read_moving_ai(std::string_view text) {
  const Result<std::string_view> body = detail::file_text(text);
  if (!body) return body.error();
  detail::Lines lines{*body};
  const detail::MapHeader header = detail::read_map_header(lines);
  if (!header.complete)
    return Error{"the header must give a height and a width, and end in \"map\""};
  const Result<std::int64_t> height = detail::map_side("height", header.height);
  const Result<std::int64_t> width = detail::map_side("width", header.width);
  if (!height || !width) return (height ? width : height).error();
  if (const Validity rows =
          detail::validate_map_rows(lines, {*width, *height}, header.width.number);
      !rows)
    return rows.error();

  Mask open{*width, *height, false};
  const Validity read =
      detail::for_each_map_row(lines, *height, [&](detail::Line line, std::int64_t y) {
        return detail::read_map_row(line, y, open);
      });
  if (!read) return read.error();
  Result<Maze<AnyGrid>> maze = detail::maze_of_tiles(std::move(open));
  if (!maze) return maze.error();
  return MazeFile{.maze = *std::move(maze), .moves = header.octile ? Moves::eight : Moves::four};
}

} // namespace mazelib
