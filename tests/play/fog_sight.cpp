#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/geometry/field_of_view.hpp>
#include <mazelib/play/fog.hpp>
#include <mazelib/topology/rect_grid.hpp>

namespace fog_sight_test {
using namespace support;

TEST_CASE("Fog can look with a field of view, and remembers what has left it") {
  const auto room = random_walls(RectGrid{5, 5}, 0, 1000);
  Fog fog{room.topology()};
  FieldOfView view{1.5};
  fog.look(room, 0, 0, view);
  CHECK(std::vector<Cell>(fog.view().begin(), fog.view().end()) == std::vector<Cell>{0, 1, 5, 6});
  fog.look(room, 12, 0, view);
  CHECK((fog.in_view(6) && !fog.in_view(0) && fog.is_revealed(0) && !fog.is_revealed(2)));
}

} // namespace fog_sight_test
