// Sets a maze as text. Squares, hexagons and triangles are stamped from a table, and any other
// shape is traced freehand. A stamp is one side, placed from the middle (o) of its cell:
//
//     +---+       ___       / \         /\     a square, a flat and a pointy
//     | o |      / o \     | o |       /o \    hexagon, and a triangle, with
//     +---+      \___/      \ /       /____\   all their walls standing
#pragma once

#include <mazelib/draw/detail/symbols.hpp>
#include <mazelib/geometry/cell_form.hpp>
#include <mazelib/play/fog.hpp>

#include <algorithm>
#include <cstdint>
#include <span>

namespace mazelib::detail {

// A run of one symbol, placed from the middle of a cell.
struct Stamp {
  // Which way the side faces, in twelfths of a turn from east.
  std::int8_t facing;
  std::int8_t x, y, count, step_x, step_y;
  Symbol symbol;

  [[nodiscard]] MAZELIB_INLINE Coord at(Coord middle, std::int64_t index) const {
    return {middle.x + x + index * step_x, middle.y + y + index * step_y};
  }
  [[nodiscard]] Coord doorway(Coord middle) const { return at(middle, count / 2); }
};

template <Planar T>
class Typesetter {
public:
  // With a fog, it sets nothing of a hidden cell but what `put` is given.
  Typesetter(const Maze<T>& maze, Charset charset, const Fog* fog)
      : maze_(maze), topology_(maze.topology()), fog_(fog), charset_(charset),
        bounds_(topology_.bounds()), form_(cell_form(topology_)),
        scale_(charset == Charset::unicode ? Vec2{4, 2} : Vec2{6, 3}) {
    choose_stamps();
  }

  // Columns and rows, which may be too many for an integer.
  [[nodiscard]] Vec2 size() const { return position(bounds_.high) + Vec2{1, 1}; }
  // All the columns and rows.
  [[nodiscard]] CoordRange everything() const { return {{}, whole(size())}; }
  // At most this many of them, with a cell as near their middle as the edges allow.
  [[nodiscard]] CoordRange around(Cell cell, Coord most) const {
    const Coord all = whole(size());
    const Coord count{(std::min)(most.x, all.x), (std::min)(most.y, all.y)};
    const Coord low{std::clamp<std::int64_t>(middle(cell).x - count.x / 2, 0, all.x - count.x),
                    std::clamp<std::int64_t>(middle(cell).y - count.y / 2, 0, all.y - count.y)};
    return {low, low + count};
  }
  // A part of the world that has every cell that reaches into these columns and rows.
  [[nodiscard]] Box world(const CoordRange& part) const {
    const auto point = [&](Coord at) {
      return bounds_.low +
             Vec2{static_cast<double>(at.x) / scale_.x, static_cast<double>(at.y) / scale_.y};
    };
    return {point(part.low - Coord{2, 2}), point(part.high + Coord{2, 2})};
  }
  [[nodiscard]] MAZELIB_INLINE bool shows(Cell cell) const {
    return fog_ == nullptr || fog_->is_revealed(cell);
  }

  void put(TextSheet& sheet, Cell cell, int symbol, std::int64_t shift = 0) const {
    sheet[middle(cell) + Coord{shift, 0}] = static_cast<Symbol>(symbol);
  }

  void put_walls(TextSheet& sheet, const WallQuery& query) const {
    if (form_ == CellForm::other)
      return for_each_wall(maze_, query, [&](const Wall& wall) {
        if (shows(wall.passage.cell) || (wall.other != no_cell && shows(wall.other)))
          wall.curve.for_each_piece(wall.curve.pieces(0.02), [&](Vec2 from, Vec2 to) {
            trace(sheet, position(from), position(to), charset_);
          });
      });
    for_each_cell_in(topology_, query, [&](Cell cell) {
      if (!shows(cell)) return;
      const unsigned walls = standing_walls(maze_, query, cell).bits & sides_of(cell);
      const Coord at = middle(cell);
      if (form_ == CellForm::rectangle) return put_square(sheet, at, walls);
      for (const Direction direction : DirectionSet{static_cast<std::uint8_t>(walls)}) {
        const Stamp& run = stamps_[direction];
        for (int index = 0; index < run.count; ++index)
          if (Symbol& there = sheet[run.at(at, index)]; there == 0 || there == '_')
            there = run.symbol;
      }
    });
  }

