// From the options to the mazes that they ask for.
#pragma once

#include "arguments.hpp"
#include "seed_search.hpp"

#include <optional>

namespace mazegen {

struct Order {
  mazelib::Recipe recipe;
  /// The seeds to make a maze for, or to search.
  mazelib::SeedRange seeds;
  /// Whether we chose the first of them.
  bool seed_picked = false;
  std::optional<SearchPlan> search;
};

Order read_order(Arguments& arguments);

} // namespace mazegen
