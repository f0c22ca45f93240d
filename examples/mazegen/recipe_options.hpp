// From the options to the mazes that they ask for.
#pragma once

#include "arguments.hpp"
#include "output_options.hpp"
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

/// Whether the options ask for a search, where otherwise --seeds means a maze for each.
inline bool wants_search(const Arguments& arguments) {
  return arguments.has("target") || arguments.has("pick");
}

/// Throws for a size that `output` cannot hold, before any time is spent on it.
Order read_order(Arguments& arguments, const Output& output);

} // namespace mazegen
