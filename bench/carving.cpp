// Depth-first carving: the headline, and every other topology at about 10,000 cells beside it.
#include "harness.hpp"

#include <mazelib/recipe/any_grid.hpp>

namespace carving_bench {
using namespace mazelib;

template <class T>
void add_headline(const std::string& shape) {
  for (const int side : {10, 100, 1000}) {
    const std::string suffix = "/" + shape + "/" + std::to_string(side);
    bench::add("dfs" + suffix, {"textbook_carve" + suffix},
               [side](Seed seed) { return generate(T{side, side}, seed); });
  }
}

template <class T>
void add_other(const std::string& name, const T& topology) {
  bench::add("dfs/" + name + "/100", {"dfs/rect/100"},
             [=](Seed seed) { return generate(topology, seed); });
}

const bench::Suite suite{[] {
  add_headline<RectGrid>("rect");
  add_headline<HexGrid>("hex");

  Mask disc{113, 113, false};
  for (int y = 0; y < 113; ++y)
    for (int x = 0; x < 113; ++x) disc.set(x, y, (x - 56) * (x - 56) + (y - 56) * (y - 56) < 3183);
  add_other("pointy", PointyHexGrid{100, 100});
  add_other("triangle", TriangleGrid{100, 100});
  add_other("polar", PolarGrid{6, 55});
  add_other("masked", Masked{RectGrid{113, 113}, disc});
  add_other("torus", Wrapped{RectGrid{100, 100}, Wrap::xy});
  add_other("floors", Floors{RectGrid{50, 50}, 4});
  add_other("any_hex_torus_floors",
            AnyGrid{GridShape::hex, 50, 50, {.wrap = Wrap::xy, .floors = 4}});
  add_other("any_polar", AnyGrid{GridShape::polar, 6, 55});
}};

} // namespace carving_bench
