// Carving, placement, routes and movement together: on a user's topology, and on a small stack.
#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/play/walker.hpp>

#ifndef _MSC_VER
#include <pthread.h>
#endif

namespace whole_journey_test {
using namespace mazelib;

// The corners of a cube in eight dimensions: every direction is its own way back.
struct Hypercube {
  static Cell index_count() { return 256; }
  static unsigned direction_count() { return 8; }
  static Cell neighbour(Cell cell, Direction direction) { return cell ^ 1U << direction; }
  static Direction back(Cell /*cell*/, Direction direction) { return direction; }
};

// Makes path moves along the route, and tells whether they end at the exit with no step wasted.
template <class T>
bool walks_to_exit(const Maze<T>& maze) {
  const Endpoints ends = place_endpoints(maze);
  const auto route = shortest_path(maze, ends.start, ends.exit);
  Walker player{maze, ends, PathMove{}};
  std::size_t steps = 0;
  while (steps + 1 < route.size())
    for (const Direction direction : maze.passages(player.cell()))
      if (maze.follow(player.cell(), direction) == route[steps + 1]) {
        steps += player.move(direction);
        break;
      }
  return steps > 0 && steps + 1 == route.size() && player.at_exit();
}

TEST_CASE("a user's topology gets carving, placement, routes and movement") {
  for (Seed seed = 0; seed < 20; ++seed) {
    const auto maze = generate(Hypercube{}, seed);
    CHECK(support::is_perfect(maze));
    CHECK(walks_to_exit(maze));
  }
}

#ifndef _MSC_VER
TEST_CASE("3000x3000 is carved and solved on a 256 KB stack") {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  REQUIRE(pthread_attr_setstacksize(&attributes, std::size_t{256} * 1024) == 0);
  bool solved = false;
  const auto work = [](void* outcome) -> void* {
    *static_cast<bool*>(outcome) = walks_to_exit(generate(RectGrid{3000, 3000}, 1));
    return nullptr;
  };
  pthread_t thread;
  REQUIRE(pthread_create(&thread, &attributes, work, &solved) == 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  CHECK(solved);
}
#endif

} // namespace whole_journey_test