  // Stairs, and arrows where passages cross a wrap's seam, which would look like holes in the wall.
  void put_signs(TextSheet& sheet, const WallQuery& query) const {
    for_each_cell_in(topology_, query, [&](Cell cell) {
      if (!shows(cell)) return;
      for (const Direction direction : seam_passages(maze_, cell))
        if (const Stamp& side = stamps_[direction]; side.count > 0)
          sheet[side.doorway(middle(cell))] =
              static_cast<Symbol>(symbol::seam + (side.facing + 1) / 3 % 4);
      if (floor_count(topology_) == 1) return;
      if (const Stairs stairs = stairs_at(maze_, cell); stairs.up || stairs.down)
        put(sheet, cell, symbol::stairs + stairs.up + 2 * stairs.down, 1);
    });
  }

  // A dot in each cell, and in the doorway to the next.
  void put_dots(TextSheet& sheet, std::span<const Cell> cells, Symbol dot) const {
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const Cell cell = cells[index];
      if (!shows(cell)) continue;
      put(sheet, cell, dot);
      // Between triangles there is no room.
      if (index + 1 == cells.size() || !shows(cells[index + 1]) || form_ == CellForm::triangle)
        continue;
      for (const Direction way : maze_.passages(cell))
        if (stamps_[way].count > 0 && maze_.follow(cell, way) == cells[index + 1])
          if (Symbol& doorway = sheet[stamps_[way].doorway(middle(cell))];
              doorway == symbol::blank || doorway == symbol::route)
            doorway = dot;
    }
  }

  // A hole is as blank as a room, so two bare gaps into one would look like a short cut.
  void put_gap_into_hole(TextSheet& sheet, Passage gap) const {
    if (!Holed<T> || form_ == CellForm::other || !shows(gap.cell)) return;
    for (const Side& side : topology_.sides(gap.cell))
      if (side.direction == gap.direction &&
          bounds_.grown(-0.45 * cell_breadth(topology_))
              .contains(between(topology_.centre(gap.cell), curve_of(topology_, side).at(0.5), 2)))
        sheet[stamps_[gap.direction].doorway(middle(gap.cell))] = '~';
  }

private:
  [[nodiscard]] MAZELIB_INLINE Coord middle(Cell cell) const {
    return whole(position(topology_.centre(cell)));
  }
  [[nodiscard]] MAZELIB_INLINE Vec2 position(Vec2 world) const {
    return {(world.x - bounds_.low.x) * scale_.x + shift_.x,
            (world.y - bounds_.low.y) * scale_.y + shift_.y};
  }
  MAZELIB_INLINE static Coord whole(Vec2 at) {
    return {static_cast<std::int64_t>(at.x), static_cast<std::int64_t>(at.y)};
  }

  // Only triangles differ in which directions are sides.
  MAZELIB_INLINE unsigned sides_of(Cell cell) const {
    if (form_ != CellForm::triangle) return form_ == CellForm::rectangle ? 0x0F : 0x3F;
    return (topology_.sides(cell)[0].direction & 1) == 0 ? 0x15 : 0x2A;
  }

