// Times each search on the templates and through AnyGrid, on the same mazes. Prints the template's
// nanoseconds a cell, and AnyGrid's time as a multiple of that.
// usage: mazeratios [SIDE [JOB]], as in `mazeratios 100 PathSearch`
#include <mazelib/recipe.hpp>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace {

using namespace mazelib;

template <class T>
struct Sample {
  Maze<T> maze;
  Endpoints ends;
};

template <class T>
struct Job {
  const char* name;
  bool has_loops;
  std::size_t (*run)(const Maze<T>&, Endpoints); // gives something that needs all the work
};

constexpr auto mud = [](Passage /*passage*/, Cell cell) -> Cost { return 1 + cell % 4; };

template <class T, class Ask>
std::size_t sum_over_cells(const Maze<T>& maze, Ask ask) {
  std::size_t sum = 0;
  for (Cell cell = 0; cell < maze.topology().index_count(); ++cell)
    sum += static_cast<std::size_t>(static_cast<std::int64_t>(ask(maze.topology(), cell)));
  return sum;
}

#define JOB(name, has_loops, ...)                                                                  \
  {name, has_loops, [](const Maze<T>& maze, [[maybe_unused]] Endpoints ends) -> std::size_t {      \
     return __VA_ARGS__;                                                                           \
   }}
#define ASK(name, ...)                                                                             \
  JOB(name, false, sum_over_cells(maze, [](const T& grid, Cell cell) { return __VA_ARGS__; }))

template <class T>
std::vector<Job<T>> jobs() {
  static PathSearch search;
  return {
      JOB("shortest_path", false, shortest_path(maze, ends).size()),
      JOB("PathSearch", true, search.find(maze, ends.start, ends.exit).size()),
      JOB("PathSearch, costs", true, search.find(maze, ends.start, ends.exit, mud).size()),
      JOB("distances", false, distances(maze, ends.start)[ends.exit]),
      JOB("FlowField", true, FlowField{maze, ends.exit}.distance(ends.start)),
      JOB("place_endpoints", false, place_endpoints(maze).exit),
      JOB("components", false, components(maze).count()),
      JOB("chokepoints", true, chokepoints(maze).cells.size()),
      JOB("statistics", false, static_cast<std::size_t>(statistics(maze, ends).difficulty)),
      JOB("spawn_points", false, spawn_points(maze, ends, 2, 1, {.off_route = true})->size()),
      JOB("RouteIndex", false, RouteIndex{maze}.distance(ends.start, ends.exit)),
      JOB("Tremaux", false, run_bot(maze, Tremaux{maze, ends}).size()),
      ASK("neighbour", neighbour(grid, cell, to_direction(cell % 4))),
      ASK("sides, corner", grid.corner(grid.sides(cell)[1].to).x),
      ASK("centre, cell_at", grid.cell_at(grid.centre(cell))),
  };
}
#undef ASK
#undef JOB

