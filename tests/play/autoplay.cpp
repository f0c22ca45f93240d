#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/navigate/distances.hpp>
#include <mazelib/play/autoplay.hpp>

namespace autoplay_test {
using namespace support;

TEST_CASE("Autoplay wins by a shortest route, and stays put where there is none") {
  Random random;
  for (const auto& maze : sample_mazes(2, 6)) {
    INFO(describe(maze.topology()));
    const Cell start = random_cell(maze.topology(), random);
    const Cell exit = random_cell(maze.topology(), random);
    const auto steps = oracle_distances(maze, start)[exit];
    Session session{maze, {start, exit}};
    const auto to_exit = distances(maze, exit);
    for (int frame = 0; frame < 300; ++frame) autoplay(session, to_exit, 111);
    CHECK(session.won() == (steps >= 0));
    CHECK(session.state().walker.steps == (steps >= 0 ? steps : 0));
  }
}

} // namespace autoplay_test
