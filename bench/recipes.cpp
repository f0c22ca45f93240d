// The passes, and build() beside the templates.
#include "harness.hpp"

#include <mazelib/recipe/build.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <string>

namespace recipes_bench {

using namespace mazelib;

// Each includes a copy of the maze.
void add_passes(int side) {
  const std::string suffix = "/rect/" + std::to_string(side);
  const auto add = [&](const char* name, void (*pass)(Maze<RectGrid>&, Seed)) {
    bench::add_on_mazes(name + suffix, {"textbook_carve" + suffix}, RectGrid{side, side},
                        [pass](Maze<RectGrid> maze) {
                          pass(maze, bench::fresh_seed());
                          return maze;
                        });
  };
  add("pass_braid", [](auto& maze, Seed seed) { braid(maze, seed, 500); });
  add("pass_loops", [](auto& maze, Seed seed) { add_loops(maze, seed, 50); });
  add("pass_prune", [](auto& maze, Seed seed) { prune(maze, seed, 300); });
  add("pass_rooms", [](auto& maze, Seed seed) {
    add_rooms(maze, seed, {.count = static_cast<std::int32_t>(maze.masks().size() / 100)});
  });
}

void add_build(const std::string& name, const std::string& against, const Recipe& recipe) {
  bench::add_prepared("level_build/" + name, {against}, [recipe] {
    return [copy = recipe](Seed seed) mutable {
      copy.seed = seed;
      return build(copy)->ends;
    };
  });
}

template <class T>
void add_levels(GridShape shape) {
  for (const int side : {10, 100, 1000}) {
    const std::string name = std::string{name_of(shape)} + "/" + std::to_string(side);
    bench::add("level_templates/" + name, {},
               [side](Seed seed) { return place_endpoints(generate(T{side, side}, seed)); });
    add_build(name, "level_templates/" + name, {.shape = shape, .width = side, .height = side});
  }
}

// Each has about 10,000 cells.
void add_other_levels() {
  for (const char* text : {"pointy-hex.100x100.0", "triangle.100x100.0", "polar.6x55.0",
                           "rect.100x100.0.wrap-xy", "rect.100x100.0.weave-500",
                           "rect.100x100.0.weave-1000", "rect.50x50.0.floors-4", "rect.3x3333.0"})
    add_build(text, "level_templates/rect/100", *parse_recipe(std::string{"v1."} + text));
  Mask ring{100, 100};
  for (int y = 45; y < 55; ++y)
    for (int x = 45; x < 55; ++x) ring.set(x, y, false);
  add_build("masked", "level_templates/rect/100", {.width = 100, .height = 100, .mask = ring});
}

// Each beside the same recipe without the option.
void add_patterns(int side) {
  const std::string suffix = "/rect/" + std::to_string(side);
  const std::string head = "v1.rect." + std::to_string(side) + "x" + std::to_string(side) + ".0.";
  for (const char* option :
       {"mirror-x", "mirror-xy", "turn", "unicursal", "opposite-sides", "centre"})
    add_build(option + suffix, "level_build" + suffix, *parse_recipe(head + option));
  Recipe panes{.width = side, .height = side, .mask = Mask{side, side}};
  for (int y = 0; y < side; ++y)
    for (int x = 0; x < side; ++x) panes.mask->set(x, y, x * 10 / side != 5 && y * 10 / side != 5);
  add_build("parts" + suffix, "level_build" + suffix, panes);
  panes.bridges = true;
  add_build("bridges" + suffix, "level_build/parts" + suffix, panes);
}

const bench::Suite suite{[] {
  for (const int side : {10, 100, 1000}) add_passes(side);
  add_levels<RectGrid>(GridShape::rect);
  add_levels<HexGrid>(GridShape::hex);
  add_other_levels();
  for (const int side : {100, 1000}) add_patterns(side);
}};

} // namespace recipes_bench
