#include "recipe_options.hpp"

#include "documents.hpp"
#include "files.hpp"
#include "levels.hpp"
#include "solving.hpp"

#include <mazelib/recipe/recipe_string.hpp>
#include <mazelib/recipe/typed_values.hpp>

#include <random>
#include <tuple>

namespace mazegen {
namespace {

using namespace mazelib;

constexpr std::uint64_t usual_search_length = 1000;

template <Named Choice>
void read_name(Arguments& arguments, std::string_view name, Choice& choice) {
  if (const Given* given = arguments.take(name))
    choice = given->value_of(parse_name<Choice>(given->text));
}

void read_share(Arguments& arguments, std::string_view name, Share& share) {
  if (const Given* given = arguments.take(name)) share = given->value_of(parse_share(given->text));
}

Coord read_size(const Given& given) {
  const std::string must_be = "a width and a height in cells, such as 20x12";
  const std::string plain = common::plain(given.text);
  const std::vector<std::string_view> sides = split(plain, "x");
  if (sides.size() != 2) given.refuse(must_be);
  for (const std::string_view side : sides)
    if (side.size() > 18 && side.find_first_not_of("0123456789") == std::string_view::npos)
      given.refuse("at most 1073741824 cells");
  return {given.number<std::int64_t>(sides[0], must_be),
          given.number<std::int64_t>(sides[1], must_be)};
}

Mask read_ink(const Given& file, bool invert) {
  Mask picture = load_mask(file.text);
  for (std::int64_t y = 0; invert && y < picture.height(); ++y)
    for (std::int64_t x = 0; x < picture.width(); ++x) picture.set(x, y, !picture.at(x, y));
  if (!picture.validate())
    throw Error{input_name(file.text) + ": the mask is empty: " +
                (invert ? "it is all ink, which --invert-mask makes holes"
                        : "cells are # in text, and dark in a picture")};
  return picture;
}

// The first of the usual sizes that has the recipe's symmetry.
Coord usual_size(Recipe recipe) {
  const bool polar = recipe.shape == GridShape::polar;
  const Coord usual = polar ? Coord{1, 8} : Coord{18, 10};
  for (const Coord size : {usual, usual + Coord{polar ? 5 : 1, 0}, usual + Coord{0, 1}}) {
    recipe.width = size.x;
    recipe.height = size.y;
    if (recipe.validate()) return size;
  }
  return usual;
}

// Rounding can cost a symmetric picture its symmetry, which the cells' missing twins give back.
void restore_symmetry(const AnyGrid& grid, const Mask& picture, Symmetry symmetry, Mask& mask) {
  const Result<Mirror> mirror = Mirror::create(grid, symmetry);
  if (!mirror || mirror->twin_count() == 0) return;
  const AnyGrid drawn{GridShape::rect, picture.width(), picture.height()};
  const Mirror own = *Mirror::create(drawn, symmetry);
  for (unsigned which = 0; which < own.twin_count(); ++which)
    for (Cell pixel = 0; pixel < drawn.index_count(); ++pixel)
      if (picture[pixel] != picture[own.twin(pixel, which)]) return;
  for (unsigned which = 0; which < own.twin_count(); ++which)
    for_each_cell(grid, [&](Cell cell) {
      const Coord at = grid.coord(cell), twin = grid.coord(mirror->twin(cell, which));
      if (mask.at(at.x, at.y)) mask.set(twin.x, twin.y, true);
    });
}

// A mask gives the size, unless that is given or counts rings. Then the mask is stretched to it.
void read_layout(Arguments& arguments, const Output& output, Recipe& recipe) {
  read_name(arguments, "shape", recipe.shape);
  read_name(arguments, "wrap", recipe.wrap);
  if (const Given* floors = arguments.take("floors")) recipe.floors = floors->number(1, max_cells);
  const bool polar = recipe.shape == GridShape::polar;
  read_name(arguments, "symmetry", recipe.symmetry);
  Coord size = usual_size(recipe);
  if (const Given* file = arguments.take("mask")) {
    recipe.mask = read_ink(*file, arguments.take("invert-mask") != nullptr);
    recipe.bridges = arguments.take("bridges") != nullptr;
    if (!polar) size = {recipe.mask->width(), recipe.mask->height()};
  }
  const Coord natural = size;
  if (const Given* given = arguments.take("size")) size = read_size(*given);
  recipe.width = size.x;
  recipe.height = size.y;
  if (!recipe.mask || (!polar && size == natural)) return;
  const AnyGrid grid{recipe.shape, size.x, size.y};
  refuse_unfit(output, grid);
  Mask stretched = stretch_mask(grid, *recipe.mask);
  restore_symmetry(grid, *recipe.mask, recipe.symmetry, stretched);
  recipe.mask = std::move(stretched);
}

void read_carving(Arguments& arguments, Recipe& recipe) {
  recipe.unicursal = arguments.take("unicursal") != nullptr;
  read_name(arguments, "algorithm", recipe.algorithm);
  if (recipe.algorithm == AlgorithmKind::growing_tree)
    read_share(arguments, "newest", recipe.growing_tree.newest);
  if (recipe.algorithm != AlgorithmKind::depth_first) return;
  read_share(arguments, "straightness", recipe.depth_first.straightness);
  read_share(arguments, "bias", recipe.depth_first.bias);
  if (!arguments.has("bias")) return;
  if (const Given* axis = arguments.take("bias-direction"))
    recipe.depth_first.bias_direction =
        to_direction(static_cast<unsigned>(axis->number(0, max_directions - 1)));
}

void read_passes(Arguments& arguments, Recipe& recipe) {
  if (const Given* rooms = arguments.take("rooms")) {
    recipe.rooms.count = rooms->number(0, max_cells);
    if (const Given* size = arguments.take("room-size"))
      std::tie(recipe.rooms.min_size, recipe.rooms.max_size) = size->range<std::int32_t>();
    if (const Given* doors = arguments.take("doors")) recipe.rooms.doors = doors->number(1, 1000);
  }
  read_share(arguments, "prune", recipe.prune);
  read_share(arguments, "weave", recipe.weave);
  read_share(arguments, "braid", recipe.braid);
  read_share(arguments, "loops", recipe.loops);
}

// Rings have no corners: the lowest and the highest cell of a whole rim lie side by side.
bool corners_touch(const AnyGrid& rings) {
  const std::vector<Cell> rim = border_cells(rings);
  return rim.size() > 2 && rings.neighbour(rim.front(), PolarGrid::clockwise) == rim.back();
}

Recipe read_recipe(Arguments& arguments, const Output& output) {
  Recipe recipe;
  read_layout(arguments, output, recipe);
  read_carving(arguments, recipe);
  read_passes(arguments, recipe);
  EndpointOptions& ends = recipe.endpoints;
  read_name(arguments, "placement", ends.placement);
  ends.on_border = arguments.take("on-border") != nullptr || arguments.has("gaps");
  if (const Given* seed = arguments.take("seed"))
    recipe.seed = seed->value_of(parse_seed(seed->text));
  recipe.validate().or_fail();
  if (ends.on_border && ends.placement == Placement::opposite_corners &&
      recipe.shape == GridShape::polar && corners_touch(*grid_of(recipe)))
    ends.placement = Placement::opposite_sides;
  return recipe;
}

std::optional<SearchPlan> read_search(Arguments& arguments) {
  if (!wants_search(arguments)) return std::nullopt;
  SearchPlan plan;
  if (const Given* bounds = arguments.take("target"))
    std::tie(plan.target.at_least, plan.target.at_most) = bounds->range<std::int64_t>(true);
  if (const Given* pick = arguments.take("pick"))
    plan.target.pick = static_cast<Pick>(pick->choice({"first", "highest", "lowest"}));
  if (!arguments.has("target") && plan.target.pick == Pick::first)
    throw Error{"--pick first needs a --target to meet"};
  read_name(arguments, "measure", plan.target.measure);
  if (const Given* threads = arguments.take("threads"))
    plan.threads = static_cast<unsigned>(threads->number(1, 1024));
  plan.target.validate().or_fail();
  return plan;
}

} // namespace

Order read_order(Arguments& arguments, const Output& output) {
  const Given* const whole = arguments.take("recipe");
  Order order{.recipe =
                  whole != nullptr ? *parse_recipe(whole->text) : read_recipe(arguments, output),
              .seeds = {},
              .search = read_search(arguments)};
  const AnyGrid grid = *grid_of(order.recipe);
  refuse_unfit(output, grid, order.recipe.weave > 0);
  EndpointOptions& ends = order.recipe.endpoints;
  if (const Given* from = arguments.take("from")) ends.start = read_cell(*from, grid);
  if (const Given* to = arguments.take("to")) ends.exit = read_cell(*to, grid);
  order.recipe.validate().or_fail();
  if (const Given* range = arguments.take("seeds")) {
    if (arguments.has("seed")) throw Error{"--seed and --seeds cannot be combined"};
    const std::pair<Seed, Seed> bounds = range->range<Seed>();
    order.seeds = {bounds.first, bounds.second - bounds.first + 1};
    if (order.seeds.count == 0) range->refuse("fewer than 2^64 seeds");
    return order;
  }
  // A picked seed has 32 bits, to be short enough to type again.
  order.seed_picked = whole == nullptr && !arguments.has("seed");
  const Seed first = order.seed_picked ? std::random_device{}() : order.recipe.seed;
  order.seeds = {first, order.search ? (std::min)(usual_search_length - 1, ~first) + 1 : 1};
  return order;
}

} // namespace mazegen
