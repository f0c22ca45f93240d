#include "options.hpp"

#include <common/words.hpp>

#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/recipe_string.hpp>
#include <mazelib/recipe/typed_values.hpp>

#include <CLI/CLI.hpp>

namespace game {
namespace {

Extras parse_extras(const std::vector<std::string>& names) {
  Extras extras{};
  for (const std::string& name : names) {
    const std::string wanted = common::plain(name);
    std::string known;
    bool found = false;
    for (std::size_t index = 0; index < extra_names.size(); ++index) {
      const std::string each = common::plain(extra_names[index]);
      known += each + ", ";
      if (wanted == each || wanted == "all") found = extras[index] = true;
    }
    if (!found)
      fail(Error{join("unknown extra ", in_quotes(name), ": it must be ", known, "or all")});
  }
  return extras;
}

std::string recipe_from(const std::string& shape, const std::string& size,
                        const std::string& seed) {
  if (size.find('.') != std::string::npos)
    fail(Error{"size " + in_quotes(size) + " must be two whole numbers, as in 20x12"});
  // The top bar and the menu have their own words for two of the shapes.
  const std::string name = common::plain(shape);
  const GridShape cells = name == "square"      ? GridShape::rect
                          : name == "hexagonal" ? GridShape::hex
                                                : *parse_name<GridShape>(shape);
  return join("v1.", name_of(cells), ".", size, ".", *parse_seed(seed));
}

} // namespace

Options read_options(const std::vector<std::string>& words, Seed spare_seed) {
  Options options;
  std::string campaign, level, recipe, seed = std::to_string(spare_seed), shape = "rect",
                                       size = "15x10";
  std::vector<std::string> extras;
  bool dark = false;
  CLI::App app{"A maze game for the terminal. Its keys are shown on screen.", "mazegame"};
  app.add_option("--campaign", campaign, "Play this campaign in place of the built-in ones")
      ->type_name("FILE");
  app.add_option("--level", level, "Go straight into a campaign's level, such as tomb-3")
      ->type_name("NAME");
  app.add_option("--seed", seed, "Go straight into this maze")->type_name("NUMBER|WORD");
  app.add_option("--shape", shape, "Its cells: square (default), hex, triangle or polar");
  app.add_option("--size", size, "Its size in cells (default 15x10)")->type_name("WxH");
  app.add_option("--recipe", recipe, "All of those in one word, such as v1.hex.20x12.42");
  app.add_flag("--dark", dark, "Play it in the dark");
  app.add_option("--with", extras, "Its extras, as free play names them, or all")
      ->delimiter(',')
      ->type_name("NAME,...");
  app.add_flag("--demo", options.demo, "Let the game play its campaigns");
  app.add_flag("--check", options.check,
               "Play every level without a screen, and print a line for each");

  try {
    app.parse(std::vector<std::string>{words.rbegin(), words.rend()}); // it takes them last first
  } catch (const CLI::Success&) {
    return Options{.help = app.help()};
  } catch (const CLI::ParseError& error) {
    fail(Error{printable(error.what(), 200) + "; try --help"});
  }

  if (app.count("--campaign") > 0) options.campaign = campaign;
  if (app.count("--level") > 0) options.named_level = level;
  const bool in_parts = app.count("--seed") + app.count("--shape") + app.count("--size") > 0;
  const bool in_one = app.count("--recipe") > 0;
  const bool wants_maze = in_parts || in_one || dark || !extras.empty();
  if (int{wants_maze} + int{options.named_level.has_value()} + int{options.demo} +
          int{options.check} >
      1)
    fail(Error{"give only one of --demo, --check, --level and a maze to play"});
  if (in_parts && in_one) fail(Error{"--recipe has a seed, a shape and a size already"});
  if (!wants_maze) return options;
  const Extras chosen = parse_extras(extras);
  options.level = *parse_level(in_one ? recipe : recipe_from(shape, size, seed), dark);
  if (options.level->adventure && !extras.empty())
    fail(Error{"--with cannot be added to an adventure's recipe"});
  options.level = with_extras(*options.level, chosen);
  return options;
}

} // namespace game
