// Registers jobs with Google Benchmark, each with the yardstick that its ratio is reported against.
#pragma once

#include <mazelib/generate/generate.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace bench {

// For each job, the names of the jobs that it is compared with.
inline std::map<std::string, std::vector<std::string>> yardsticks;

// A number that no iteration of this process has had: a repeated maze trains the branch predictor.
inline mazelib::Seed fresh_seed() {
  static mazelib::Seed next = 1'000'000;
  return next++;
}

// Times `job(seed)`, where `job = prepare()` is made only if the benchmark is chosen, and untimed.
template <class Prepare>
void add_prepared(const std::string& name, std::vector<std::string> against,
                  const Prepare& prepare) {
  yardsticks[name] = std::move(against);
  benchmark::RegisterBenchmark(name.c_str(), [prepare](benchmark::State& state) {
    auto job = prepare();
    for ([[maybe_unused]] auto iteration : state) {
      auto result = job(fresh_seed());
      benchmark::DoNotOptimize(result);
    }
  })->Unit(benchmark::kMicrosecond);
}

// Times `job(seed)`, which returns what it made.
template <class Job>
void add(const std::string& name, std::vector<std::string> against, const Job& job) {
  add_prepared(name, std::move(against), [job] { return job; });
}

// Enough different mazes to take turns with that no predictor learns them.
template <class T>
std::vector<mazelib::Maze<T>> maze_pool(const T& topology) {
  std::vector<mazelib::Maze<T>> pool;
  const auto count = std::clamp<std::size_t>(2'000'000 / topology.index_count(), 4, 4096);
  pool.reserve(count);
  for (mazelib::Seed seed = 0; seed < count; ++seed)
    pool.push_back(mazelib::generate(topology, seed));
  return pool;
}

// Times `job(maze)` on a different depth-first maze each iteration.
template <class T, class Job>
void add_on_mazes(const std::string& name, std::vector<std::string> against, const T& topology,
                  const Job& job) {
  add_prepared(name, std::move(against), [=] {
    return [job, pool = maze_pool(topology)](mazelib::Seed seed) {
      return job(pool[seed % pool.size()]);
    };
  });
}

// Each file has one of these, whose function adds the file's jobs before main runs.
struct Suite {
  explicit Suite(void (*add_jobs)()) { add_jobs(); }
};

} // namespace bench
