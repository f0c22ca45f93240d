#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <mazelib/core/cell.hpp>
#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/kept_span.hpp>

#include <array>
#include <vector>

namespace kept_span_test {
using namespace mazelib;

struct Options {
  KeptSpan<Cell> cells{};
};
constexpr Options none{};

std::vector<Cell> listed(std::span<const Cell> cells) { return {cells.begin(), cells.end()}; }

TEST_CASE("a kept span borrows whatever has a name or is a span") {
  std::vector<Cell> vector{1, 2, 3};
  const Cell array[] = {4, 5};
  CHECK(none.cells.empty());
  CHECK(Options{.cells = vector}.cells.data() == vector.data());
  CHECK(Options{.cells = std::span{vector}}.cells.data() == vector.data());
  CHECK(Options{.cells = {vector.begin() + 1, vector.end()}}.cells.data() == &vector[1]);
  CHECK(Options{.cells = array}.cells.data() == &array[0]);
  CHECK(Options{.cells = {&array[1], 1}}.cells.data() == &array[1]);
}

TEST_CASE("a kept span keeps a temporary, and so does each copy of it") {
  for (const std::size_t count : {0U, 16U, 17U}) {
    Options first{.cells = std::vector<Cell>(count, 7)};
    const Options second = first;
    Options third{.cells = std::vector<Cell>(40, 1)};
    third = first;
    first.cells = std::vector<Cell>(30, 9);
    first.cells = first.cells.first(2);
    CHECK(listed(first.cells) == std::vector<Cell>{9, 9});
    CHECK(listed(second.cells) == std::vector<Cell>(count, 7));
    CHECK(listed(third.cells) == std::vector<Cell>(count, 7));
  }
}

TEST_CASE("a kept span takes a short list without allocating") {
  Options lists[3];
  CHECK(support::allocations_in([&] {
          lists[0] = {.cells = {1, 2}};
          lists[1] = {.cells = {{1, 2}}};
          lists[2] = {.cells = std::array<Cell, 2>{1, 2}};
        }).count == 0);
  for (const Options& options : lists) CHECK(listed(options.cells) == std::vector<Cell>{1, 2});
}

TEST_CASE("a buffer holds what a vector would") {
  detail::Buffer<Cell> buffer(2, 5);
  std::vector<Cell> vector(2, 5);
  for (Cell item = 0; item < 40; ++item) {
    buffer.push_back(item);
    vector.push_back(item);
    buffer.resize(item * 7 % 23, item);
    vector.resize(item * 7 % 23, item);
    detail::Buffer<Cell> copy = buffer;
    CHECK(copy == buffer);
    buffer = std::move(copy);
    REQUIRE(std::vector<Cell>(buffer.begin(), buffer.end()) == vector);
  }
}

} // namespace kept_span_test
