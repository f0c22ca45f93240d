// mazegen makes, solves and converts mazes. docs/mazegen.md is its manual.
#include "documents.hpp"
#include "files.hpp"
#include "levels.hpp"
#include "progress.hpp"
#include "recipe_options.hpp"
#include "render.hpp"

#include <csignal>
#include <new>

#ifdef _WIN32
#include <windows.h>
#endif

namespace mazegen {
namespace {

using namespace mazelib;

enum ExitStatus : int { done = 0, no_route = 1, failed = 2 };

void fill_in_seed(std::string& text, const std::optional<Recipe>& recipe) {
  constexpr std::string_view mark = "{seed}";
  for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;) {
    if (!recipe) throw Error{"{seed} cannot be filled in: the file does not give a seed"};
    text.replace(at, mark.size(), std::to_string(recipe->seed));
  }
}

// Writes a maze, and then tells the `news`, so that a failure is all that is told. A pipe may end
// the program in mid-write, so there the news comes first.
void deliver(const Scene& scene, Output output, const std::string& input,
             std::vector<std::string> news = {}) {
  fill_in_seed(output.path, scene.file.recipe);
  fill_in_seed(output.picture.title, scene.file.recipe);
  const std::string image =
      output.format == Format::tiled ? companion(output.path, "_tiles.png") : "";
  for (const std::string& path : {output.path, image})
    if (same_file(input, path))
      throw Error{input_name(path) + " is the input, and would be lost: write to another file"};

  const Rendered files = output.format == Format::tiled
                             ? render_tiled(scene, output, file_name(image))
                             : Rendered{render(scene, output), {}};
  if (output.format == Format::tiled && image.empty())
    news.emplace_back("the tile set was not written: -o FILE puts it beside the map");
  const auto tell_news = [&] {
    for (const std::string& line : std::exchange(news, {})) tell(line);
  };
  if (output.path == "-" && is_pipe(1)) tell_news();
  write(output.path, files.bytes);
  if (!image.empty()) write(image, files.tile_set);
  tell_news();
}

std::string route_news(const Scene& scene) {
  const std::size_t steps = scene.route->size() - 1;
  return "route: " + std::to_string(steps) + (steps == 1 ? " step" : " steps");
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
    if (solve && !several) news.push_back(route_news(scene));
    if (index > 0 && output.path == "-" && output.format != Format::recipe) write("-", "\n");
    deliver(scene, output, mask != nullptr ? mask->text : "-", news);
    if (several && output.path != "-") progress.update(index + 1);
  }
  return done;
}

Cell read_place(const Given& given, const AnyGrid& grid) {
  const std::string must_be = grid.floor_count() > 1 ? "X,Y or X,Y,FLOOR" : "X,Y, such as 3,4";
  std::vector<std::int64_t> parts;
  for (const std::string_view part : split(given.text, ","))
    parts.push_back(given.number<std::int64_t>(detail::trimmed(part), must_be));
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
  const Output output = read_output(arguments, false);
  const Given* const from = arguments.take("from");
  const Given* const to = arguments.take("to");
  arguments.refuse_unused();
  Scene scene{load_maze(arguments.file), std::nullopt};
  MazeFile& file = scene.file;
  const AnyGrid& grid = file.maze.topology();
  refuse_unfit(output, grid);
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
          {found ? route_news(scene) : "mazegen: no route leads from the start to a goal"});
  return found ? done : no_route;
}

} // namespace
} // namespace mazegen

int main(int count, char** words) {
  using namespace mazegen;
#ifdef _WIN32
  SetConsoleOutputCP(CP_UTF8);
#else
  // A limit on file size is then a failed write, which cleans up after itself.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  try {
    std::optional<Arguments> arguments = read_command_line(count, words);
    if (!arguments) return done;
    return arguments->command == Command::make ? make(*arguments) : solve_or_convert(*arguments);
  } catch (const std::bad_alloc&) {
    tell("mazegen: there is not enough memory for a maze of this size");
  } catch (const std::exception& error) {
    tell(std::string{"mazegen: "} + error.what());
  }
  return failed;
}
