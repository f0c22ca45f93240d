// mazegen makes, solves and converts mazes. docs/mazegen.md is its manual.
#include "delivery.hpp"
#include "files.hpp"
#include "levels.hpp"
#include "progress.hpp"
#include "recipe_options.hpp"
#include "routes.hpp"
#include "size_forecast.hpp"
#include "solving.hpp"

#include "common/system.hpp"

#include <csignal>
#include <new>
#include <utility>

namespace mazegen {
namespace {

using namespace mazelib;

enum ExitStatus : int { done = 0, no_route = 1, failed = 2 };

ExitStatus make(Arguments& arguments) {
  const bool several = arguments.has("seeds") && !wants_search(arguments);
  const Output output = read_output(arguments, several);
  Order order = read_order(arguments, output);
  const bool solve = arguments.take("solve") != nullptr;
  arguments.refuse_unused();
  refuse_oversized(order.recipe, output.format);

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
    Scene scene{make_maze(order.recipe)};
    if (const auto parts = index == 0 ? parts_news(scene.file) : std::nullopt)
      news.push_back(*parts);
    if (solve) find_route(scene);
    if (solve && !several) news.push_back(route_news(scene));
    if (index > 0 && output.path == "-" && output.format != Format::recipe) write("-", "\n");
    deliver(scene, with_seed(output, order.recipe),
            mask != nullptr ? std::optional{mask->text} : std::nullopt, std::exchange(news, {}));
    if (several && output.path != "-") progress.update(index + 1);
  }
  return done;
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
    if (arguments->command == Command::make) return make(*arguments);
    return solve_or_convert(*arguments) ? done : no_route;
  } catch (const std::bad_alloc&) {
    tell("mazegen: there is not enough memory for a maze of this size");
  } catch (const std::exception& error) {
    tell(std::string{"mazegen: "} + error.what());
  }
  return failed;
}