  void choose_stamps() {
    using namespace symbol;
    constexpr Stamp square[] = {{0, 2, 0, 1, 0, 0, upright},
                                {3, -1, -1, 3, 1, 0, level},
                                {6, -2, 0, 1, 0, 0, upright},
                                {9, -1, 1, 3, 1, 0, level}};
    constexpr Stamp flat[] = {{1, 2, 0, 1, 0, 0, falling}, {3, -1, -1, 3, 1, 0, '_'},
                              {5, -2, 0, 1, 0, 0, rising}, {7, -2, 1, 1, 0, 0, falling},
                              {9, -1, 1, 3, 1, 0, '_'},    {11, 2, 1, 1, 0, 0, rising}};
    constexpr Stamp pointy[] = {{0, 2, 0, 1, 0, 0, upright},  {2, 1, -1, 1, 0, 0, falling},
                                {4, -1, -1, 1, 0, 0, rising}, {6, -2, 0, 1, 0, 0, upright},
                                {8, -1, 1, 1, 0, 0, falling}, {10, 1, 1, 1, 0, 0, rising}};
    constexpr Stamp triangle[] = {{1, 1, -1, 3, 1, 1, falling}, {3, -2, -1, 6, 1, 0, '_'},
                                  {5, 0, -1, 3, -1, 1, rising}, {7, -2, 0, 3, 1, 1, falling},
                                  {9, -2, 1, 6, 1, 0, '_'},     {11, 3, 0, 3, -1, 1, rising}};
    const auto use = [&](const auto& table, Vec2 scale) {
      std::copy(std::begin(table), std::end(table), stamps_);
      scale_ = scale;
      shift_ = {form_ == CellForm::triangle ? -0.9 : 0.1, 0.1};
    };
    const double slant = detail::sqrt(0.75);
    const double breadth = cell_breadth(topology_);
    if (form_ == CellForm::flat_hexagon) use(flat, Vec2{4 / slant, 2} / breadth);
    if (form_ == CellForm::pointy_hexagon) use(pointy, Vec2{4, 2 / slant} / breadth);
    if (form_ == CellForm::triangle) use(triangle, Vec2{3 / slant, 2} / breadth);
    if (form_ == CellForm::rectangle) {
      const Cell sample = sample_cell(topology_);
      const Vec2 half =
          topology_.corner(topology_.sides(sample)[0].from) - topology_.centre(sample);
      use(square, {2 / detail::abs(half.x), 1 / detail::abs(half.y)});
    }
  }

  // Without branches, since whether a wall stands is as good as random.
  MAZELIB_INLINE static void put_square(TextSheet& sheet, Coord middle, unsigned walls) {
    const unsigned east = walls & 1, north = walls >> 1 & 1, west = walls >> 2 & 1,
                   south = walls >> 3 & 1;
    const auto put_rows = [&](auto put) {
      using namespace symbol;
      put(-1, post | north | west << 3, north * level, post | north << 2 | east << 3);
      put(0, west * upright, blank, east * upright);
      put(1, post | south | west << 1, south * level, post | south << 2 | east << 1);
    };
    if (sheet.has(middle - Coord{2, 1}) && sheet.has(middle + Coord{2, 1})) {
      Symbol* const centre = &sheet[middle];
      put_rows([&](std::int64_t y, unsigned left, unsigned between, unsigned right) {
        Symbol* const row = centre + y * sheet.pitch();
        row[-2] |= static_cast<Symbol>(left);
        row[-1] = row[0] = row[1] = static_cast<Symbol>(between);
        row[2] |= static_cast<Symbol>(right);
      });
    } else { // a window's edge cuts it
      put_rows([&](std::int64_t y, unsigned left, unsigned between, unsigned right) {
        for (std::int64_t x = -2; x <= 2; ++x)
          sheet[middle + Coord{x, y}] |= static_cast<Symbol>(x == -2  ? left
                                                             : x == 2 ? right
                                                                      : between);
      });
    }
  }

  // Braille dots, two by four to a character; in ASCII, the stroke that is nearest in slope.
  static void trace(TextSheet& sheet, Vec2 from, Vec2 to, Charset charset) {
    const Vec2 along{to.x - from.x, 2 * (to.y - from.y)}; // a character is twice as high as wide
    const int samples = static_cast<int>(3 * length(along)) + 1;
    for (int sample = 0; sample <= samples; ++sample) {
      const Vec2 at = between(from, to, static_cast<double>(sample) / samples);
      Symbol& there = sheet[whole(at)];
      const Coord dot = whole({2 * at.x, 4 * at.y});
      if (charset == Charset::unicode) {
        constexpr std::uint8_t bits[4][2] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
        there = static_cast<Symbol>(there | symbol::dots | bits[dot.y & 3][dot.x & 1]);
      } else if (detail::abs(along.y) < 0.8 * detail::abs(along.x)) {
        if (there == symbol::blank) there = u"'--."[dot.y & 3];
      } else if (detail::abs(along.x) < 0.3 * detail::abs(along.y)) {
        there = symbol::upright;
      } else if (((dot.y + 1) & 2) != 0) {
        there = along.x * along.y < 0 ? symbol::rising : symbol::falling;
      }
    }
  }

  const Maze<T>& maze_;
  const T& topology_;
  const Fog* fog_;
  Charset charset_;
  Box bounds_;
  CellForm form_;
  Vec2 scale_;
  Vec2 shift_{0.3, 0.4};
  Stamp stamps_[max_directions]{}; // by direction, with a count of 0 where there is none
};

} // namespace mazelib::detail
