// Cheapest routes over a terrain. Jump point search tries first, as if all ground were the
// cheapest. Where its route really is that cheap, none can be cheaper; otherwise A* finds the best.
#pragma once

#include <mazelib/navigate/detail/taut.hpp>
#include <mazelib/navigate/path_search.hpp>
#include <mazelib/terrain/detail/jump_search.hpp>
#include <mazelib/terrain/detail/straight_walk.hpp>
#include <mazelib/terrain/detail/tile_graphs.hpp>
#include <mazelib/terrain/route.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <type_traits>

namespace mazelib {

/// Who walks a route, and what kind it should be.
struct RouteOptions {
  /// The unit is this many tiles across and down, and is named by its top left one.
  std::int64_t unit_size = 1;
  /// If the goal is a wall, cut off or outside, the route ends on the reachable tile that is
  /// nearest to it in a straight line; of several, on the cheapest to reach.
  bool nearest = false;
  /// What each change of direction costs, where a straight step onto a tile of cost 1 costs 1.
  double turn_cost = 0;
  /// Pulls the route into straight lines at any angle, wherever the unit's whole body can walk
  /// them at no higher cost.
  bool smooth = false;

  /// An error for a size below 1, or a turn's cost that is not from 0 to a million.
  Validity validate() const {
    if (turn_cost >= 0 && turn_cost <= 1e6) return detail::validate_unit_size(unit_size);
    return Error{"turn_cost is " + std::to_string(turn_cost) + ", but must be from 0 to 1000000"};
  }
};

/// A reusable search, which allocates nothing once warm and can be spread over frames. It keeps no
/// reference to a terrain, so one serves many; use one for each thread.
class TerrainSearch {
public:
  /// A cheapest route; empty if there is none, or if the unit does not fit on `from`. It lasts
  /// until the next search starts. `cost(passage, cell)` multiplies a step's cost, or blocks it.
  /// Bad options go through the failure point.
  template <CostFunction F = UnitCost>
  const Route& find(const Terrain& level, Coord from, Coord to, const RouteOptions& options = {},
                    F&& cost = {}) & {
    start(level, from, to, options);
    advance(level, (std::numeric_limits<std::int64_t>::max)(), cost);
    return route_;
  }

  /// Drops the last search and begins another, for `advance` to carry out.
  void start(const Terrain& level, Coord from, Coord to, const RouteOptions& options = {}) {
    options.validate().or_fail();
    from_ = from;
    to_ = to;
    options_ = options;
    expanded_ = 0;
    restarts_ = 0;
    begin(level);
  }

  /// Expands up to `budget` more nodes. An edit since the last call starts the search again, so its
  /// route is never stale; each time, the budget doubles, so that it ends however often they come.
  template <CostFunction F = UnitCost>
  SearchState advance(const Terrain& level, std::int64_t budget, F&& cost = {}) {
    if (stage_ != Stage::over && version_ != detail::TerrainParts::version(level)) {
      restarts_ = (std::min)(restarts_ + 1, 20);
      begin(level);
    }
    const std::int64_t allowed = std::clamp<std::int64_t>(budget, 0, std::int64_t{1} << 40)
                                 << restarts_;
    const detail::StepPrices prices{level, options_.unit_size, cost};
    std::int64_t left = allowed;
    while (stage_ != Stage::over && left > 0) {
      FailureGuard guard{this};
      stage_ = carry_out(stage_, level, prices, left);
      guard.search = nullptr;
    }
    expanded_ += allowed - left;
    return state();
  }

  /// How far the search has got; `failed` before the first.
  [[nodiscard]] SearchState state() const {
    if (stage_ != Stage::over) return SearchState::searching;
    return route_ ? SearchState::found : SearchState::failed;
  }
  /// The route that was found; otherwise empty.
  [[nodiscard]] const Route& route() const& { return route_; }
  /// How many nodes the search has expanded, which is what a budget counts.
  [[nodiscard]] std::int64_t expanded() const { return expanded_; }

private:
  enum class Stage : std::uint8_t { jumping, starting_a_star, a_star, over };

