// Runs the benchmarks, then prints how many times faster each job was than its yardsticks.
#include "baselines.hpp"
#include "harness.hpp"

#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <cstdio>

namespace {

using namespace mazelib;

template <class Shape, class T>
void add_textbook_jobs(const std::string& shape) {
  for (const int side : {10, 100, 1000}) {
    const std::string suffix = "/" + shape + "/" + std::to_string(side);
    bench::add("textbook_carve" + suffix, {},
               [side](Seed seed) { return textbook::carve<Shape>(side, side, seed); });
    bench::add_on_mazes("textbook_flood" + suffix, {}, T{side, side},
                        [](const Maze<T>& maze) { return textbook::flood(maze, 0); });
    bench::add_on_mazes("textbook_route" + suffix, {}, T{side, side}, [](const Maze<T>& maze) {
      return textbook::route(maze, 0, maze.topology().index_count() - 1);
    });
  }
}

// Keeps each job's best repetition, since noise only ever adds time.
class RatioReporter : public benchmark::ConsoleReporter {
public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      double& best = times_.try_emplace(run.run_name.function_name, 1e300).first->second;
      best = std::min(best, run.GetAdjustedCPUTime());
    }
  }

  void Finalize() override {
    std::printf("\n%-40s %12s %10s\n", "job", "us", "faster");
    for (const auto& [name, time] : times_)
      for (const std::string& yardstick : bench::yardsticks[name])
        if (times_.contains(yardstick))
          std::printf("%-40s %12.3f %9.2fx than %s\n", name.c_str(), time, times_[yardstick] / time,
                      yardstick.c_str());
  }

private:
  std::map<std::string, double> times_;
};

} // namespace

int main(int argc, char** argv) {
  add_textbook_jobs<textbook::Square, RectGrid>("rect");
  add_textbook_jobs<textbook::Hex, HexGrid>("hex");
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
}
