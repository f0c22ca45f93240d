// Maps of tiles, as characters or as a table. Each open tile is a cell and each wall tile a hole,
// so coordinates are tile positions. Linear time, and about 5 bytes a tile.
#pragma once

#include <mazelib/io/detail/roles.hpp>
#include <mazelib/io/detail/tile_passages.hpp>
#include <mazelib/io/detail/tile_rows.hpp>
#include <mazelib/io/legend.hpp>
#include <mazelib/io/maze_file.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib {
namespace detail {

// The middle of each run of open tiles with no marker, in a border that is mostly wall.
inline std::vector<Cell> border_gaps(const Mask& open, const MarkedCells& marked) {
  std::vector<Cell> border = border_of({open.width(), open.height()});
  const auto is_open = [&](Cell tile) { return open[tile]; };
  if (open.width() < 3 || open.height() < 3 ||
      4 * std::count_if(border.begin(), border.end(), is_open) > std::ssize(border))
    return {};
  std::rotate(border.begin(), std::find_if_not(border.begin(), border.end(), is_open),
              border.end());
  std::vector<Cell> gaps;
  for (auto end = border.begin(); end != border.end();) {
    const auto first = std::find_if(end, border.end(), is_open);
    end = std::find_if_not(first, border.end(), is_open);
    if (first != end && std::none_of(first, end, [&](Cell tile) { return marked.has(tile); }))
      gaps.push_back(first[(end - first) / 2]);
  }
  return gaps;
}

inline Result<MazeFile> file_of_tiles(Mask open, MarkedCells marked, std::string assumed) {
  Result<Maze<AnyGrid>> maze = maze_of_tiles(std::move(open));
  if (!maze) return maze.error();
  std::vector<Cell> gaps = border_gaps(*maze->topology().mask(), marked);
  MazeFile file{*std::move(maze), marked.start, std::move(marked.goals)};
  file.assumed = std::move(assumed);
  take_gaps(std::move(gaps), file);
  return file;
}

inline Result<MazeFile> read_symbols(SymbolGrid grid, const Legend& legend, Roles::Usual usual) {
  Roles roles{grid};
  if (const Validity decided = roles.decide(legend, usual); !decided) return decided.error();
  Mask open{grid.size.width(), grid.size.height()};
  MarkedCells marked;
  Cell tile = 0;
  for (std::int64_t y = 0; y < open.height(); ++y)
    for (std::int64_t x = 0; x < open.width(); ++x, ++tile) {
      const Role role = roles[grid.tokens[tile]];
      open.set(x, y, role != Role::wall);
      if (role < Role::start) continue;
      if (const Validity added = marked.add(role, tile, grid.place(tile)); !added)
        return added.error();
    }
  return file_of_tiles(std::move(open), std::move(marked), std::move(grid.assumed));
}

inline Result<MazeFile> read_tiles(std::string_view text, const Legend& legend) {
  Result<SymbolGrid> grid = TileRows::read(text, legend, TileRows::Content::map);
  if (!grid) return grid.error();
  return read_symbols(*std::move(grid), legend, Roles::Usual::symbols);
}

} // namespace detail

/// Reads `#` as wall, `.` or a space as floor, `S`, and `G` or `E`. Short rows end in floor.
/// `read_maze` takes any other symbols.
inline Result<MazeFile> read_block_map(std::string_view text) {
  return detail::read_tiles(text, {.wall = "#\xE2\x96\x88", .floor = ".*\xE2\x80\xA2"});
}

/// Reads a table of 0 for floor, 1 for wall, 2 for the start, 3 for a goal and 4 for the route.
inline Result<MazeFile> read_csv(std::string_view text) {
  return detail::read_tiles(text, {.wall = "1", .floor = "0,4", .start = "2", .goal = "3"});
}

/// Reads rows of `width` numbers, such as a layer of a level editor. Unless the legend says
/// otherwise, 0 is floor, the rest are walls, and two gaps in the border are the ends.
inline Result<MazeFile> read_tile_numbers(std::span<const std::uint32_t> numbers,
                                          std::int64_t width, const Legend& legend = {}) {
  detail::SymbolGrid grid;
  grid.table = true;
  grid.size = {width, width > 0 ? std::ssize(numbers) / width : 0};
  if (const Validity valid = grid.size.validate(); !valid) return valid.error();
  if (grid.size.index_count() != numbers.size())
    return Error{std::to_string(numbers.size()) + " tiles do not make whole rows of " +
                 std::to_string(width)};
  grid.tokens.reserve(numbers.size());
  std::map<std::uint32_t, detail::Token> tokens;
  for (const std::uint32_t number : numbers) {
    detail::Token& token = tokens[number];
    if (token == 0) token = grid.alphabet.token(std::to_string(number));
    if (grid.alphabet.is_full()) return Error{"the map has too many different tiles"};
    grid.tokens.push_back(token);
  }
  return detail::read_symbols(std::move(grid), legend, detail::Roles::Usual::only_zero);
}

/// Reads a bitmap whose true bits are floor. Two gaps in the border are the ends.
inline Result<MazeFile> read_tile_mask(Mask floor) {
  return detail::file_of_tiles(std::move(floor), {}, {});
}

} // namespace mazelib
