// A search by difficulty, spread over threads.
#pragma once

#include <mazelib/recipe/search.hpp>

namespace mazegen {

struct SearchPlan {
  mazelib::Target target;
  /// With 0, one for each core.
  unsigned threads = 0;
};

/// The same finding on any number of threads. It throws if no seed meets the target.
mazelib::Finding find_seed(const mazelib::Recipe& recipe, mazelib::SeedRange seeds,
                           const SearchPlan& plan);

} // namespace mazegen
