// Levels drawn by hand: a square or hexagonal maze as `to_text` writes it, with letters in
// its cells and walls. docs/adventures.md has the legend.
#pragma once

#include <mazelib/adventure/enemies.hpp>
#include <mazelib/generate/detail/disjoint_sets.hpp>
#include <mazelib/recipe/detail/wall_sheet.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::adventure {

/// The most characters that a map may cover, counting each row as long as the longest.
inline constexpr std::int64_t max_map_size = std::int64_t{1} << 22;

namespace detail {

using mazelib::detail::SheetMark;
using mazelib::detail::WallSheet;

// The map runs from its top row to the end, less blank lines. A title may stand in a box, so a top
// row in ASCII counts before one in box drawing.
inline std::optional<WallSheet> find_map(std::string_view text) {
  std::optional<WallSheet> sheet;
  bool settled = false;
  for (mazelib::detail::Lines lines{text}; !lines.done();) {
    const mazelib::detail::Line line = lines.next();
    const std::string_view row = mazelib::detail::trimmed(line.text);
    const bool hex = row.starts_with("___") && row.find("____") == std::string_view::npos;
    const bool plain = hex || row.starts_with("+-");
    const bool boxed = row.starts_with(mazelib::detail::box_post) && row.substr(1).starts_with('-');
    if (plain ? !std::exchange(settled, true) : boxed && !sheet)
      sheet.emplace(hex ? GridShape::hex : GridShape::rect, "+");
    if (sheet && !row.empty()) sheet->add_row(line);
  }
  return sheet;
}

inline Validity read_cell_mark(const WallSheet& sheet, const SheetMark& mark, Level& level) {
  using mazelib::detail::lower_case;
  const char letter = lower_case(mark.letter);
  // The first seven are in the order of `Item::Type`; a switch is its channel's digit.
  constexpr std::string_view letters = "k$lp1~!sge.";
  constexpr const char* meanings[] = {
      "a key", "a coin",    "an extra life", "a respawn point", "a switch",  "sticky floor",
      "acid",  "the start", "the exit",      "the exit",        "bare floor"};
  const bool is_switch = letter >= '1' && letter <= '9';
  const std::size_t type = letters.find(is_switch ? '1' : letter);
  std::string meaning = type < letters.size() ? meanings[type] : "";
  for (std::uint32_t index = 0; index < level.kinds.size(); ++index) {
    if (lower_case(level.kinds[index].letter) != letter) continue;
    const std::string kind = "the letter of the kind " + printable(level.kinds[index].name, 40);
    if (!meaning.empty())
      return sheet.error_at(mark.spot, "is both " + meaning.append(" and ").append(kind));
    meaning = kind;
    level.spawns.push_back({index, mark.cell});
  }
  if (meaning.empty()) return sheet.error_at(mark.spot, "stands for nothing in a cell");
  if (letter == 's' || letter == 'g' || letter == 'e') {
    if (std::exchange(letter == 's' ? level.ends.start : level.ends.exit, mark.cell) != no_cell)
      return sheet.error_at(mark.spot, letter == 's' ? "is a second start" : "is a second exit");
  } else if (type < letters.find('s')) {
    level.items.push_back({static_cast<Item::Type>(type), mark.cell,
                           is_switch ? static_cast<std::uint32_t>(letter - '1') : 0});
  }
  return {};
}

// A side may repeat its letter, so `last` is the mark before.
inline Validity read_side_mark(const WallSheet& sheet, const SheetMark& mark, SheetMark& last,
                               Level& level) {
  const char letter = mazelib::detail::lower_case(mark.letter);
  const bool outer = mark.beyond == no_cell;
  const bool open = letter >= 'a' && letter <= 'i';
  if (letter == ' ' || (letter == '.' && outer && !mark.walled))
    return sheet.error_at(mark.spot, "is a gap in the outer wall");
  if (letter == '.') return {};
  if (letter != '?' && !open && (letter < '1' || letter > '9'))
    return sheet.error_at(mark.spot, "stands for nothing in a wall");
  if (outer) return sheet.error_at(mark.spot, "is in the outer wall");
  if (const SheetMark before = std::exchange(last, mark);
      before.cell == mark.cell && before.side == mark.side) {
    if (mazelib::detail::lower_case(before.letter) == letter) return {};
    return sheet.error_at(mark.spot, "shares its wall with another mark");
  }
  const Passage passage{mark.cell, *mark.side};
  level.maze.open(passage.cell, passage.direction);
  if (letter == '?')
    level.false_walls.push_back({passage});
  else
    level.doors.push_back({passage, static_cast<std::uint32_t>(letter - (open ? 'a' : '1')), open});
  return {};
}

// False walls that share a corner or a cell are one group, and actors face along their lanes.
inline void finish_map(Level& level) {
  const AnyGrid& grid = level.maze.topology();
  const auto count = static_cast<Cell>(level.false_walls.size());
  std::vector<Cell> parents(count);
  mazelib::detail::DisjointSets sets{parents.data()};
  sets.separate(0, count);
  std::map<std::uint64_t, Cell> at_cell, at_corner;
  Maze<AnyGrid> seen = level.maze;
  for (Cell index = 0; index < count; ++index) {
    const auto join = [&](std::map<std::uint64_t, Cell>& firsts, std::uint64_t place) {
      const Cell first = sets.find(firsts.emplace(place, index).first->second);
      sets.merge(first, sets.find(index));
    };
    const auto [cell, way] = level.false_walls[index].passage;
    join(at_cell, cell);
    join(at_cell, level.maze.follow(cell, way));
    join(at_corner, grid.sides(cell)[way].from);
    join(at_corner, grid.sides(cell)[way].to);
    seen.close(cell, way);
  }
  std::uint32_t groups = 0;
  for (Cell index = 0; index < count; ++index) {
    const Cell first = sets.find(index);
    level.false_walls[index].group = first == index ? groups++ : level.false_walls[first].group;
  }
  for (Spawn& spawn : level.spawns) spawn.facing = longest_lane(seen, spawn.cell).way;
}

} // namespace detail

