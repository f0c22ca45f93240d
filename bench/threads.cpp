// Many mazes and one huge maze, on one thread and on two. The `gain` column is how many times
// sooner two threads finish the same work, by the wall clock and with the second one's start.
#include "harness.hpp"

#include <mazelib/generate/endless_world.hpp>
#include <mazelib/recipe/search.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <future>
#include <utility>

#ifdef __linux__
#include <sched.h>
#endif

namespace threads_bench {

using namespace mazelib;

// Some kernels leave a young thread on its parent's core for longer than a half takes.
void move_to_core([[maybe_unused]] int core) {
#ifdef __linux__
  cpu_set_t cores;
  CPU_ZERO(&cores);
  for (int index = 0; index < CPU_SETSIZE; ++index)
    if (core < 0 || index == core) CPU_SET(index, &cores);
  sched_setaffinity(0, sizeof cores, &cores);
#endif
}

// `half(seed, part)` does part 0 or part 1 of a job.
template <auto half>
void time_halves(benchmark::State& state) {
  const auto seconds = [](std::launch policy) {
    const Seed seed = bench::fresh_seed();
    const auto began = std::chrono::steady_clock::now();
    auto second = std::async(policy, [seed] {
      move_to_core(1);
      return half(seed, 1);
    });
    move_to_core(0);
    auto results = std::pair{half(seed, 0), second.get()}; // braces keep this order
    benchmark::DoNotOptimize(results);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  double alone = 1e300;
  double together = 1e300;
  for ([[maybe_unused]] auto iteration : state) {
    alone = std::min(alone, seconds(std::launch::deferred));
    together = std::min(together, seconds(std::launch::async));
  }
  move_to_core(-1); // any
  state.counters["gain"] = alone / together;
}

Finding search_500_seeds(Seed seed, int part) {
  return *search({.width = 30, .height = 30}, {seed * 1000 + Seed(part) * 500, 500},
                 {.pick = Pick::highest});
}

// Half of a world of 2048x2048 cells.
std::uint64_t load_2048_chunks(Seed seed, int part) {
  const EndlessWorld world{seed};
  auto chunk = world.chunk({});
  Workspace workspace;
  std::uint64_t sum = 0;
  for (std::int64_t y = part; y < 64; y += 2)
    for (std::int64_t x = 0; x < 64; ++x) {
      world.load(chunk, {x, y}, workspace);
      sum += chunk.maze().masks()[0];
    }
  return sum;
}

const bench::Suite suite{[] {
  benchmark::RegisterBenchmark("two_threads/search", time_halves<search_500_seeds>)
      ->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("two_threads/chunks", time_halves<load_2048_chunks>)
      ->Unit(benchmark::kMillisecond);
}};

} // namespace threads_bench
