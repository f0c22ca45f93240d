// A runner crosses a dark maze of hexagons, and goes round the hunters that it sees. The last turn
// is written as SVG: bright where the runner sees, and dim where it remembers.
#include <mazelib/mazelib.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <vector>

int main() {
  using mazelib::Cell;

  const mazelib::Seed seed = 5;
  const mazelib::HexGrid grid{24, 14};
  auto maze = mazelib::generate(grid, seed);
  mazelib::add_loops(maze, seed, 250); // ways round a hunter, and longer views
  const mazelib::Endpoints ends = mazelib::place_endpoints(maze);

  mazelib::Walker runner{maze, ends};
  std::vector<Cell> hunters = *mazelib::spawn_points(maze, ends, 5, seed, {.min_distance = 12});
  const auto has_hunter = [&](Cell cell) {
    return std::find(hunters.begin(), hunters.end(), cell) != hunters.end();
  };

  // These keep their memory from turn to turn.
  mazelib::Fog fog{grid};
  mazelib::FieldOfView eyes{6};
  mazelib::PathSearch search;
  mazelib::FlowField scent;

  const auto danger = [&](mazelib::Passage, Cell cell) {
    return fog.in_view(cell) && has_hunter(cell) ? 100 : 1;
  };
  fog.look(maze, runner.cell(), 0, eyes);
  int turn = 0;
  for (; turn < 200 && !runner.at_exit() && !has_hunter(runner.cell()); ++turn) {
    search.find(maze, runner.cell(), ends.exit, danger);
    runner.move(search.directions().front());
    fog.look(maze, runner.cell(), 0, eyes);
    if (turn % 2 == 0) continue;          // hunters go at half speed
    scent.update(maze, runner.cell(), 8); // and lie still beyond 8 steps
    for (Cell& hunter : hunters) hunter = scent.next_cell(maze, hunter);
  }

  const mazelib::Box screen{{0, 0}, {720, 540}};
  const mazelib::Pen pen{grid, mazelib::View::fitting(grid.bounds(), screen.grown(-30))};
  mazelib::SvgWriter svg{screen.size(), pen.palette().background};
  const auto visibility = [&](Cell cell) {
    if (fog.in_view(cell)) return 1.0;
    return fog.is_revealed(cell) ? 0.4 : 0.0;
  };
  mazelib::draw_maze(svg, pen, maze, visibility);
  mazelib::draw_trail(svg, pen, maze, runner.trail().cells());
  mazelib::draw_start(svg, pen, grid.centre(ends.start));
  mazelib::draw_exit(svg, pen, grid.centre(ends.exit));
  mazelib::draw_player(svg, pen, grid.centre(runner.cell()));
  for (const Cell hunter : hunters) { // a game would hide those that are out of view
    const auto colour =
        pen.faded(mazelib::Colour::from_hex(0xFF4F7B), fog.in_view(hunter) ? 1 : 0.5);
    mazelib::draw_marker(svg, pen, {mazelib::Glyph::diamond, grid.centre(hunter), colour});
  }
  svg.add_text(fmt::format("{} after {} turns", runner.at_exit() ? "Out" : "Still inside", turn),
               {screen.centre().x, 22}, 12, pen.palette().wall);
  fmt::print("{}", svg.finish());
}
