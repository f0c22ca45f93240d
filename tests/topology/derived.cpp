// Adaptors over AnyGrid, and users' classes that derive from a topology and change one member.
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/braid.hpp>
#include <mazelib/generate/eller.hpp>
#include <mazelib/generate/generate.hpp>
#include <mazelib/generate/loops.hpp>
#include <mazelib/generate/wilson.hpp>
#include <mazelib/navigate/components.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/path_search.hpp>
#include <mazelib/navigate/shortest_path.hpp>

namespace derived_test {
using namespace mazelib;

// laws.cpp checks every AnyGrid, so whatever answers as one does keeps the laws too.
template <class T>
void require_same(const T& adapted, const AnyGrid& grid) {
  INFO(support::describe(grid));
  REQUIRE((adapted.validate() && adapted.index_count() == grid.index_count() &&
           adapted.direction_count() == grid.direction_count() &&
           adapted.floor_count() == grid.floor_count() &&
           adapted.has_exact_lattice() == grid.has_exact_lattice() &&
           adapted.period() == grid.period()));
  bool same = true;
  for (Cell cell = 0; cell < grid.index_count(); ++cell) {
    same = same && is_cell(adapted, cell) == is_cell(grid, cell) &&
           adapted.coord(cell) == grid.coord(cell) && adapted.centre(cell) == grid.centre(cell) &&
           adapted.lattice_centre(cell) == grid.lattice_centre(cell) &&
           adapted.sides(cell)[0].from == grid.sides(cell)[0].from &&
           adapted.cell(grid.coord(cell)) == grid.cell(grid.coord(cell)) &&
           adapted.cell_at(grid.centre(cell)) == grid.cell_at(grid.centre(cell)) &&
           min_steps(adapted, cell, 0) == min_steps(grid, cell, 0);
    for (const Direction way : directions(grid)) {
      const Cell next = grid.neighbour(cell, way);
      same = same && adapted.neighbour(cell, way) == next &&
             is_stairs(adapted, way) == is_stairs(grid, way);
      if (next != no_cell)
        same = same && step(adapted, cell, way) == next &&
               adapted.back(cell, way) == grid.back(cell, way) &&
               heading(adapted, cell, way) == heading(grid, cell, way);
    }
  }
  REQUIRE(same);
  REQUIRE(fingerprint(generate(adapted, 1)) == fingerprint(generate(grid, 1)));
  REQUIRE(fingerprint(generate(adapted, 1, Eller{})) == fingerprint(generate(grid, 1, Eller{})));
  REQUIRE(border_cells(adapted) == border_cells(grid));
}

TEST_CASE("an adaptor over an AnyGrid is the AnyGrid with that option") {
  for (const AnyGrid& grid : support::every_grid(4, 4)) {
    const auto with = [&](GridOptions options) {
      options.wrap = grid.wrap();
      return AnyGrid{grid.shape(), 4, 4, options};
    };
    const GridOptions options = grid.options();
    if (options.floors > 1)
      require_same(Floors{with({.mask = options.mask}), options.floors}, grid);
    if (options.mask) require_same(Masked{with({.floors = options.floors}), *options.mask}, grid);
    if (options.floors > 1) CHECK_FALSE(Floors{grid, 2}.validate());
  }
}

// East from the last cell leads to the first, which no inherited member knows.
template <class Base>
struct Portal : Base {
  using Base::Base;

  Cell neighbour(Cell from, Direction way) const {
    const Cell last = this->index_count() - 1;
    if (from == last && way == 0) return 0;
    if (from == 0 && way == this->opposite(Direction{0})) return last;
    return Base::neighbour(from, way);
  }
};

template <class Base>
struct Pillars : Base {
  using Base::Base;

  bool contains(Cell index) const { return index % 12 != 7; }
};

template <class T>
void check_everything_runs(const T& grid) {
  for (Seed seed = 0; seed < 10; ++seed) {
    for (const auto& perfect :
         {generate(grid, seed), generate(grid, seed, Wilson{}), generate(grid, seed, Eller{})}) {
      Cell passages = 0;
      for_each_passage(perfect, [&](Passage passage, Cell other) {
        passages += is_cell(grid, passage.cell) && is_cell(grid, other) &&
                    other == grid.neighbour(passage.cell, passage.direction);
      });
      REQUIRE((support::is_consistent(perfect) && passages + 1 == cell_count(grid)));
      REQUIRE(components(perfect).count() == 1);
    }
    Maze maze = generate(grid, seed);
    braid(maze, seed, 500);
    add_loops(maze, seed, 700);
    const Cell exit = place_endpoints(maze, {.on_border = true}).exit;
    const auto steps = support::oracle_distances(maze, exit);
    for (Cell cell = 0; cell < grid.index_count(); ++cell) {
      const auto cells = static_cast<std::size_t>(std::int64_t{steps[cell]} + 1);
      REQUIRE((cells > 0) == is_cell(grid, cell));
      REQUIRE((shortest_path(maze, cell, exit).size() == cells &&
               cheapest_path(maze, cell, exit).size() == cells));
    }
  }
}

TEST_CASE("a class may hide only neighbour") {
  check_everything_runs(Portal<Adaptor<RectGrid>>{RectGrid{6, 5}});
  check_everything_runs(Portal<HexGrid>{6, 5});
}

TEST_CASE("a wrap keeps the neighbours that a class has changed") {
  struct Fence : RectGrid {
    using RectGrid::RectGrid;

    Cell neighbour(Cell from, Direction way) const {
      const Cell other = RectGrid::neighbour(from, way);
      return from + other == 1 ? no_cell : other;
    }
  };
  const Wrapped fenced{Fence{6, 5}, Wrap::x};
  CHECK(fenced.neighbour(0, RectGrid::east) == no_cell);
  CHECK(fenced.neighbour(0, RectGrid::west) == 5);
  CHECK(min_steps(Wrapped{Portal<RectGrid>{6, 5}, Wrap::y}, 0, 29) <= 1);
}

TEST_CASE("a class may hide only contains") {
  check_everything_runs(Pillars<Adaptor<HexGrid>>{HexGrid{6, 5}});
  const Floors tower{Pillars<RectGrid>{6, 5}, 2};
  check_everything_runs(tower);
  CHECK_FALSE(Maze{Pillars<RectGrid>{6, 5}}.open(6, RectGrid::east));
}

// The library's own classes must keep their fast steps and their bounds.
template <class... T>
constexpr bool inherit_nothing_stale =
    ((!detail::StaleStep<T> && !detail::StaleMinSteps<T>) && ...);
static_assert(
    inherit_nothing_stale<RectGrid, HexGrid, PolarGrid, Masked<RectGrid>, Wrapped<RectGrid>,
                          Floors<RectGrid>, AnyGrid, Pillars<RectGrid>>);

struct Arena : PolarGrid {
  using PolarGrid::PolarGrid;
  friend bool is_rectangle(const Arena& /*arena*/) { return true; } // means something else
};

TEST_CASE("a mask goes by coordinates, whatever functions come with the grid") {
  const Arena arena{6, 4};
  Mask mask{arena.width(), arena.height()};
  mask.set(0, 3, false);
  REQUIRE(is_rectangle(arena));
  CHECK_FALSE(Masked{arena, mask}.contains(arena.cell(0, 3)));
}

} // namespace derived_test
