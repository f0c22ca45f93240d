// One floor of hexagons or triangles, as `to_text` writes them. With a mask the outline may be
// anything, so the cells are found from where the strokes stand.
#pragma once

#include <mazelib/io/detail/drawn_rows.hpp>
#include <mazelib/recipe/detail/wall_sheet.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace mazelib::detail {

// Every wall of a shape, from the corner of its first cell until they repeat. Half a period across
// and down, the same pattern starts again.
struct WallPattern {
  Coord period;
  std::string_view strokes;

  static WallPattern of(GridShape shape) {
    if (shape == GridShape::hex)
      return {{8, 2},
              R"(\___/   )"
              R"(/   \___)"};
    if (shape == GridShape::pointy_hex)
      return {{4, 4},
              R"( / \)"
              R"(|   )"
              R"( \ /)"
              R"(  | )"};
    return {{6, 6},
            R"(__\/__)"
            R"(  /\  )"
            R"( /  \ )"
            R"(/____\)"
            R"(\    /)"
            R"( \  / )"};
  }
};

// The first slant, or else the first stroke; and the box round all that is drawn.
struct Ink {
  Coord anchor{-1, -1};
  Coord low{INT32_MAX, 0}, high;

  explicit Ink(const WallSheet& sheet) : high{0, sheet.row_count() - 1} {
    for (const std::string_view letters : {"/\\", "_|"})
      for (std::int64_t y = 0; y < sheet.row_count() && anchor.y < 0; ++y)
        if (const std::size_t x = sheet.text(y).letters.find_first_of(letters);
            x != std::string_view::npos)
          anchor = {static_cast<std::int64_t>(x), y};
    for (std::int64_t y = 0; y < sheet.row_count(); ++y)
      if (const std::string_view text = sheet.text(y).letters; !text.empty()) {
        low.x = (std::min)(low.x, static_cast<std::int64_t>(text.find_first_not_of(' ')));
        high.x = (std::max)(high.x, std::ssize(text) - std::int64_t{1});
      }
  }
};

// The pattern fits the strokes in two ways, which differ in whether the first row or column is one
// of those that are shifted. This takes the one with fewer places, unless `looser` is set.
inline Result<WallSheet> slanted_sheet(const std::vector<Line>& rows, GridShape shape,
                                       bool looser) {
  WallSheet sheet{shape, ""};
  for (const Line& row : rows) sheet.add_row(row);
  const auto [period, strokes] = WallPattern::of(shape);
  const Ink ink{sheet};
  const std::size_t found = strokes.find(sheet.at(ink.anchor), static_cast<std::size_t>(period.x));
  if (ink.anchor.y < 0 || found == std::string_view::npos)
    return Error{"no wall shows the shape of the cells", rows[0].number};

  // A gap can leave nothing of the top of a flat hexagon.
  const std::int64_t top = shape == GridShape::hex && has_any(rows[0].text, "/\\<>") ? -1 : 0;
  CoordRange fits[2]; // a corner, and a size in cells
  for (std::int64_t half = 0; half < 2; ++half) {
    const auto before = [&](std::int64_t edge, std::int64_t from, std::int64_t every) {
      return edge - ((edge - from - half * every / 2) % every + every) % every;
    };
    // Where no slant covers it, a triangle's level side starts a column earlier.
    const auto index = static_cast<std::int64_t>(found) -
                       (shape == GridShape::triangle && strokes[found] == '_' ? 1 : 0);
    const Coord corner{before(ink.low.x, ink.anchor.x - index % period.x, period.x),
                       before(top, ink.anchor.y - index / period.x, period.y)};
    const auto [x, y] = ink.high - corner;
    fits[half] = {corner, shape == GridShape::hex          ? Coord{(x + 3) / 4, y / 2}
                          : shape == GridShape::pointy_hex ? Coord{(x + 1) / 4, (y + 1) / 2}
                                                           : Coord{x / 3, (y + 2) / 3}};
  }
  const auto margin = [&](const CoordRange& fit) {
    return fit.high.x * fit.high.y * 16 - fit.low.x - fit.low.y;
  };
  const auto [corner, size] = fits[(margin(fits[1]) < margin(fits[0])) != looser];
  if (size.x < 1 || size.y < 1) return Error{"the maze has no whole cell", rows[0].number};
  sheet.place(corner, size);

  for (Coord spot; spot.y < sheet.row_count(); ++spot.y) {
    const std::string_view text = sheet.text(spot.y).letters;
    const char* const expected = strokes.data() + spot.y % period.y * period.x;
    const bool level = shape == GridShape::triangle && spot.y % 3 == 0;
    std::int64_t phase = (period.x - corner.x % period.x) % period.x;
    for (spot.x = 0; spot.x < std::ssize(text);
         ++spot.x, phase = phase + 1 == period.x ? 0 : phase + 1) {
      const char letter = text[static_cast<std::size_t>(spot.x)];
      if ((letter == ' ') | (letter == expected[phase]) | (letter == '*') |
          (level & (letter == '_')))
        continue;
      if (has_any("_|/\\-", {&letter, 1}) || !sheet.covers(spot))
        return sheet.error_at(spot, "is not in a cell or a wall");
    }
  }
  return sheet;
}

} // namespace mazelib::detail
