#include "options.hpp"

#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/recipe_string.hpp>
#include <mazelib/recipe/typed_values.hpp>

#include <CLI/CLI.hpp>

game::Options game::read_options(int argc, char** argv, mazelib::Seed spare_seed) {
  using namespace mazelib;
  Options options;
  std::string campaign, recipe, seed = std::to_string(spare_seed), shape = "rect", size = "15x10";
  std::vector<std::string> extras;
  CLI::App app{"A maze game for the terminal. Its keys are shown on screen.", "mazegame"};
  auto* const from_file =
      app.add_option("--campaign", campaign, "Play this campaign in place of the built-in ones")
          ->type_name("FILE");
  CLI::Option* const maze[] = {
      app.add_option("--seed", seed, "Go straight into this maze")->type_name("NUMBER|WORD"),
      app.add_option("--shape", shape, "Its cells: square (default), hex, triangle or polar"),
      app.add_option("--size", size, "Its size in cells (default 15x10)")->type_name("WxH"),
      app.add_option("--recipe", recipe, "All of those in one word, such as v1.hex.20x12.42"),
      app.add_flag("--dark", options.dark, "Play it in the dark"),
      app.add_option("--with", extras, "Its extras, as free play names them, or all")
          ->delimiter(',')
          ->type_name("NAME,...")};

  app.add_flag("--demo", options.demo, "Let the game play its campaigns");
  app.add_flag("--check", options.check,
               "Play every level without a screen, and print a line for each");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success&) {
    return Options{.help = app.help()};
  } catch (const CLI::ParseError& error) {
    fail(Error{printable(error.what(), 200) + "; try --help"});
  }
  if (from_file->count() > 0) options.campaign = campaign;
  const auto given = [&](int count) {
    return std::any_of(maze, maze + count, [](auto* option) { return option->count() > 0; });
  };
  const bool wants_maze = given(5);
  if (int{wants_maze} + int{options.demo} + int{options.check} > 1)
    fail(Error{"give only one of --demo, --check and a maze to play"});
  if (given(3) && maze[3]->count() > 0)
    fail(Error{"--recipe has a seed, a shape and a size already"});
  if (!wants_maze) return options;

  if (maze[3]->count() == 0) {
    if (shape == "square") shape = "rect"; // as the top bar says it
    if (size.find('.') != std::string::npos)
      fail(Error{"size " + in_quotes(size) + " must be two whole numbers, as in 20x12"});
    recipe = "v1." + std::string{name_of(*parse_name<GridShape>(shape))} + "." + size + "." +
             std::to_string(*parse_seed(seed));
  }
  for (const std::string& name : extras) {
    std::string known;
    bool found = false;
    for (std::size_t index = 0; index < extra_names.size(); ++index) {
      const std::string each = detail::plain_spelling(extra_names[index]);
      known += each + ", ";
      if (detail::plain_spelling(name) == each || detail::plain_spelling(name) == "all")
        found = options.extras[index] = true;
    }
    if (!found)
      fail(Error{"unknown extra " + in_quotes(name) + ": it must be " + known + "or all"});
  }
  if (!adventure::is_level_recipe(recipe))
    options.recipe = *parse_recipe(recipe, max_level_cells);
  else if (extras.empty())
    options.adventure = *adventure::parse_level_recipe(recipe, max_level_cells);
  else
    fail(Error{"--with cannot be added to an adventure's recipe"});
  return options;
}
