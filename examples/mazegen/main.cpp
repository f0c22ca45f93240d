// mazegen makes, solves and converts mazes. docs/mazegen.md is its manual.
#include "delivery.hpp"
#include "documents.hpp"
#include "files.hpp"
#include "levels.hpp"
#include "progress.hpp"
#include "recipe_options.hpp"

#include "common/system.hpp"

#include <csignal>
#include <new>

namespace mazegen {
namespace {

using namespace mazelib;

enum ExitStatus : int { done = 0, no_route = 1, failed = 2 };

std::string route_news(const Scene& scene, const Output& output) {
  const std::size_t steps = scene.route->size() - 1;
  return "route: " + std::to_string(steps) + (steps == 1 ? " step" : " steps") +
         (shows_places(output.format) ? "" : "\nthe route was not written: this format has none");
}

ExitStatus make(Arguments& arguments) {
  const bool several = arguments.has("seeds") && !wants_search(arguments);
  const Output output = read_output(arguments, several);
  Order order = read_order(arguments, output);
  const bool solve = arguments.take("solve") != nullptr;
  arguments.refuse_unused();

  std::vector<std::string> news;
  if (order.search) {
    const Finding found = find_seed(order.recipe, order.seeds, *order.search);
    order.seeds = {found.seed, 1};
    news = {"seed: " + std::to_string(found.seed),
            std::string{name_of(order.search->target.measure)} + ": " +
                std::to_string(found.value)};
  } else if (order.seed_picked) {
    news = {"seed: " + std::to_string(order.seeds.first)};
  }
  const Given* const mask = arguments.take("mask");
  Progress progress{"mazes written", order.seeds.count};
  for (std::uint64_t index = 0; index < order.seeds.count; ++index) {
    order.recipe.seed = order.seeds.first + index;
    Scene scene{make_maze(order.recipe), std::nullopt};
    if (solve) scene.route = route_of(scene.file);
    if (solve && !several) news.push_back(route_news(scene, output));
    if (index > 0 && output.path == "-" && output.format != Format::recipe) write("-", "\n");
    deliver(scene, with_seed(output, order.recipe),
            mask != nullptr ? std::optional{mask->text} : std::nullopt, news);
    if (several && output.path != "-") progress.update(index + 1);
  }
  return done;
}

Cell read_place(const Given& given, const AnyGrid& grid) {
  const std::string must_be = grid.floor_count() > 1 ? "X,Y or X,Y,FLOOR" : "X,Y, such as 3,4";
  std::vector<std::int64_t> parts;
  for (const std::string_view part : split(given.text, ","))
    parts.push_back(given.number<std::int64_t>(common::plain(part), must_be));
  if (parts.size() != 2 && parts.size() != 3) given.refuse(must_be);
  parts.resize(3);
  if (parts[0] < 0 || parts[0] >= grid.width() || parts[1] < 0 || parts[1] >= grid.height())
    given.refuse("inside the maze, from 0,0 to " + std::to_string(grid.width() - 1) + "," +
                 std::to_string(grid.height() - 1));
  if (parts[2] < 0 || parts[2] >= grid.floor_count())
    given.refuse("on a floor from 0 to " + std::to_string(grid.floor_count() - 1));
  const Cell cell = grid.cell(parts[0], parts[1]);
  if (cell == no_cell) given.refuse("a cell: that place is a wall or a hole");
  return on_floor(grid, cell, static_cast<Cell>(parts[2]));
}

ExitStatus solve_or_convert(Arguments& arguments) {
  Output output = read_output(arguments, false);
  const bool uses_ends =
      arguments.command == Command::solve || shows_places(output.format) || output.gaps;
  const Given* const from = uses_ends ? arguments.take("from") : nullptr;
  const Given* const to = uses_ends ? arguments.take("to") : nullptr;
  arguments.refuse_unused();
  Scene scene{load_maze(arguments.file), std::nullopt};
  MazeFile& file = scene.file;
  const AnyGrid& grid = file.maze.topology();
  refuse_unfit(output, grid);
  output = with_seed(output, file.recipe);
  if (from != nullptr || to != nullptr) file.recipe.reset(); // it would place other ends
  if (from != nullptr) file.start = read_place(*from, grid);
  if (to != nullptr) file.goals = {read_place(*to, grid)};
  if (arguments.command == Command::convert) {
    deliver(scene, output, arguments.file);
    return done;
  }

  if (file.start == no_cell || file.goals.empty())
    throw Error{input_name(arguments.file) +
                (file.start != no_cell ? " marks no goal: give --to X,Y"
                 : file.goals.empty()  ? " marks no start and no goal: give --from X,Y and --to X,Y"
                                       : " marks no start: give --from X,Y")};
  scene.route = route_of(file);
  const bool found = !scene.route->empty();
  deliver(scene, output, arguments.file,
          {found ? route_news(scene, output) : "mazegen: no route leads from the start to a goal"});
  return found ? done : no_route;
}

} // namespace
} // namespace mazegen

int main(int count, char** words) {
  using namespace mazegen;
  common::show_utf8();
#ifndef _WIN32
  // A limit on file size is then a failed write, which cleans up after itself.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  try {
    std::optional<Arguments> arguments = read_command_line(common::command_words(count, words));
    if (!arguments) return done;
    return arguments->command == Command::make ? make(*arguments) : solve_or_convert(*arguments);
  } catch (const std::bad_alloc&) {
    tell("mazegen: there is not enough memory for a maze of this size");
  } catch (const std::exception& error) {
    tell(std::string{"mazegen: "} + error.what());
  }
  return failed;
}
