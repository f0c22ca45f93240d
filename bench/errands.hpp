// The navigation job that we and our peers are both given: a route between two random cells.
#pragma once

#include "harness.hpp"

#include <mazelib/generate/braid.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <vector>

namespace bench {

template <class Add>
void for_each_errand_grid(Add add_job) {
  add_job("rect/10", mazelib::RectGrid{10, 10});
  add_job("rect/100", mazelib::RectGrid{100, 100});
  add_job("rect/1000", mazelib::RectGrid{1000, 1000});
  add_job("rect/3x5000", mazelib::RectGrid{3, 5000});
  add_job("hex/100", mazelib::HexGrid{100, 100});
}

// Depth-first mazes with half of their dead ends opened. They are few, so that a peer's
// larger copy of them stays in the cache; the random ends keep the predictor from learning them.
template <class T>
std::vector<mazelib::Maze<T>> braided_pool(const T& topology) {
  std::vector<mazelib::Maze<T>> pool;
  for (mazelib::Seed seed = 0; seed < 4; ++seed)
    mazelib::braid(pool.emplace_back(mazelib::generate(topology, seed)), seed, 500);
  return pool;
}

// The errands come round again after this many, so that slow and fast jobs average the same ones.
inline constexpr mazelib::Seed errand_count = 256;

inline mazelib::Endpoints errand(mazelib::Seed seed, mazelib::Cell cell_count) {
  mazelib::Random random{seed % errand_count};
  const mazelib::Cell start = random.below(cell_count);
  return {start, random.below(cell_count)};
}

} // namespace bench
