// A thousand hunters chase one runner. One flow field a turn steers them all.
#include <mazelib/mazelib.hpp>

#include <fmt/core.h>

#include <string>
#include <vector>

namespace {

using mazelib::Cell;

// One character for every 2 by 4 cells, denser where there are more hunters; the runner is R.
void print_crowd(const mazelib::RectGrid& grid, const std::vector<Cell>& hunters, Cell runner) {
  const auto columns = static_cast<std::size_t>(grid.width() / 2);
  std::vector<std::string> rows(static_cast<std::size_t>(grid.height() / 4),
                                std::string(columns, ' '));
  const auto spot = [&](Cell cell) -> char& {
    const mazelib::Coord at = grid.coord(cell);
    return rows[static_cast<std::size_t>(at.y / 4)][static_cast<std::size_t>(at.x / 2)];
  };
  const std::string shades = " .:+*##";
  for (const Cell hunter : hunters) spot(hunter) = shades[shades.find(spot(hunter)) + 1];
  spot(runner) = 'R';
  for (const std::string& row : rows) fmt::print("|{}|\n", row);
}

} // namespace

int main() {
  const mazelib::Seed seed = 2;
  const mazelib::RectGrid grid{140, 56};
  auto maze = mazelib::generate(grid, seed);
  mazelib::braid(maze, seed, 1000);

  const mazelib::Endpoints ends{grid.cell(70, 28), grid.cell(0, 0)};
  std::vector<Cell> hunters = *mazelib::spawn_points(maze, ends, 1000, seed, {.min_distance = 40});
  mazelib::Tremaux runner{maze, ends, seed};

  mazelib::FlowField field;
  for (int turn = 0; !hunters.empty(); ++turn) {
    if (turn % 60 == 0 && turn <= 120) {
      fmt::print("Turn {}: {} hunters on their way\n", turn, hunters.size());
      print_crowd(grid, hunters, runner.cell());
    }
    if (turn % 2 == 0) runner.step(maze);
    field.update(maze, runner.cell());
    for (Cell& hunter : hunters) hunter = field.next_cell(maze, hunter);
    std::erase(hunters, runner.cell());
    if (hunters.empty()) fmt::print("The last hunter caught up on turn {}\n", turn);
  }
}
