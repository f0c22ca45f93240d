// Every state of cell, keys and switches that a player can reach, and how far each is from winning.
// One search forward and one backward: linear in the states, at 8 bytes each.
//
// Each mix of keys and switches that occurs is a layer with a state for each cell, and a key or a
// switch leads from one layer to another. In the corridor K S . G, the steps left to win are
//
//     cell        K  S  .  G
//     no key      -  4  5  6      nobody stands on K without the key
//     the key     3  2  1  0
#pragma once

#include <mazelib/adventure/detail/board.hpp>
#include <mazelib/adventure/detail/budget.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace mazelib::adventure::detail {

struct Situation {
  Cell cell = 0;
  Flags keys = 0, switches = 0;
};

// Acid counts as a wall. It only sends the player back to an earlier situation with the same keys
// or more, as every lost life does, so it neither wins a level nor spoils one.
class StateSpace {
public:
  // Costs are in steps, where one onto sticky floor counts twice.
  static constexpr std::uint32_t unreached = 0xFFFF'FFFF, hopeless = unreached - 1;

  StateSpace(const Board& board, Situation first, std::int64_t max_states)
      : board_(&board), max_states_(max_states) {
    complete_ = explore(first);
    if (complete_) measure();
  }

  // False when the search went past its limit; nothing else may be asked then.
  [[nodiscard]] bool complete() const { return complete_; }

  // What the search cost, for a `Budget`.
  [[nodiscard]] std::int64_t work() const {
    return Budget::per_state * std::ssize(order_) + Budget::per_place * board_->size() +
           std::ssize(costs_);
  }

  // The situations reached, nearest to the first one first.
  [[nodiscard]] std::size_t size() const { return order_.size(); }
  Situation operator[](std::size_t rank) const {
    const Cell cell = order_[rank] % board_->size();
    const auto [keys, switches] = layers_[order_[rank] / board_->size()];
    return {cell, keys, switches};
  }

  [[nodiscard]] std::optional<Situation> first_hopeless() const {
    for (std::size_t rank = 0; rank < size(); ++rank)
      if (costs_[order_[rank]] == hopeless) return (*this)[rank];
    return {};
  }

  [[nodiscard]] std::uint32_t cost(const Situation& now) const {
    const auto found = bases_.find({now.keys, now.switches});
    return found == bases_.end() ? unreached : costs_[found->second + now.cell];
  }

  [[nodiscard]] bool wins(const Situation& now) const {
    return now.cell == board_->level.ends.exit && now.keys == board_->all_keys;
  }

  [[nodiscard]] Situation after(const Situation& now, Direction way) const {
    const Cell next = (*board_)[now.cell].next[way];
    return {next, now.keys | (*board_)[next].key, now.switches ^ (*board_)[next].toggles};
  }

  // The lowest direction that begins a best route; none in a won or hopeless situation.
  [[nodiscard]] std::optional<Direction> best_way(const Situation& now) const {
    if (const std::uint32_t left = cost(now); left > 0 && left < hopeless)
      for (const Direction way : board_->past_doors(now.cell, now.switches))
        if (const Situation next = after(now, way);
            left >= price(next.cell) && cost(next) == left - price(next.cell))
          return way;
    return {};
  }

private:
  using Layer = std::pair<Flags, Flags>;

  [[nodiscard]] std::uint32_t price(Cell cell) const { return (*board_)[cell].sticky ? 2 : 1; }

  // Each mix of keys and switches gets a layer of states, one a cell, when it is first met.
  std::optional<std::uint32_t> add_layer(const Situation& now) {
    const Layer layer{now.keys, now.switches};
    if (const auto found = bases_.find(layer); found != bases_.end()) return found->second;
    const auto base = static_cast<std::uint32_t>(costs_.size());
    if (std::int64_t{base} + board_->size() > max_states_) return {};
    bases_.emplace(layer, base);
    layers_.push_back(layer);
    costs_.resize(base + board_->size(), unreached);
    return base;
  }

  bool explore(Situation first) {
    const auto reach = [&](std::uint32_t state) {
      if (costs_[state] != unreached) return;
      costs_[state] = hopeless;
      order_.push_back(state);
    };
    if (!add_layer(first)) return false;
    reach(first.cell);
    for (std::size_t head = 0; head < order_.size(); ++head) {
      const Situation now = (*this)[head];
      if (wins(now)) continue;
      for (const Direction way : board_->past_doors(now.cell, now.switches)) {
        const Situation next = after(now, way);
        if ((*board_)[next.cell].acid) continue;
        const bool same_layer = next.keys == now.keys && next.switches == now.switches;
        const auto base = same_layer ? order_[head] - now.cell : add_layer(next);
        if (!base) return false;
        reach(*base + next.cell);
      }
    }
    return true;
  }

  // Dial's algorithm, backward from every win. A step costs 1 or 2, so three buckets take turns.
  void measure() {
    std::array<std::vector<std::uint32_t>, 3> buckets;
    const auto offer = [&](std::uint32_t state, std::uint32_t cost) {
      if (costs_[state] == unreached || costs_[state] <= cost) return;
      costs_[state] = cost;
      buckets[cost % 3].push_back(state);
    };
    for (const auto& [layer, base] : bases_)
      if (layer.first == board_->all_keys) offer(base + board_->level.ends.exit, 0);

    for (std::uint32_t cost = 0; !buckets[cost % 3].empty() || !buckets[(cost + 1) % 3].empty();
         buckets[cost++ % 3].clear())
      for (const std::uint32_t state : buckets[cost % 3]) {
        if (costs_[state] != cost) continue;
        const Cell cell = state % board_->size();
        const Board::Place& place = (*board_)[cell];
        const Layer layer = layers_[state / board_->size()];
        const Flags switches = layer.second ^ place.toggles;
        const auto offer_neighbours = [&](std::uint32_t base) {
          for (const Direction way : board_->past_doors(cell, switches))
            offer(base + place.next[way], cost + price(cell));
        };
        if (place.toggles == 0) offer_neighbours(state - cell);
        if (place.toggles == 0 && place.key == 0) continue;
        if (const auto before = bases_.find({layer.first & ~place.key, switches});
            before != bases_.end())
          offer_neighbours(before->second);
      }
  }

  const Board* board_;
  std::int64_t max_states_;
  std::map<Layer, std::uint32_t> bases_;
  std::vector<Layer> layers_;
  std::vector<std::uint32_t> costs_, order_;
  bool complete_ = false;
};

} // namespace mazelib::adventure::detail
