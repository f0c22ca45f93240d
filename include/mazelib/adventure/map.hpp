// Levels drawn by hand: a square or hexagonal maze as `to_text` writes it in ASCII, with letters in
// its cells and walls. docs/adventures.md has the legend.
#pragma once

#include <mazelib/adventure/enemies.hpp>
#include <mazelib/generate/detail/disjoint_sets.hpp>
#include <mazelib/recipe/quote.hpp>

#include <algorithm>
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

// Each character is taken out of the rows once it is understood, so what is left at the end is an
// error, and nothing that was drawn is ignored.
class MapReader {
public:
  explicit MapReader(const Kinds& kinds) : kinds_(&kinds) {}

  Result<Level> read(std::string_view text) {
    if (text.size() > max_map_size) return too_large();
    split(text);
    if (rows_.empty())
      return Error{
          "there is no map: its top row must start with +- for squares or ___ for hexagons"};
    const Coord size = measure();
    if (size.x < 1 || size.y < 1) return Error{"the map has no whole cell", rows_[0].line};
    if (size.x * size.y > max_map_size / 4) return too_large();
    Level level{Maze{AnyGrid{hex_ ? GridShape::hex : GridShape::rect, size.x, size.y}},
                {no_cell, no_cell}};
    level.kinds = *kinds_;
    for (Cell cell = 0; cell < level.maze.topology().index_count() && valid_; ++cell) {
      read_cell(level, cell);
      for (const Direction way : directions(level.maze.topology())) read_side(level, {cell, way});
    }
    for (std::size_t y = 0; y < rows_.size(); ++y)
      if (const std::size_t x = rows_[y].text.find_first_not_of(hex_ ? " " : " +"); x != npos)
        refuse({static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)}, rows_[y].text[x],
               "is not in a cell or a wall");
    if (!valid_) return valid_.error();
    if (level.ends.start == no_cell || level.ends.exit == no_cell)
      return Error{"the map needs a start, S, and an exit, G"};
    finish(level);
    if (const Validity whole = level.validate(); !whole) return whole.error();
    return level;
  }