/// The valid level that a drawing gives, with the default outfit and no clock, or an error with the
/// line and column. Whether it can be won is for `prove` to say.
inline Result<Level> read_map(std::string_view text, const Kinds& kinds = standard_kinds()) {
  const Error too_large{"the map is larger than " + std::to_string(max_map_size) + " characters"};
  std::string kept;
  const std::string_view plain =
      mazelib::detail::plain_strokes(mazelib::detail::without_byte_order_mark(text), kept);
  if (plain.size() > max_map_size) return too_large;
  std::optional<detail::WallSheet> sheet = detail::find_map(plain);
  if (!sheet)
    return Error{"there is no map: its top row must start with +- or a box's corner for squares, "
                 "or ___ for hexagons"};
  sheet->measure(/*may_have_gaps=*/false);
  const Coord size = sheet->size();
  if (size.x < 1 || size.y < 1) return Error{"the map has no whole cell", sheet->line(0)};
  if (size.x * size.y > max_map_size / 4) return too_large;

  Level level{Maze{AnyGrid{sheet->shape(), size.x, size.y}}, {no_cell, no_cell}};
  level.kinds = kinds;
  detail::SheetMark last;
  const auto read_mark = [&](const detail::SheetMark& mark) {
    return mark.side ? detail::read_side_mark(*sheet, mark, last, level)
                     : detail::read_cell_mark(*sheet, mark, level);
  };
  const Validity read = mazelib::detail::first_error(sheet->validate_posts(), [&] {
    return sheet->read(level.maze.mutable_masks().data(), read_mark);
  });
  if (!read) return read.error();
  if (level.ends.start == no_cell || level.ends.exit == no_cell)
    return Error{"the map needs a start, S, and an exit, G"};
  detail::finish_map(level);
  if (const Validity whole = level.validate(); !whole) return whole.error();
  return level;
}

} // namespace mazelib::adventure
