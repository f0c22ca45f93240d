// Puzzles to print, as one SVG: an A4 page of six mazes from easy to hard, each with a way in and a
// way out, and beside it a page of their solutions.
#include <mazelib/mazelib.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace {

using mazelib::Vec2;

constexpr Vec2 page{794, 1123}; // A4, at SVG's 96 pixels an inch
constexpr Vec2 frame{280, 280};
constexpr mazelib::EndpointOptions across{.placement = mazelib::Placement::opposite_sides};

// The easiest, the median and the hardest of 99 seeds, each after its difficulty.
template <mazelib::Planar T>
auto choose_seeds(const T& grid) {
  std::vector<std::pair<std::int64_t, mazelib::Seed>> scores;
  for (mazelib::Seed seed = 0; seed < 99; ++seed) {
    const auto maze = mazelib::generate(grid, seed);
    const mazelib::Endpoints ends = mazelib::place_endpoints(maze, across);
    scores.emplace_back(mazelib::statistics(maze, ends).difficulty, seed);
  }
  std::sort(scores.begin(), scores.end());
  return std::vector{scores.front(), scores[scores.size() / 2], scores.back()};
}

// Three puzzles down from `corner`, and their solutions at the same place on the next page.
template <mazelib::Planar T>
void draw_column(mazelib::SvgWriter<>& svg, const mazelib::Style& style, const T& grid,
                 Vec2 corner) {
  for (const auto& [difficulty, seed] : choose_seeds(grid)) {
    const auto maze = mazelib::generate(grid, seed);
    const mazelib::Endpoints ends = mazelib::place_endpoints(maze, across);
    for (const bool solved : {false, true}) {
      const Vec2 at = corner + Vec2{solved ? page.x : 0, 0};
      const mazelib::Pen pen{grid, mazelib::View::fitting(grid.bounds(), {at, at + frame}), style};
      if (solved) mazelib::draw_route(svg, pen, maze, mazelib::shortest_path(maze, ends));
      mazelib::draw_walls(svg, pen, maze, {}, mazelib::outer_gaps(grid, ends));
      mazelib::draw_start(svg, pen, grid.centre(ends.start));
      mazelib::draw_exit(svg, pen, grid.centre(ends.exit));
      svg.add_text(fmt::format("No. {}, difficulty {}", seed, difficulty),
                   at + Vec2{frame.x / 2, frame.y + 24}, 10, style.palette.wall);
    }
    corner.y += frame.y + 50;
  }
}

} // namespace

int main() {
  const mazelib::Style style{.palette = mazelib::Palette::print()};
  mazelib::SvgWriter svg{{2 * page.x, page.y}, style.palette.background, "Mazes"};
  svg.add_text("Mazes", {0.5 * page.x, 70}, 22, style.palette.wall);
  svg.add_text("Solutions", {1.5 * page.x, 70}, 22, style.palette.wall);
  draw_column(svg, style, mazelib::RectGrid{16, 16}, {85, 100});
  draw_column(svg, style, mazelib::PolarGrid{1, 9}, {page.x - 85 - frame.x, 100});
  fmt::print("{}", svg.finish());
}