private:
  static constexpr std::size_t npos = std::string_view::npos;

  struct Row {
    std::string text;
    std::int64_t line = 0;
  };
  // Characters in a row.
  struct Span {
    Coord first;
    std::int64_t count = 1;
  };

  static Error too_large() {
    return Error{"the map is larger than " + std::to_string(max_map_size) + " characters"};
  }
  static char upper(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }

  // Blank lines, and any title before the top row, are left out.
  void split(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (std::int64_t line = 1; !text.empty(); ++line) {
      std::string_view row = text.substr(0, text.find_first_of("\r\n"));
      text.remove_prefix(row.size());
      text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
      row = row.substr(0, row.find_last_not_of(" \t") + 1);
      if (row.empty()) continue;
      if (rows_.empty()) {
        const std::size_t first = row.find_first_not_of(" \t");
        hex_ = row.substr(first).starts_with("___") && row.find("____") == npos;
        if (!hex_ && !row.substr(first).starts_with("+-")) continue;
        left_ = static_cast<std::int64_t>(first) - (hex_ ? 1 : 0);
        if (!hex_) pitch_ = static_cast<std::int64_t>(row.substr(first).find('+', 1));
      }
      rows_.push_back({std::string{row}, line});
      // Tabs may indent the whole map.
      std::string& kept = rows_.back().text;
      const auto indent = std::clamp<std::int64_t>(left_, 0, std::ssize(kept));
      std::replace(kept.begin(), kept.begin() + static_cast<std::ptrdiff_t>(indent), '\t', ' ');
    }
  }

  [[nodiscard]] Coord measure() const {
    std::int64_t longest = 0;
    for (std::size_t y = 0; y < rows_.size() && y < (hex_ ? 3U : 1U); ++y)
      longest = (std::max<std::int64_t>)(longest, std::ssize(rows_[y].text) - left_);
    const std::int64_t width = pitch_ < 2 ? 0 : (longest - 1) / pitch_;
    return {width, (std::ssize(rows_) - (hex_ && width > 1 ? 2 : 1)) / 2};
  }

  [[nodiscard]] Span inside(Coord cell) const {
    return {{left_ + pitch_ * cell.x + 1, 2 * cell.y + 1 + (hex_ ? cell.x & 1 : 0)}, pitch_ - 1};
  }

  [[nodiscard]] Span side(Coord cell, Direction way) const {
    const Span in = inside(cell);
    const Span above{in.first - Coord{0, 1}, in.count}, below{in.first + Coord{0, 1}, in.count};
    const Coord west = in.first - Coord{1, 0}, east = in.first + Coord{in.count, 0};
    const Span square[] = {{east}, above, {west}, below};
    const Span hexagon[] = {
        {east}, above, {west}, {west + Coord{0, 1}}, below, {east + Coord{0, 1}}};
    return hex_ ? hexagon[way] : square[way];
  }

  template <class Visit>
  void take(const Span& span, Visit&& visit) {
    std::string& row = rows_[static_cast<std::size_t>(span.first.y)].text;
    for (Coord at = span.first; at.x < span.first.x + span.count; ++at.x)
      if (at.x >= 0 && at.x < std::ssize(row))
        if (const char mark = std::exchange(row[static_cast<std::size_t>(at.x)], ' ');
            mark != ' ' && mark != '.')
          visit(upper(mark), at);
  }

  void refuse(Coord at, char mark, const char* cause) {
    if (!valid_) return;
    valid_ = Error{in_quotes({&mark, 1}) + " in column " + std::to_string(at.x + 1) + " " + cause,
                   rows_[static_cast<std::size_t>(at.y)].line};
  }

  void read_cell(Level& level, Cell cell) {
    take(inside(level.maze.topology().coord(cell)), [&](char mark, Coord at) {
      // In the order of `Item::Type`; a switch is its channel's digit.
      const std::size_t type = std::string_view{"K$LP1~!"}.find(mark);
      const auto kind = std::find_if(kinds_->begin(), kinds_->end(),
                                     [&](const Kind& each) { return upper(each.letter) == mark; });
      if (mark == 'S' || mark == 'G' || mark == 'E') {
        if (std::exchange(mark == 'S' ? level.ends.start : level.ends.exit, cell) != no_cell)
          refuse(at, mark, mark == 'S' ? "is a second start" : "is a second exit");
      } else if (mark >= '1' && mark <= '9') {
        level.items.push_back({Item::door_switch, cell, static_cast<std::uint32_t>(mark - '1')});
      } else if (type != npos) {
        level.items.push_back({static_cast<Item::Type>(type), cell});
      } else if (kind != kinds_->end()) {
        level.spawns.push_back({static_cast<std::uint32_t>(kind - kinds_->begin()), cell});
      } else {
        refuse(at, mark, "stands for nothing in a cell");
      }
    });
  }

  void read_side(Level& level, Passage passage) {
    const AnyGrid& grid = level.maze.topology();
    const Cell other = grid.neighbour(passage.cell, passage.direction);
    if (other < passage.cell) return;
    const Span span = side(grid.coord(passage.cell), passage.direction);
    bool wall = false;
    char barrier = 0;
    take(span, [&](char mark, Coord at) {
      if (std::string_view{"-|_/\\"}.find(mark) != npos) {
        wall = true;
        return;
      }
      if (mark != '?' && (mark < '1' || mark > '9') && (mark < 'A' || mark > 'I'))
        refuse(at, mark, "stands for nothing in a wall");
      if (barrier != 0 && barrier != mark) refuse(at, mark, "shares its wall with another mark");
      if (other == no_cell) refuse(at, mark, "is in the outer wall");
      barrier = mark;
    });
    if (other == no_cell && !wall) refuse(span.first, ' ', "is a gap in the outer wall");
    if (!valid_ || (wall && barrier == 0)) return;
    level.maze.open(passage.cell, passage.direction);
    if (barrier == '?') level.false_walls.push_back({passage});
    if (barrier == '?' || barrier == 0) return;
    const bool open = barrier >= 'A';
    level.doors.push_back(
        {passage, static_cast<std::uint32_t>(barrier - (open ? 'A' : '1')), open});
  }

  // False walls that share a corner or a cell are one group, and actors face along their lanes.
  static void finish(Level& level) {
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

  const Kinds* kinds_;
  std::vector<Row> rows_;
  bool hex_ = false;
  std::int64_t left_ = 0, pitch_ = 4;
  Validity valid_;
};

} // namespace detail

/// The valid level that a drawing gives, with the default outfit and no clock, or an error with the
/// line and column. Whether it can be won is for `prove` to say.
inline Result<Level> read_map(std::string_view text, const Kinds& kinds = standard_kinds()) {
  return detail::MapReader{kinds}.read(text);
}

} // namespace mazelib::adventure
