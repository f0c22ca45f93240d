// The smallest real use, for each way of taking the library in.
#include <mazelib/mazelib.hpp>

int main() {
  const auto maze = mazelib::generate(mazelib::HexGrid{20, 20}, 42);
  const auto ends = mazelib::place_endpoints(maze);
  return mazelib::shortest_path(maze, ends.start, ends.exit).size() > 20 ? 0 : 1;
}
