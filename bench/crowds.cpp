// 120 steps of a crowd, with the adding of its agents.
#include "harness.hpp"
#include "rush.hpp"

#include <mazelib/topology/hex_grid.hpp>

namespace crowds_bench {

using namespace mazelib;

template <class Prepare>
void add_rush(const std::string& name, std::vector<std::string> against, Prepare prepare) {
  bench::add_prepared(name, std::move(against), [prepare] {
    return [rush = prepare()](Seed seed) { return rush.run(seed); };
  });
}

const bench::Suite suite{[] {
  for (const Cell agents : {1000U, 10'000U}) {
    const std::string count = std::to_string(agents);
#ifdef MAZELIB_BENCH_DETOUR
    add_rush("detour_crowd/rect/" + count, {},
             [agents] { return bench::DetourRush{bench::Rush<>{agents}}; });
#endif
    add_rush("crowd/rect/" + count, {"detour_crowd/rect/" + count},
             [agents] { return bench::Rush<>{agents}; });
    add_rush("crowd/hex/" + count, {}, [agents] { return bench::Rush<HexGrid>{agents}; });
  }
}};

} // namespace crowds_bench
