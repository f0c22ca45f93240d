// A terrain as a block map, in characters or as CSV. Linear time.
#pragma once

#include <mazelib/draw/tile_text.hpp>
#include <mazelib/terrain/terrain_marks.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace mazelib {
namespace detail {

// `ground(tile)` spells a tile with no mark. With a separator, each tile takes two characters.
template <std::invocable<Coord> Ground>
std::string spell_tiles(const Terrain& level, const TerrainMarks& marks, std::string_view letters,
                        char player, char separator, Ground ground) {
  const std::int64_t step = separator != 0 ? 2 : 1;
  const std::int64_t line = step * (level.width() - 1) + 2;
  std::string text(static_cast<std::size_t>(line * level.height()), separator);
  const auto place = [&](Coord tile) -> char& {
    return text.data()[tile.y * line + tile.x * step];
  };
  for (std::int64_t y = 0; y < level.height(); ++y) {
    for (std::int64_t x = 0; x < level.width(); ++x) place({x, y}) = ground(Coord{x, y});
    text.data()[(y + 1) * line - 1] = '\n';
  }
  // A smoothed route's tiles, or a stale one's, must not paint over a wall.
  marks.route.for_each_tile([&](Coord tile) {
    if (!level.is_solid(tile)) place(tile) = letters[route_mark];
  });
  for_each_mark(level, marks, [&](Coord tile, TileMark mark) {
    const char letter = mark == TileMark::player
                            ? player
                            : letters[mark == TileMark::start ? start_mark : goal_mark];
    if (letter != 0) place(tile) = letter;
  });
  return text;
}

} // namespace detail

/// A line for each row: `#` solid, `.` open, `2` to `9` for a cost of that or, at 9, more, `*` the
/// route, `S`, `G`, and `@` the player. Out of a fog's view, all is blank but remembered walls,
/// `:`.
[[nodiscard]] inline std::string to_text(const Terrain& level, const TerrainMarks& marks = {}) {
  return detail::spell_tiles(level, marks, detail::block_letters, '@', 0, [&](Coord tile) {
    const bool solid = level.is_solid(tile);
    if (marks.fog != nullptr && !marks.fog->in_view(level.cell(tile)))
      return solid && marks.fog->is_revealed(level.cell(tile)) ? ':' : ' ';
    if (solid || level.cost(tile) == 1) return detail::block_letters[solid ? 1 : 0];
    return static_cast<char>('0' + (std::min<std::int64_t>)(level.cost(tile), 9));
  });
}

/// The map as CSV: 0 open, 1 solid, 2 start, 3 goal and 4 route. It has no costs, player or fog.
[[nodiscard]] inline std::string to_csv(const Terrain& level, const TerrainMarks& marks = {}) {
  return detail::spell_tiles(level, marks, detail::block_numbers, 0, ',', [&](Coord tile) {
    return detail::block_numbers[level.is_solid(tile) ? 1 : 0];
  });
}

} // namespace mazelib
