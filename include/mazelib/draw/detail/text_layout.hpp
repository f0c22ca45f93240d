// Where walls go in text. Squares, hexagons and triangles are stamped from a table, and any other
// shape is traced freehand.
#pragma once

#include <mazelib/draw/text_sheet.hpp>
#include <mazelib/geometry/cell_form.hpp>

#include <algorithm>
#include <cstdint>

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
class TextLayout {
public:
  TextLayout(const T& topology, Charset charset)
      : bounds_(topology.bounds()), form_(cell_form(topology)) {
    scale_ = charset == Charset::unicode ? Vec2{4, 2} : Vec2{6, 3};
    choose_stamps(topology);
  }

  // Columns and rows, which may be too many for an integer.
  [[nodiscard]] Vec2 size() const { return position(bounds_.high) + Vec2{1, 1}; }
  [[nodiscard]] MAZELIB_INLINE Coord place(Vec2 world) const { return whole(position(world)); }

  // Between triangles there is no room for a route's dot.
  [[nodiscard]] bool dots_passages() const { return form_ != CellForm::triangle; }
  // The stamp of a direction, where there are stamps.
  [[nodiscard]] const Stamp* stamp(Direction direction) const {
    return stamps_[direction].count > 0 ? &stamps_[direction] : nullptr;
  }

  void put_walls(TextSheet& sheet, const Maze<T>& maze, const WallQuery& query,
                 Charset charset) const {
    if (form_ == CellForm::other)
      return for_each_wall(maze, query, [&](const Wall& wall) {
        wall.curve.for_each_piece(wall.curve.pieces(0.02), [&](Vec2 from, Vec2 to) {
          trace(sheet, position(from), position(to), charset);
        });
      });
    const T& topology = maze.topology();
    for_each_cell_in(topology, query, [&](Cell cell) {
      const unsigned walls = standing_walls(maze, query, cell).bits & sides_of(topology, cell);
      const Coord middle = place(topology.centre(cell));
      if (form_ == CellForm::rectangle) return put_square(sheet, middle, walls);
      for (const Direction direction : DirectionSet{static_cast<std::uint8_t>(walls)}) {
        const Stamp& run = stamps_[direction];
        for (int index = 0; index < run.count; ++index)
          if (Symbol& there = sheet[run.at(middle, index)]; there == 0 || there == '_')
            there = run.symbol;
      }
    });
  }

private:
  [[nodiscard]] MAZELIB_INLINE Vec2 position(Vec2 world) const {
    return {(world.x - bounds_.low.x) * scale_.x + shift_.x,
            (world.y - bounds_.low.y) * scale_.y + shift_.y};
  }
  MAZELIB_INLINE static Coord whole(Vec2 at) {
    return {static_cast<std::int64_t>(at.x), static_cast<std::int64_t>(at.y)};
  }

  // Only triangles differ in which directions are sides.
  MAZELIB_INLINE unsigned sides_of(const T& topology, Cell cell) const {
    if (form_ != CellForm::triangle) return form_ == CellForm::rectangle ? 0x0F : 0x3F;
    return (topology.sides(cell)[0].direction & 1) == 0 ? 0x15 : 0x2A;
  }

  void choose_stamps(const T& topology) {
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
    const auto use = [&](std::span<const Stamp> table, Vec2 scale) {
      std::copy(table.begin(), table.end(), stamps_);
      scale_ = scale;
      shift_ = {form_ == CellForm::triangle ? -0.9 : 0.1, 0.1};
    };
    const double slant = detail::sqrt(0.75);
    const double breadth = cell_breadth(topology);
    if (form_ == CellForm::flat_hexagon) use(flat, Vec2{4 / slant, 2} / breadth);
    if (form_ == CellForm::pointy_hexagon) use(pointy, Vec2{4, 2 / slant} / breadth);
    if (form_ == CellForm::triangle) use(triangle, Vec2{3 / slant, 2} / breadth);
    if (form_ == CellForm::rectangle) {
      const Cell sample = sample_cell(topology);
      const Vec2 half = topology.corner(topology.sides(sample)[0].from) - topology.centre(sample);
      use(square, {2 / detail::abs(half.x), 1 / detail::abs(half.y)});
    }
  }

  // Without branches, since whether a wall stands is as good as random.
  MAZELIB_INLINE static void put_square(TextSheet& sheet, Coord middle, unsigned walls) {
    const unsigned east = walls & 1, north = walls >> 1 & 1, west = walls >> 2 & 1,
                   south = walls >> 3 & 1;
    const auto put = [&](std::int64_t y, unsigned left, unsigned between, unsigned right) {
      if (!sheet.has({middle.x - 2, y}) || !sheet.has({middle.x + 2, y})) return;
      Symbol* const row = &sheet[{middle.x - 2, y}];
      row[0] = static_cast<Symbol>(row[0] | left);
      row[1] = row[2] = row[3] = static_cast<Symbol>(between);
      row[4] = static_cast<Symbol>(row[4] | right);
    };
    using namespace symbol;
    put(middle.y - 1, post | north | west << 3, north * level, post | north << 2 | east << 3);
    put(middle.y, west * upright, blank, east * upright);
    put(middle.y + 1, post | south | west << 1, south * level, post | south << 2 | east << 1);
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

  Box bounds_;
  CellForm form_;
  Vec2 scale_;
  Vec2 shift_{0.3, 0.4};
  Stamp stamps_[max_directions]{};
};

} // namespace mazelib::detail