template <class T>
double nanoseconds(const Job<T>& job, const std::vector<Sample<T>>& samples, std::size_t& sum) {
  const std::clock_t began = std::clock();
  for (const auto& [maze, ends] : samples) sum += job.run(maze, ends);
  return 1e9 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

// A column of the table: for each job that is chosen, the text of its entry.
using Column = std::vector<std::string>;

// `shape_of(grid)` is the template that behaves as the recipe's `grid` does.
template <class ShapeOf>
Column measure(Recipe recipe, const std::string& only, ShapeOf shape_of) {
  using T = std::invoke_result_t<ShapeOf, AnyGrid>;
  std::vector<Sample<AnyGrid>> any[2];
  std::vector<Sample<T>> typed[2];
  double cells = 0;
  for (recipe.seed = 1; cells < 60'000; ++recipe.seed) {
    for (const int loops : {0, 1}) {
      recipe.braid = 500 * loops;
      const auto [maze, ends] = *build(recipe);
      any[loops].push_back({maze, ends});
      typed[loops].push_back({{shape_of(maze.topology()), maze}, ends});
    }
    cells += any[0].back().maze.topology().index_count();
  }
  Column column;
  const auto any_jobs = jobs<AnyGrid>();
  for (std::size_t index = 0; const Job<T>& job : jobs<T>()) {
    const Job<AnyGrid>& any_job = any_jobs[index++];
    if (std::string{job.name}.find(only) == std::string::npos) continue;
    double best = 1e300, any_best = 1e300;
    std::size_t sum = 0, any_sum = 0;
    for (int round = 0; round < (cells < 500'000 ? 15 : 3); ++round) {
      best = std::min(best, nanoseconds(job, typed[job.has_loops], sum));
      any_best = std::min(any_best, nanoseconds(any_job, any[job.has_loops], any_sum));
    }
    char text[32];
    std::snprintf(text, sizeof text, "%.1f x%.2f", best / cells, any_best / best);
    column.emplace_back(sum == any_sum ? text : "they differ");
  }
  return column;
}

template <class T>
T bare(const AnyGrid& grid) {
  return {grid.size().x, grid.size().y};
}

Woven<RectGrid> woven(const AnyGrid& grid) {
  std::vector<Passage> bridges;
  for_each_cell(grid, [&](Cell cell) {
    if (!is_crossing(grid, cell)) return;
    const bool across = neighbour(grid, cell, RectGrid::east) != no_cell;
    bridges.push_back({cell, across ? RectGrid::east : RectGrid::north});
  });
  return {bare<RectGrid>(grid), bridges};
}

void print_table(int side, const std::string& only) {
  Mask mask{side, side};
  for (int y = 1; y < side; y += 3)
    for (int x = 1; x < side; x += 3) mask.set(x, y, false);
  const auto plain = [&](GridShape shape) {
    return Recipe{.shape = shape, .width = side, .height = side};
  };
  const std::pair<const char*, Column> columns[] = {
      {"rect", measure(plain(GridShape::rect), only, bare<RectGrid>)},
      {"hex", measure(plain(GridShape::hex), only, bare<HexGrid>)},
      {"pointy-hex", measure(plain(GridShape::pointy_hex), only, bare<PointyHexGrid>)},
      {"triangle", measure(plain(GridShape::triangle), only, bare<TriangleGrid>)},
      {"polar", measure({.shape = GridShape::polar, .width = 6, .height = side * 55 / 100}, only,
                        bare<PolarGrid>)},
      {"masked", measure({.width = side, .height = side, .mask = mask}, only,
                         [&](const AnyGrid& grid) { return Masked{bare<RectGrid>(grid), mask}; })},
      {"torus",
       measure({.width = side, .height = side, .wrap = Wrap::xy}, only,
               [](const AnyGrid& grid) { return Wrapped{bare<RectGrid>(grid), Wrap::xy}; })},
      {"floors", measure({.width = side, .height = side / 2, .floors = 2}, only,
                         [](const AnyGrid& grid) { return Floors{bare<RectGrid>(grid), 2}; })},
      {"weave", measure({.width = side, .height = side, .weave = 500}, only, woven)},
  };
  std::printf("\n%-18s", (std::to_string(side) + "x" + std::to_string(side)).c_str());
  for (const auto& [name, column] : columns) std::printf("%12s", name);
  for (std::size_t row = 0; const Job<AnyGrid>& job : jobs<AnyGrid>()) {
    if (std::string{job.name}.find(only) == std::string::npos) continue;
    std::printf("\n%-18s", job.name);
    for (const auto& [name, column] : columns) std::printf("%12s", column[row].c_str());
    ++row;
  }
  std::printf("\n");
}

} // namespace

int main(int count, char** arguments) {
  for (const int side : {10, 100, 1000})
    if (count < 2 || arguments[1] == std::to_string(side))
      print_table(side, count > 2 ? arguments[2] : "");
}
