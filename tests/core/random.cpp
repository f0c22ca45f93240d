#include "support/catch.hpp"

#include <mazelib/core/random.hpp>

#include <array>
#include <bit>
#include <map>

namespace random_test {
using namespace mazelib;

TEST_CASE("the generator gives SplitMix64's published outputs") {
  Random random{1234567};
  for (const auto expected :
       {6457827717110365317ULL, 3203168211198807973ULL, 9817491932198370423ULL,
        4593380528125082431ULL, 16408922859458223821ULL})
    CHECK(random.next() == expected);
}

TEST_CASE("bounded draws are uniform where scaling alone would be biased") {
  // Without rejection, multiples of 3 would come up half the time.
  Random random{1};
  int multiples = 0;
  for (int draw = 0; draw < 30000; ++draw) multiples += random.below(3U << 30) % 3 == 0;
  CHECK(multiples == Approx(10000).margin(300));
}

TEST_CASE("a shuffle gives every order equally often") {
  Random random{2};
  std::map<std::array<int, 4>, int> counts;
  for (int round = 0; round < 24000; ++round) {
    std::array items{0, 1, 2, 3};
    random.shuffle(items);
    ++counts[items];
  }
  CHECK(counts.size() == 24);
  for (const auto& entry : counts) CHECK(entry.second == Approx(1000).margin(130));
}

TEST_CASE("neighbouring seeds and tags derive unrelated seeds") {
  int flipped = 0;
  for (Seed seed = 0; seed < 500; ++seed) {
    flipped += std::popcount(derive_seed(seed, 7) ^ derive_seed(seed + 1, 7));
    flipped += std::popcount(derive_seed(7, seed) ^ derive_seed(7, seed + 1));
  }
  CHECK(flipped == Approx(32000).margin(500));
  CHECK(seed_from_word("ab") != seed_from_word("ba"));
}

} // namespace random_test
