// Times every whole-maze job on every topology, through AnyGrid as a game or mazegen would call it.
// Prints nanoseconds a cell and, in brackets, the most bytes a cell that the job held.
// usage: mazesurvey [SIZE [JOB]], as in `mazesurvey 100x100 build`
#include <mazelib/io.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <new>
#include <string>
#include <vector>

namespace {

using namespace mazelib;

std::size_t held = 0;
std::size_t peak = 0;

// What the jobs start from, made before the clock runs.
struct Input {
  MazeFile file;
  Level braided;
  std::string text;
};

struct Job {
  std::string name;
  // False where the job refuses the level, for its shape or its size.
  std::function<bool(const Recipe&, const Input&)> run;
};

template <class Value>
bool keep(const Value& value) {
  static const void* volatile sink = nullptr;
  sink = &value;
  sink = nullptr;
  if constexpr (requires { value.error(); }) return static_cast<bool>(value);
  return sink == nullptr;
}

// A job on a finished maze with its ends, and one that builds a changed recipe.
#define JOB(name, ...)                                                                             \
  Job {                                                                                            \
    name, [](const Recipe&, const Input& input) {                                                  \
      const MazeFile& file = input.file;                                                           \
      [[maybe_unused]] const auto& maze = file.maze;                                               \
      [[maybe_unused]] const Endpoints ends{file.start, file.goals[0]};                            \
      return keep(__VA_ARGS__);                                                                    \
    }                                                                                              \
  }

Job building(const std::string& name, const std::function<void(Recipe&)>& change) {
  return {"build " + name, [change](Recipe recipe, const Input&) {
            change(recipe);
            return keep(build(recipe));
          }};
}

std::vector<Job> jobs() {
  std::vector<Job> all;
  for (const std::string_view name : names_of<AlgorithmKind>())
    all.push_back(building(std::string{name}, [kind = *parse_name<AlgorithmKind>(name)](
                                                  Recipe& recipe) { recipe.algorithm = kind; }));
  all.insert(
      all.end(),
      {
          building("braid", [](Recipe& recipe) { recipe.braid = 500; }),
          building("loops", [](Recipe& recipe) { recipe.loops = 100; }),
          building("prune", [](Recipe& recipe) { recipe.prune = 300; }),
          building("rooms",
                   [](Recipe& recipe) {
                     recipe.rooms.count =
                         static_cast<std::int32_t>(1 + recipe.width * recipe.height / 200);
                   }),
          building("on_border", [](Recipe& recipe) { recipe.endpoints.on_border = true; }),
          building("opposite-sides",
                   [](Recipe& recipe) { recipe.endpoints.placement = Placement::opposite_sides; }),
          building("turn", [](Recipe& recipe) { recipe.symmetry = Symmetry::turn; }),
          building("mirror-xy", [](Recipe& recipe) { recipe.symmetry = Symmetry::mirror_xy; }),
          building("weave", [](Recipe& recipe) { recipe.weave = 500; }),
          building("unicursal", [](Recipe& recipe) { recipe.unicursal = true; }),
          JOB("place_endpoints", place_endpoints(maze)),
          JOB("place_endpoints, loops", place_endpoints(input.braided.maze)),
          JOB("shortest_path", shortest_path(maze, ends.start, ends.exit)),
          JOB("cheapest_path", cheapest_path(maze, ends.start, ends.exit)),
          JOB("distances", distances(maze, ends.start)),
          JOB("FlowField", FlowField{maze, ends.exit}),
          JOB("RouteIndex", RouteIndex{maze}),
          JOB("components", components(maze)),
          JOB("chokepoints", chokepoints(maze)),
          JOB("statistics", statistics(maze, ends)),
          JOB("statistics, loops", statistics(input.braided.maze, input.braided.ends)),
          JOB("spawn_points", spawn_points(maze, ends, 2, 1, {.off_route = true})),
          JOB("Tremaux", run_bot(maze, Tremaux{maze, ends})),
          JOB("Session", Session{maze, ends, {.dark = true}}),
          JOB("tile_map", tile_map(maze)),
          JOB("colliders", colliders(maze)),
          JOB("build_mesh", build_mesh(maze)),
          JOB("write_text", write_text(maze)),
          JOB("write_svg", write_svg(maze)),
          JOB("render_picture", render_picture(maze, {.cell_size = 4})),
          JOB("write_tiled", write_tiled(maze)),
          JOB("write_obj", write_obj(maze)),
          JOB("read_maze, text", read_maze(input.text)),
          JOB("to_edges", to_edges(maze)),
          JOB("write_json, read_maze", read_maze(*write_json(file))),
      });
  return all;
}
#undef JOB

// Recipes of about `size` cells. Wraps need even sides.
std::vector<std::pair<std::string, Recipe>> topologies(Coord size) {
  const Recipe square{.width = size.x, .height = size.y};
  std::vector<std::pair<std::string, Recipe>> all;
  const auto add = [&](const std::string& name, const auto& change) {
    change(all.emplace_back(name, square).second);
  };
  for (const std::string_view name : names_of<GridShape>())
    add(std::string{name}, [&](Recipe& recipe) {
      recipe.shape = *parse_name<GridShape>(name);
      if (recipe.shape != GridShape::polar) return;
      recipe.width = size.x == size.y ? 6 : size.y;
      recipe.height = size.x == size.y ? size.y * 55 / 100 : size.x;
    });
  add("masked", [&](Recipe& recipe) {
    recipe.mask = Mask{size.x, size.y};
    for (std::int64_t y = 1; y < size.y; y += 3)
      for (std::int64_t x = 1; x < size.x; x += 3) recipe.mask->set(x, y, false);
  });
  add("torus", [](Recipe& recipe) { recipe.wrap = Wrap::xy; });
  add("floors", [](Recipe& recipe) { recipe.height /= recipe.floors = 5; });
  return all;
}

// The mean over the levels, each used once, in the best of up to three rounds.
void print_cost(const Job& job, Recipe recipe, const std::vector<Input>& levels) {
  const double cells = cell_count(levels[0].file.maze.topology());
  double best = 1e300;
  peak = held;
  for (int round = 0; round < 3 && (round == 0 || best < 1e8); ++round) {
    const std::clock_t began = std::clock();
    for (const Input& level : levels) {
      ++recipe.seed;
      if (!job.run(recipe, level)) return static_cast<void>(std::printf(" - |"));
    }
    best = std::min(best, 1e9 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  }
  std::printf(" %.0f (%.0f) |", best / cells / static_cast<double>(levels.size()),
              static_cast<double>(peak - held) / cells);
}

void print_table(Coord size, const std::string& only) {
  const auto recipes = topologies(size);
  std::vector<std::vector<Input>> levels;
  std::string rule = "|---|";
  std::printf("\n| %dx%d |", static_cast<int>(size.x), static_cast<int>(size.y));
  for (auto [name, recipe] : recipes) {
    levels.emplace_back();
    for (recipe.seed = 7'000'000; std::ssize(levels.back()) * size.x * size.y < 50'000;
         ++recipe.seed) {
      Level level = *build(recipe);
      Maze braided = level.maze;
      braid(braided, recipe.seed, 500);
      const Endpoints braided_ends = place_endpoints(braided);
      const Result<std::string> text = write_text(level.maze);
      levels.back().push_back({{std::move(level.maze), level.ends.start, {level.ends.exit}},
                               {std::move(braided), braided_ends},
                               text ? *text : ""});
    }
    std::printf(" %s |", name.c_str());
    rule += "--:|";
  }
  std::printf("\n%s\n", rule.c_str());
  for (const Job& job : jobs()) {
    // A random walk needs the square of a thin maze's length to cover it.
    if (job.name.find(only) == std::string::npos ||
        (job.name == "build aldous-broder" && size.y > 100))
      continue;
    std::printf("| %s |", job.name.c_str());
    for (std::size_t column = 0; column < recipes.size(); ++column)
      print_cost(job, recipes[column].second, levels[column]);
    std::printf("\n");
    std::fflush(stdout);
  }
}

template <class T>
void print_carving_memory(const char* shape) {
  const std::size_t before = peak = held;
  const auto maze = generate(T{10'000, 10'000}, 1);
  std::printf("\ngenerate, %s 10000x10000: %.2f bytes a cell kept, %.2f at peak\n", shape,
              static_cast<double>(held - before) / 1e8, static_cast<double>(peak - before) / 1e8);
}

} // namespace

// Each block starts with its size, so that the bytes held can be followed.
void* operator new(std::size_t size) {
  auto* const block = static_cast<std::max_align_t*>(std::malloc(size + sizeof(std::max_align_t)));
  if (block == nullptr) throw std::bad_alloc{};
  peak = std::max(peak, held += *new (block) std::size_t{size});
  return block + 1;
}
MAZELIB_NOINLINE void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  void* const block = static_cast<std::max_align_t*>(memory) - 1;
  held -= *static_cast<std::size_t*>(block);
  std::free(block);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

int main(int count, char** arguments) {
  for (const Coord size : {Coord{10, 10}, {100, 100}, {1000, 1000}, {3, 5000}})
    if (count < 2 || arguments[1] == std::to_string(size.x) + "x" + std::to_string(size.y))
      print_table(size, count > 2 ? arguments[2] : "");
  if (count < 2 || arguments[1] == std::string{"10000x10000"}) {
    print_carving_memory<RectGrid>("rect");
    print_carving_memory<HexGrid>("hex");
  }
}
