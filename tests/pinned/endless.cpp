#include "support/catch.hpp"

#include <mazelib/generate/endless_rows.hpp>
#include <mazelib/generate/endless_world.hpp>

#include <cstdint>

namespace pinned_endless_test {

using namespace mazelib;

template <class Shape>
std::uint64_t hash_of_rows() {
  EndlessRows<Shape> rows{70, 42};
  std::uint64_t hash = 0;
  while (rows.y() < 30)
    for (const std::uint8_t mask : rows.next()) hash = derive_seed(hash, mask);
  return hash;
}

TEST_CASE("an endless world is pinned") {
  CHECK(fingerprint(EndlessWorld{42}.window({-40, -40}, 80, 80)) == 0x85e5e33a2814f5bf);
  CHECK(fingerprint(EndlessWorld{42}.window({5'000'000'000, -9'000'000'000}, 80, 80)) ==
        0xec1171edaa544671);
  CHECK(fingerprint(EndlessWorld<HexGrid>{42, {6, 5}}.window({-20, -20}, 40, 40)) ==
        0x567bd9ed4316a1b2);
}

TEST_CASE("an endless stream of rows is pinned") {
  CHECK(hash_of_rows<RectGrid>() == 0xfcdc5ddd2ebf8dc0);
  CHECK(hash_of_rows<HexGrid>() == 0x55f25dc15ca00085);
}

} // namespace pinned_endless_test
