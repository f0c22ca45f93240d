#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/play/fog.hpp>
#include <mazelib/topology/hex_grid.hpp>

namespace fog_test {

using namespace mazelib;

TEST_CASE("a look sees the cells that are as near by passages as on a straight line") {
  const HexGrid grid{9, 8};
  const auto maze = support::random_walls(grid, 5, 700);
  Fog fog{grid};
  std::vector<bool> seen(72);
  int faults = 0;
  for (Cell from = 0; from < 72; from += 5) {
    fog.look(maze, from);
    const auto steps = support::oracle_distances(maze, from);
    std::size_t in_view = 0;
    for (Cell cell = 0; cell < 72; ++cell) {
      // Along an axis the shortest way is unique, so it is open if no detour is needed.
      const Axial a = HexGrid::to_axial(grid.coord(from));
      const Axial b = HexGrid::to_axial(grid.coord(cell));
      const bool visible = (a.q == b.q || a.r == b.r || a.q + a.r == b.q + b.r) &&
                           steps[cell] == static_cast<int>(grid.min_steps(from, cell));
      seen[cell] = seen[cell] || visible;
      in_view += visible;
      faults += fog.in_view(cell) != visible || fog.is_revealed(cell) != seen[cell];
    }
    faults += fog.view().size() != in_view;
  }
  CHECK(faults == 0);
  CHECK(fog.revealed_count() == std::count(seen.begin(), seen.end(), true));
}

TEST_CASE("a cell fades in once, from when it was first seen") {
  Fog fog{HexGrid{3, 3}};
  const Cell cells[] = {4, 5, 4};
  fog.look(cells, 1000);
  fog.look(cells, 1100);
  fog.reveal(8, 1100);
  CHECK(fog.view().size() == 2);
  CHECK(fog.opacity(4, 1000) == 0);
  CHECK(fog.opacity(4, 1150) == 0.5);
  CHECK(fog.opacity(4, 9000) == 1);
  CHECK(fog.opacity(4, 1000, 0) == 1);
  CHECK(fog.opacity(3, 9000) == 0);
  CHECK((fog.is_revealed(8) && !fog.in_view(8)));
}

} // namespace fog_test
