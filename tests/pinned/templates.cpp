// What a seed gives through the templates. These values must never change.
#include "support/catch.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/shortest_path.hpp>

#include <array>

namespace pinned_templates_test {
using namespace mazelib;

// The route is taken after adding loops, so that it also pins the choice among equal routes.
template <class T>
bool pins(const T& grid, std::uint64_t passages, Endpoints ends, Seed route) {
  auto maze = generate(grid, 42);
  if (fingerprint(maze) != passages || place_endpoints(maze) != ends) return false;
  for (Cell cell = 0; cell < grid.index_count(); cell += 3)
    if (grid.neighbour(cell, Direction{1}) != no_cell) maze.open(cell, Direction{1});
  Seed hash = 0;
  for (const Cell cell : shortest_path(maze, ends.start, ends.exit)) hash = derive_seed(hash, cell);
  return hash == route;
}

TEST_CASE("pinned: depth-first mazes, their ends and routes") {
  CHECK(pins(RectGrid{100, 100}, 0x2B576E08C83CCD27, {3185, 6211}, 0x4642466C011B6E6F));
  CHECK(pins(HexGrid{100, 100}, 0x34BBCDD549C4BD35, {3106, 9299}, 0x1AAE017A811578FF));
  CHECK(pins(PointyHexGrid{31, 17}, 0xCBB51EE27EBDB8DC, {207, 434}, 0xD1C9667CB0DC8D56));
  CHECK(pins(RectGrid{1100, 1000}, 0x111A1834316B2266, {133470, 938942}, 0x0A5EF66B48C6C667));
}

TEST_CASE("pinned: seeds and shuffles") {
  std::array order{0, 1, 2, 3, 4, 5};
  Random{7}.shuffle(order);
  CHECK(seed_from_word("labyrinth") == 0x18763C041FAA8101);
  CHECK(seed_from_word("\xC3\xA9") == 0xFB7127A458F64BD4);
  CHECK(derive_seed(42, "level") == 0x8130E9BB70BAD4BC);
  CHECK(order == std::array{5, 4, 1, 3, 0, 2});
}

} // namespace pinned_templates_test
