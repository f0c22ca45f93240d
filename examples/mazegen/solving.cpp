#include "solving.hpp"

#include "delivery.hpp"
#include "documents.hpp"
#include "files.hpp"
#include "routes.hpp"

#include <mazelib/io/file_terrain.hpp>

namespace mazegen {
namespace {

using namespace mazelib;

Place read_place(const Given& given) {
  const std::string must_be = "X,Y or X,Y,FLOOR, such as 3,4";
  std::vector<std::int32_t> parts;
  for (const std::string_view part : split(given.text, ","))
    parts.push_back(given.number<std::int32_t>(common::plain(part), must_be));
  if (parts.size() != 2 && parts.size() != 3) given.refuse(must_be);
  parts.resize(3);
  return {{parts[0], parts[1]}, static_cast<Cell>(parts[2])};
}

Place read_place(const Given& given, const AnyGrid& grid) {
  const Place place = read_place(given);
  if (place.floor >= grid.floor_count())
    given.refuse("on a floor from 0 to " + std::to_string(grid.floor_count() - 1));
  return place;
}

// A line for what the reader took, if anything is left without the ends that were given.
std::vector<std::string> assumptions(const MazeFile& file, bool has_start, bool has_goal) {
  std::string line;
  for (std::size_t first = 0, end = 0; first < file.assumed.size(); first = end + 2) {
    end = std::min(file.assumed.find(", ", first), file.assumed.size());
    const std::string phrase = file.assumed.substr(first, end - first);
    if (!(has_start && phrase.ends_with(" start")) && !(has_goal && phrase.ends_with(" goal")))
      line += (line.empty() ? "took " : ", ") + phrase;
  }
  if (line.empty()) return {};
  return {line};
}

// Leaves only cells among the file's ends. The other goals go to `travel`.
void place_ends(const Given* from, const Given* to, MazeFile& file, Travel& travel) {
  const AnyGrid& grid = file.maze.topology();
  if (from != nullptr || to != nullptr) file.recipe.reset(); // it would place other ends
  if (from != nullptr) file.start = read_cell(*from, grid);
  if (to == nullptr) {
    std::erase_if(file.goals, [&](Cell goal) {
      if (!is_cell(grid, goal)) travel.blocked_goals.push_back({grid.coord(goal)});
      return !is_cell(grid, goal);
    });
  } else if (const Place goal = read_place(*to, grid);
             travel.nearest && grid.cell(goal.at) == no_cell) {
    travel.blocked_goals = {goal};
    file.goals.clear();
  } else {
    file.goals = {read_cell(*to, grid)};
  }
}

void require_ends(const std::string& path, const MazeFile& file, const Travel& travel) {
  const bool has_start = is_cell(file.maze.topology(), file.start);
  const bool has_goal = !file.goals.empty() || !travel.blocked_goals.empty();
  if (has_start && has_goal) return;
  throw Error{input_name(path) +
              (has_start               ? " marks no goal: give --to X,Y"
               : file.start != no_cell ? " has its start on a wall: give --from X,Y"
               : has_goal              ? " marks no start: give --from X,Y"
                          : " marks no start and no goal: give --from X,Y and --to X,Y")};
}

void set_moves(const Given* given, MazeFile& file) {
  if (given == nullptr) return;
  file.moves = static_cast<Moves>(given->choice({"4", "8"}));
  if (file.moves == Moves::eight || file.maze.topology().shape() != GridShape::rect)
    given->value_of(terrain_of(file));
}

Travel read_travel(Arguments& arguments) {
  if (arguments.command != Command::solve) return {};
  const Given* const size = arguments.take("unit-size");
  return {size != nullptr ? size->number(1, 1 << 14) : 1, arguments.take("nearest") != nullptr};
}

Reading read_reading(Arguments& arguments) {
  const auto text_of = [&](std::string_view name) {
    const Given* const given = arguments.take(name);
    if (given != nullptr && given->text.empty()) given->refuse("at least one character");
    return given != nullptr ? given->text : "";
  };
  return {{text_of("wall"), text_of("floor"), text_of("start"), text_of("goal")}, text_of("layer")};
}

Scene load(const std::string& path, const Reading& reading, const std::string& output) {
  const std::string bytes = read(path);
  if (path == "-") refuse_overwriting_copy(bytes, output);
  return load_maze(path, bytes, reading);
}

void solve_scenario(Arguments& arguments, const std::string& path) {
  const Travel travel = read_travel(arguments);
  const Given* const moves = arguments.take("moves");
  const std::string output = read_output_path(arguments);
  const Reading reading = read_reading(arguments);
  arguments.refuse_unused();
  if (path == "-" && arguments.file == "-")
    throw Error{"the map and the scenario cannot both be standard input"};
  for (const std::string& input : {arguments.file, path}) refuse_overwriting(input, output);
  MazeFile map = load(arguments.file, reading, output).file;
  set_moves(moves, map);
  write(output, run_scenario(map, path, travel));
  for (const std::string& line : assumptions(map, true, true)) tell(line);
}

// A picture is shown as it is, and what is no maze of passages as its tiles, which the options for
// thin walls have no hold on.
void choose_view(const Arguments& arguments, const Output& output, bool news_only, Scene& scene,
                 Travel& travel) {
  const bool solve = arguments.command == Command::solve;
  const bool shows_picture = scene.original && draws_tiles(output.format);
  if (!solve || (output.format != Format::png && !news_only) || arguments.has("cell-size") ||
      arguments.has("title"))
    scene.original.reset();
  travel.on_tiles = shows_picture && (!scene.original || travel.nearest);
  if (!draws_tiles(output.format) || !(shows_picture || (solve && needs_tiles(scene.file, travel))))
    return refuse_unfit(output, scene.file.maze.topology());
  for (const char* name : {"gaps", "heat-map", "wall-width", "wall-tiles", "corridor-tiles"})
    if (arguments.has(name))
      throw Error{"--" + std::string{name} + " is not for a picture, eight moves or a large unit"};
  if (!solve) scene.walk = {*terrain_of(scene.file), {}};
}

} // namespace

Cell read_cell(const Given& given, const AnyGrid& grid) {
  const auto [at, floor] = read_place(given, grid);
  if (at.x < 0 || at.x >= grid.width() || at.y < 0 || at.y >= grid.height())
    given.refuse("inside the maze, from 0,0 to " + std::to_string(grid.width() - 1) + "," +
                 std::to_string(grid.height() - 1));
  if (grid.cell(at) == no_cell) given.refuse("a cell: that place is a wall or a hole");
  return on_floor(grid, grid.cell(at), floor);
}

bool solve_or_convert(Arguments& arguments) {
  const bool solve = arguments.command == Command::solve;
  if (const Given* scenario = solve ? arguments.take("scenario") : nullptr) {
    solve_scenario(arguments, scenario->text);
    return true;
  }
  Output output = read_output(arguments, false);
  const bool uses_ends = solve || shows_places(output.format) || output.gaps;
  const bool uses_moves = solve || output.format == Format::json || output.format == Format::stats;
  const Given* const from = uses_ends ? arguments.take("from") : nullptr;
  const Given* const to = uses_ends ? arguments.take("to") : nullptr;
  const Given* const moves = uses_moves ? arguments.take("moves") : nullptr;
  Travel travel = read_travel(arguments);
  Reading reading = read_reading(arguments);
  if (from != nullptr) reading.from = read_place(*from).at;
  if (to != nullptr) reading.to = read_place(*to).at;
  arguments.refuse_unused();

  Scene scene = load(arguments.file, reading, output.path);
  MazeFile& file = scene.file;
  // A character for each pixel would flood the terminal.
  const bool news_only = solve && scene.original && !scene.original->has_blocks &&
                         !arguments.has("output") && !arguments.has("format");
  set_moves(moves, file);
  choose_view(arguments, output, news_only, scene, travel);
  output = with_seed(output, file.recipe);
  std::vector<std::string> news = assumptions(file, from != nullptr, to != nullptr);
  try {
    place_ends(from, to, file, travel);
    if (solve) require_ends(arguments.file, file, travel);
  } catch (const Error& error) { // its cause may be what was taken for walls or tiles
    throw Error{error.cause() + (news.empty() ? "" : " (" + news[0] + ")")};
  }
  if (solve) {
    find_route(scene, travel);
    news.push_back(route_news(scene, travel));
  }
  if (news_only) {
    for (const std::string& line : news) tell(line);
    if (!scene.route->empty()) tell("-o answer.png draws it on the picture");
  } else {
    if (scene.original) trace_route(*scene.original, *scene.route, output.picture.palette.route);
    deliver(scene, output, arguments.file, news);
  }
  return !solve || !scene.route->empty();
}

} // namespace mazegen
