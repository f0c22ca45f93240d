// Splits the command line and prints the help. This is the one unit that compiles CLI11.
#include "arguments.hpp"
#include "files.hpp"

#include <CLI/CLI.hpp>

namespace mazegen {
namespace {

constexpr const char* headings[] = {"Making a maze",
                                    "Passes, in the order that they run",
                                    "Searching for a seed (1000 from --seed, or all of --seeds)",
                                    "Start and goal",
                                    "For solve and convert",
                                    "Output",
                                    "Pictures",
                                    "Tile maps and meshes"};

constexpr const char* usage = R"(Makes, solves and converts mazes.

Usage: mazegen [OPTIONS]
       mazegen solve FILE [OPTIONS]     find the shortest route to the nearest goal
       mazegen convert FILE [OPTIONS]   write a maze in another format, unsolved
)";

constexpr const char* footer =
    R"(FILE is a maze as text, a table of tiles, mazelib's JSON, a Tiled or Moving AI
map, or a PNG or JPEG picture; - is standard input or output.
Exit status: 0 done, 1 no route, 2 bad input or a failed write.

Examples:
  mazegen --shape hex --size 20x12 --seed 42 --solve
  mazegen --shape polar --size 1x16 --placement centre --gaps -o puzzle.svg
  mazegen --size 30x20 --seeds 1..1000 --pick highest -o hard.json
  mazegen solve hard.json -o answer.png
  mazegen solve puzzle.jpg -o answer.png)";

bool takes(Command command, Group group) {
  if (group >= Group::output || group == Group::places) return true;
  return (group == Group::ends) == (command != Command::make);
}

std::string help(const CLI::App& app) {
  std::string text = app.help();
  for (std::size_t at = 0; (at = text.find("\n\n\n")) != std::string::npos;) text.erase(at, 1);
  // CLI11's own opening lines differ between its versions, and know nothing of the commands.
  return usage + text.substr(text.rfind('\n', text.find(headings[0]))) + footer + "\n";
}

} // namespace

std::optional<Arguments> read_command_line(const std::vector<std::string>& words) {
  CLI::App app;
  app.allow_windows_style_options(false)->allow_extras();
  app.set_help_flag("-h,--help")->group("");
  app.set_version_flag("--version", "")->group("");
  // CLI11 compares each new option with all the others, which for the whole list takes longer than
  // a 100x100 maze does. So it gets those that the words mention.
  const auto mentioned = [&](const std::string& name) {
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view word) { return word.starts_with(name); });
  };
  const bool wants_help = mentioned("-h") || mentioned("--help");
  std::vector<std::pair<const Option*, const CLI::Option*>> parsers;
  for (const Option& option : option_list) {
    const bool is_output = option.name == "output";
    if (!wants_help && !is_output && !mentioned("--" + std::string{option.name})) continue;
    const std::string name = (is_output ? "-o,--" : "--") + std::string{option.name};
    CLI::Option* const parser =
        option.value.empty()
            ? app.add_flag(name)->disable_flag_override()
            : app.add_option(name)->type_name(std::string{option.value})->expected(1);
    parser->description(std::string{option.help})->group(headings[static_cast<int>(option.group)]);
    parsers.emplace_back(&option, parser);
  }
  try {
    app.parse(std::vector<std::string>{words.rbegin(), words.rend()}); // it takes them last first
  } catch (const CLI::CallForHelp&) {
    write("-", help(app));
    return std::nullopt;
  } catch (const CLI::CallForVersion&) {
    write("-", "mazegen " MAZEGEN_VERSION "\n");
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw mazelib::Error{mazelib::printable(error.what(), 200)};
  }

  Arguments arguments;
  std::vector<std::string> rest = app.remaining();
  const auto dashes = std::find(rest.begin(), rest.end(), "--");
  for (auto word = rest.begin(); word != dashes; ++word)
    if (word->size() > 1 && word->front() == '-')
      throw mazelib::Error{"unknown option " + mazelib::in_quotes(*word) + ": see mazegen --help"};
  if (dashes != rest.end()) rest.erase(dashes);
  if (!rest.empty()) {
    if (rest[0] != "solve" && rest[0] != "convert")
      throw mazelib::Error{"unknown command " + mazelib::in_quotes(rest[0]) +
                           ": a file is read by mazegen solve FILE or mazegen convert FILE"};
    if (rest.size() != 2)
      throw mazelib::Error{rest[0] + " takes one FILE, or - for standard input"};
    arguments.command = rest[0] == "solve" ? Command::solve : Command::convert;
    arguments.file = rest[1];
  }

  for (const auto& [option, parser] : parsers) {
    const std::vector<std::string>& values = parser->results();
    if (values.empty()) continue;
    const Given& given = arguments.given.emplace_back(Given{option, values.front()});
    if (values.size() > 1) throw mazelib::Error{given.name() + " is given more than once"};
    if (!takes(arguments.command, option->group))
      throw mazelib::Error{given.name() + (rest.empty()
                                               ? " is only for solve and convert"
                                               : " is for making a maze, not for " + rest[0])};
  }
  return arguments;
}

} // namespace mazegen
