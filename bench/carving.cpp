// Depth-first carving, the headline.
#include "harness.hpp"

#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

namespace carving_bench {
using namespace mazelib;

template <class T>
void add_carving(const std::string& shape, const std::string& yardstick) {
  for (const int side : {10, 100, 1000}) {
    const std::string size = "/" + std::to_string(side);
    bench::add("dfs/" + (shape + size), {"textbook_carve/" + (yardstick + size)},
               [side](Seed seed) { return generate(T{side, side}, seed); });
  }
}

const bench::Suite suite{[] {
  add_carving<RectGrid>("rect", "rect");
  add_carving<HexGrid>("hex", "hex");
  add_carving<PointyHexGrid>("pointy", "hex");
}};

} // namespace carving_bench