  // If a callback throws, the search fails, and keeps no route that is only half checked.
  struct FailureGuard {
    TerrainSearch* search;
    ~FailureGuard() {
      if (search == nullptr) return;
      search->stage_ = Stage::over;
      search->route_.clear();
    }
  };

  // Beyond this, finding a unit's moves costs more than its jumps save.
  static constexpr std::int64_t largest_jumper = 8;

  void begin(const Terrain& level) {
    version_ = detail::TerrainParts::version(level);
    route_.clear();
    route_.has_diagonals_ = level.options().moves == Moves::eight;
    stage_ = Stage::over;
    if (!level.fits(from_, options_.unit_size)) return;
    quest_ = {level, to_};
    stage_ = level.fits(to_, options_.unit_size) ? first_stage(level) : without_goal(level);
  }

  Stage first_stage(const Terrain& level) {
    const bool cuts_corners =
        level.options().moves == Moves::eight && level.options().corners != CornerRule::both_open;
    if (cuts_corners || options_.turn_cost > 0 || options_.unit_size > largest_jumper)
      return Stage::starting_a_star;
    jumps_.start(level, from_, unit_jumps(level).moves(level.cell(from_)), quest_);
    return Stage::jumping;
  }

  // What follows when the goal proves to be out of reach.
  Stage without_goal(const Terrain& level) {
    if (!options_.nearest || quest_.settles()) return Stage::over;
    quest_.settle_for_nearest(level, options_.unit_size);
    return first_stage(level);
  }

  [[nodiscard]] detail::UnitJumps unit_jumps(const Terrain& level) const {
    return {detail::TerrainParts::jumps(level), level.grid(),
            static_cast<Cell>(options_.unit_size)};
  }

  // Works on a stage until it or the budget ends, and gives the stage that is next.
  template <class F>
  Stage carry_out(Stage stage, const Terrain& level, const detail::StepPrices<F>& prices,
                  std::int64_t& budget) {
    const detail::TileGraph<const detail::StepPrices<F>> tiles{level.maze(), prices};
    const auto turn_price =
        static_cast<std::uint32_t>(detail::ceil(options_.turn_cost * detail::straight_length));
    const Stage next =
        stage == Stage::jumping ? jump(level, prices, budget)
        : turn_price == 0
            ? explore(stage, level, tiles, budget)
            : explore(stage, level,
                      detail::HeadingGraph<const detail::StepPrices<F>>{tiles, turn_price, a_star_},
                      budget);
    if (next != Stage::over) return next;
    if (!route_) return without_goal(level);
    if (options_.smooth) smooth(prices);
    return Stage::over;
  }

  template <class F>
  Stage jump(const Terrain& level, const detail::StepPrices<F>& prices, std::int64_t& budget) {
    const detail::UnitJumps unit = unit_jumps(level);
    if (!(unit.size == 1 ? jumps_.advance(level.grid(), unit.tiles, budget)
                         : jumps_.advance(level.grid(), unit, budget)))
      return Stage::jumping;
    if (!jumps_.found()) return Stage::over;
    const detail::CostCensus& costs = detail::TerrainParts::census(level);
    jumps_.trace(level.grid(), [&](Coord tile) { route_.extend(tile); });
    turn_round(jumps_.length() * costs.least());
    if (costs.all_alike() && std::is_same_v<F, UnitCost>) return Stage::over;
    if (weigh_steps(prices) == jumps_.length() * costs.least()) return Stage::over;
    route_.clear();
    return Stage::starting_a_star;
  }

