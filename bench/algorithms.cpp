// Every algorithm but depth-first, against textbook carving.
#include "harness.hpp"

#include <mazelib/generate/aldous_broder.hpp>
#include <mazelib/generate/binary_tree.hpp>
#include <mazelib/generate/division.hpp>
#include <mazelib/generate/eller.hpp>
#include <mazelib/generate/growing_tree.hpp>
#include <mazelib/generate/hunt_and_kill.hpp>
#include <mazelib/generate/kruskal.hpp>
#include <mazelib/generate/prim.hpp>
#include <mazelib/generate/sidewinder.hpp>
#include <mazelib/generate/wilson.hpp>

#include <string>

namespace algorithms_bench {

using namespace mazelib;

template <class A>
void add_algorithm(const std::string& name) {
  for (const int side : {10, 100, 1000}) {
    const std::string suffix = "/rect/" + std::to_string(side);
    bench::add(name + suffix, {"textbook_carve" + suffix},
               [side](Seed seed) { return generate(RectGrid{side, side}, seed, A{}); });
  }
}

const bench::Suite suite{[] {
  add_algorithm<AldousBroder>("aldous_broder");
  add_algorithm<BinaryTree>("binary_tree");
  add_algorithm<Division>("division");
  add_algorithm<Eller>("eller");
  add_algorithm<GrowingTree>("growing_tree");
  add_algorithm<HuntAndKill>("hunt_and_kill");
  add_algorithm<Kruskal>("kruskal");
  add_algorithm<Prim>("prim");
  add_algorithm<Sidewinder>("sidewinder");
  add_algorithm<Wilson>("wilson");
}};

} // namespace algorithms_bench
