#include "support/catch.hpp"

#include <mazelib/recipe/typed_values.hpp>

namespace typed_values_test {
using namespace mazelib;

TEST_CASE("a seed is a number or a word") {
  CHECK(*parse_seed(" 042\n") == 42);
  CHECK(*parse_seed("18446744073709551615") == ~Seed{0});
  CHECK(*parse_seed("Minos ") == seed_from_word("Minos"));
  CHECK(*parse_seed("2027-01-02") == seed_from_word("2027-01-02"));
  for (const char* bad : {"", " ", "-1", "18446744073709551616"}) CHECK_FALSE(parse_seed(bad));
}

TEST_CASE("a share is a fraction from 0 to 1") {
  const std::pair<const char*, int> cases[] = {{"0", 0},        {"0.0", 0},      {"1", 1000},
                                               {"1.000", 1000}, {" 0.25 ", 250}, {".5", 500},
                                               {"0.3335", 334}, {"0.00001", 1},  {"0.9999", 999}};
  for (const auto& pair : cases) CHECK(*parse_share(pair.first) == pair.second);
  for (const char* bad : {"", ".", "1.001", "2", "-0.1", "0,5", "nan", "0.5x", "50%", "0.1.2"})
    CHECK_FALSE(parse_share(bad));
}

} // namespace typed_values_test