  template <detail::SearchGraph G>
  Stage explore(Stage stage, const Terrain& level, const G& graph, std::int64_t& budget) {
    // Noting the nearest tile on the way costs A* little, and spares it a second search.
    if (options_.nearest && !quest_.settles()) quest_.settle_for_nearest(level, options_.unit_size);
    detail::OnQuest<G::nodes_a_tile> purpose{level, quest_, best_};
    if (stage == Stage::starting_a_star) {
      best_ = {};
      a_star_.restart(level.grid().index_count() * G::nodes_a_tile);
      const Cell first = level.cell(from_) * G::nodes_a_tile;
      for (Cell node = first; node < first + G::nodes_a_tile; ++node) a_star_.add_source(node);
      purpose.labelled(first, 0);
    }
    if (!a_star_.advance(graph, purpose, budget)) return Stage::a_star;
    for (Cell node = best_.node; node != no_cell;) {
      route_.extend(level.tile(node / G::nodes_a_tile));
      const Direction back = a_star_.way_back(node);
      node = back == detail::AStar::at_source ? no_cell : graph.retrace(node, back);
    }
    if (route_) turn_round(best_.cost);
    return Stage::over;
  }

  // A route is traced from its end.
  void turn_round(std::uint64_t price) {
    std::reverse(route_.points_.begin(), route_.points_.end());
    route_.cost_ = static_cast<double>(price) / detail::straight_length;
  }

  // Lists the route's tiles with the price of getting to each, and gives the last; 0 if blocked.
  template <class F>
  std::uint64_t weigh_steps(const detail::StepPrices<F>& prices) {
    steps_.clear();
    Step last{from_, 0};
    bool blocked = false;
    route_.for_each_tile([&](Coord tile) {
      if (tile != last.tile) {
        const std::uint32_t price = prices.of_step(last.tile, detail::way_toward(tile - last.tile));
        blocked = blocked || price == 0;
        last = {tile, last.price + price};
      }
      // Where turns cost, only a line from one turn to another is sure to add none.
      if (options_.turn_cost == 0 || tile == route_.points_[steps_.size()]) steps_.push_back(last);
    });
    return blocked ? 0 : last.price;
  }

  // A line is charged its length at the cost of the dearest tile under it.
  template <class F>
  void smooth(const detail::StepPrices<F>& prices) {
    weigh_steps(prices);
    const auto by_steps = [&](std::size_t from, std::size_t to) {
      return static_cast<double>(steps_[to].price - steps_[from].price);
    };
    const auto by_line = [&](std::size_t from, std::size_t to) {
      return Route::length_of(steps_[to].tile - steps_[from].tile) *
             detail::dearest_step_between(prices, steps_[from].tile, steps_[to].tile);
    };
    detail::pull_taut(
        steps_.size(),
        [&](std::size_t from, std::size_t to) {
          const double price = by_line(from, to);
          return price > 0 && price <= by_steps(from, to) * (1 + 1e-6); // for the rounded diagonal
        },
        kept_);

    route_.clear();
    route_.extend(from_);
    for (std::size_t place = 1; place < kept_.size(); ++place) {
      const std::size_t from = kept_[place - 1];
      const std::size_t to = kept_[place];
      route_.extend(steps_[to].tile);
      route_.cost_ +=
          (to == from + 1 ? by_steps(from, to) : by_line(from, to)) / detail::straight_length;
    }
    if (const std::size_t count = route_.points_.size(); count > 2)
      route_.cost_ += options_.turn_cost * static_cast<double>(count - 2);
  }

  struct Step {
    Coord tile;
    std::uint64_t price; // from the start
  };

  Coord from_;
  Coord to_;
  RouteOptions options_;
  detail::Quest quest_;
  std::uint64_t version_ = 0;
  int restarts_ = 0;
  Stage stage_ = Stage::over;
  std::int64_t expanded_ = 0;
  Route route_;
  detail::JumpSearch jumps_;
  detail::AStar a_star_;
  detail::Closest best_;
  detail::Buffer<Step> steps_;
  detail::Buffer<std::size_t> kept_;
};

} // namespace mazelib
