// A host's own assert and failure point. Each ends the program with its own status.
#include <cstdlib>

#ifndef KEEP_DEFAULTS
#define MAZELIB_ASSERT(condition, message) ((condition) ? void() : std::_Exit(41))
#define MAZELIB_FAIL(error) std::_Exit((error).message().empty() ? 1 : 42)
#endif

#include <mazelib/core/maze.hpp>
#include <mazelib/topology/rect_grid.hpp>

// With an argument the size is good, and a cell is given too many sides.
int main(int count, char** /*arguments*/) {
  const mazelib::Maze maze{mazelib::RectGrid{count - 1, 1}};
  mazelib::Sides sides = maze.topology().sides(0);
  for (int more = 0; more < 5; ++more) sides.push_back({});
}
