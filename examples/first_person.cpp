// Walks toward the exit with sliding collision, and shows the view with one ray for each column.
#include <mazelib/mazelib.hpp>

#include <fmt/core.h>

#include <cmath>
#include <string>
#include <vector>

namespace {

using mazelib::Vec2;

void print_view(const mazelib::Maze<mazelib::RectGrid>& maze, mazelib::Position eye, Vec2 facing) {
  constexpr unsigned columns = 78;
  constexpr unsigned rows = 20;
  const Vec2 right{-facing.y, facing.x};
  std::vector<std::string> screen(rows, std::string(columns, ' '));
  for (unsigned x = 0; x < columns; ++x) {
    const Vec2 ray = facing + right * ((x + 0.5) * 2 / columns - 1);
    const mazelib::RayHit hit = mazelib::cast_ray(maze, eye, ray).value();
    // The depth along the facing, and not the ray's length, keeps straight walls straight.
    const double depth = hit.distance / length(ray);
    const bool at_post = hit.along < 0.04 || hit.along > 0.96;
    const char shade = at_post ? '|' : hit.normal.x == 0 ? '#' : '=';
    for (unsigned y = 0; y < rows; ++y) {
      const double below_horizon = (y + 0.5) / rows - 0.5;
      screen[y][x] = std::abs(below_horizon) < 0.4 / depth ? shade : below_horizon > 0 ? '.' : ' ';
    }
  }
  for (const std::string& line : screen) fmt::print("{}\n", line);
}

} // namespace

int main() {
  const mazelib::RectGrid grid{12, 12};
  const auto maze = mazelib::generate(grid, 5);
  const mazelib::Endpoints ends = mazelib::place_endpoints(maze);
  const mazelib::RouteIndex routes{maze};

  mazelib::Position eye = mazelib::position_of(grid, ends.start);
  for (int frame = 0; frame < 5000; ++frame) {
    if (eye.cell == ends.exit) {
      fmt::print("Reached the exit after {} frames\n", frame);
      return 0;
    }
    const Vec2 ahead = grid.centre(routes.next_cell(eye.cell, ends.exit)) - eye.point;
    const Vec2 facing = ahead / length(ahead);
    if (frame % 300 == 0) {
      fmt::print("Frame {}, {} steps to go\n", frame, routes.distance(eye.cell, ends.exit));
      print_view(maze, eye, facing);
    }
    eye = mazelib::slide(maze, eye, facing * 0.08, {.radius = 0.4});
  }
  return 1;
}
