// Places and draws a page. Shapes stream out one at a time, so there is no list.
//
//     +-----------------------+
//     |         title         |
//     |  Floor 0  |  Floor 1  |     A panel is one floor, its margin and, where there are
//     |  [maze]   |  [maze]   |     several floors, its label.
//     +-----------------------+
#pragma once

#include <mazelib/draw/detail/ends.hpp>
#include <mazelib/draw/lettering.hpp>
#include <mazelib/draw/maze_shapes.hpp>
#include <mazelib/draw/page.hpp>

#include <algorithm>
#include <string>

namespace mazelib::detail {

// Where the title and each floor go, in pixels.
template <Planar T>
class PagePlan {
public:
  PagePlan(const T& topology, const PictureOptions& options, std::int64_t cell_size)
      : bounds_(topology.bounds()), floors_(floor_count(topology)),
        cell_(static_cast<double>(cell_size)), scale_(cell_ / cell_breadth(topology)),
        wall_(options.wall_width ? static_cast<double>(*options.wall_width)
                                 : (std::max)(1.0, detail::round(cell_ / 8))),
        margin_(detail::ceil(cell_ / 2 + wall_ / 2)) {
    const Vec2 maze = bounds_.size() * scale_;
    if (floors_ > 1)
      label_ = detail::round(std::clamp(maze.x / 24, 8.0, (std::max)(8.0, 2 * cell_)));
    panel_ = {detail::ceil(maze.x - 1e-6) + 2 * margin_,
              detail::ceil(maze.y - 1e-6) + 2 * margin_ + 2 * label_};
    if (floors_ > 1) panel_.x = (std::max)(panel_.x, 9 * label_);
    columns_ = floors_ <= 3 ? floors_ : static_cast<Cell>(detail::ceil(detail::sqrt(floors_)));
    const Cell rows = (floors_ + columns_ - 1) / columns_;
    size_ = {panel_.x * columns_, panel_.y * rows};
    if (options.title.empty()) return;

    // A long title shrinks to fit, and once it is hard to read it widens the page instead.
    const double widths = lettering_width(options.title, 1.1);
    title_ = (std::min)((std::max)(size_.x / 32, 0.7 * cell_), (size_.x - 2 * margin_) / widths);
    title_ = detail::floor((std::max)(title_, 9.0));
    const double spare = (std::max)(0.0, title_ * widths + 2 * margin_ - size_.x);
    corner_ = {detail::ceil(spare / 2), detail::ceil(2.5 * title_)};
    size_ = size_ + Vec2{2 * corner_.x, corner_.y};
  }

  [[nodiscard]] Vec2 size() const { return size_; }

  // `write(text, middle_of_baseline, height)` sets the title and the floors' labels, and
  // `paint(pen)` fills a panel.
  template <class Write, std::invocable<const Pen&> Paint>
  void draw_panels(const T& topology, const PictureOptions& options, bool crisp, Write&& write,
                   Paint&& paint) const {
    if (title_ > 0) write(options.title, Vec2{size_.x / 2, 1.9 * title_}, title_);
    for (Cell floor = 0; floor < floors_; ++floor) {
      const Cell row = floor / columns_;
      const Vec2 low = corner_ + Vec2{panel_.x * (floor % columns_), panel_.y * row};
      if (floors_ > 1)
        write("Floor " + std::to_string(std::int64_t{options.first_floor} + floor),
              low + Vec2{panel_.x / 2, 1.7 * label_}, label_);
      const View view{{low + Vec2{0, 2 * label_}, low + panel_}, bounds_.centre(), scale_, floor};
      const Pen pen{topology,
                    view,
                    {.palette = options.palette,
                     .wall_width = wall_ / cell_,
                     .route_width = 0.18,
                     .crisp = crisp}};
      paint(pen);
    }
  }

  template <Canvas C, class Write>
  void draw(C& canvas, const Maze<T>& maze, const PictureOptions& options, bool crisp,
            Write&& write) const {
    const T& topology = maze.topology();
    const Palette& palette = options.palette;
    const auto gaps = outer_gaps(topology, options.gaps ? options.ends : std::nullopt);
    const auto legs = route_by_floor(topology, options.route);
    const auto steps = options.heat_map ? distances(maze, start_or_first(topology, options))
                                        : CellMap<std::uint32_t>{};
    std::uint32_t farthest = 0;
    for (const std::uint32_t count : steps)
      if (count != unreachable && count > farthest) farthest = count;

    draw_panels(topology, options, crisp, write, [&](const Pen& pen) {
      const Cell floor = pen.view().floor;
      if (options.heat_map)
        draw_heat_map(canvas, pen, maze, steps, farthest);
      else if (palette.floor != palette.background)
        draw_floors(canvas, pen, maze);
      for_each_cell_in(topology, WallQuery{.floor = floor}, [&](Cell cell) {
        if (is_rock(maze, cell))
          draw_cell(canvas, pen, topology, cell, mix(palette.floor, palette.wall, 0.3));
      });
      for (const auto& leg : legs[floor]) draw_route(canvas, pen, maze, leg);
      // Rock is one mass, with no walls inside it.
      draw_walls(
          canvas, pen, maze, [&](Cell cell) { return is_rock(maze, cell) ? 0.0 : 1.0; }, gaps);

      for_each_end(topology, options, [&](Cell cell, bool is_start) {
        if (floor_of(topology, cell) != floor) return;
        if (is_start) return draw_start(canvas, pen, topology.centre(cell));
        draw_exit(canvas, pen, topology.centre(cell));
      });
      draw_stairs(canvas, pen, maze);
    });
  }

private:
  Box bounds_;
  Cell floors_;
  Cell columns_ = 1;
  double cell_, scale_, wall_, margin_;
  double title_ = 0; // heights of capitals, or 0
  double label_ = 0;
  Vec2 corner_; // of the first panel
  Vec2 panel_;
  Vec2 size_;
};

// What fills a maze's page, on any canvas.
template <Planar T>
auto maze_page(const Maze<T>& maze, const PictureOptions& options) {
  return [&](const PagePlan<T>& page, Canvas auto& canvas, bool crisp, const auto& write) {
    page.draw(canvas, maze, options, crisp, write);
  };
}

} // namespace mazelib::detail
