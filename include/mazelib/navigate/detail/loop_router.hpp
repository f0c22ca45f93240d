// Routes between any two cells of a maze with loops, given a way to measure between its junctions.
#pragma once

#include <mazelib/navigate/detail/junction_graph.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace mazelib::detail {

// It answers as a `Forest` does. It is an interface so that what is behind it is compiled only
// where an index is made.
class LoopRouter {
public:
  virtual ~LoopRouter() = default;
  // The caller owns the copy.
  [[nodiscard]] virtual const LoopRouter* copy() const = 0;
  [[nodiscard]] virtual std::uint32_t distance(Cell from, Cell to) const = 0;
  [[nodiscard]] virtual Hop next_hop(Cell from, Cell to) const = 0;
  [[nodiscard]] virtual std::vector<Cell> path(Cell from, Cell to) const = 0;
};

// Owns a router or none, and is copied with it.
class OwnedRouter {
public:
  explicit OwnedRouter(const LoopRouter* router = nullptr) : router_(router) {}
  OwnedRouter(const OwnedRouter& other) : router_(other ? other->copy() : nullptr) {}
  OwnedRouter(OwnedRouter&& other) noexcept : router_(other.router_) { other.router_ = nullptr; }
  OwnedRouter& operator=(OwnedRouter other) noexcept {
    const LoopRouter* const old = router_;
    router_ = other.router_;
    other.router_ = old;
    return *this;
  }
  ~OwnedRouter() { delete router_; }

  MAZELIB_INLINE explicit operator bool() const { return router_ != nullptr; }
  MAZELIB_INLINE const LoopRouter* operator->() const { return router_; }

private:
  const LoopRouter* router_;
};

// `Measure` is `JunctionLabels` or `JunctionSearch`.
template <class Measure>
class LoopRouterWith final : public LoopRouter {
  using Graph = typename Measure::Graph;
  using Link = typename Graph::Link;

public:
  // The measure is made from `parts`, which may include the graph.
  template <class... Parts>
  explicit LoopRouterWith(Graph&& graph, const Parts&... parts)
      : measure_(parts...), graph_(std::move(graph)) {}

  [[nodiscard]] const LoopRouter* copy() const override { return new LoopRouterWith{*this}; }

  [[nodiscard]] std::uint32_t distance(Cell from, Cell to) const override {
    if (!has_junctions(from, to)) return steps_in_tree(from, to);
    return Journey{*this, from, to}.steps_from(from);
  }

  [[nodiscard]] Hop next_hop(Cell from, Cell to) const override {
    if (!has_junctions(from, to)) return graph_.forest().next_hop(from, to);
    const Journey journey{*this, from, to};
    const Link* const link = journey.next_link(from, journey.steps_from(from));
    if (link == nullptr) return graph_.forest().next_hop(from, to);
    if (link->inner != from) return graph_.forest().next_hop(from, link->inner);
    return {static_cast<Cell>(link->outer), to_direction(link->direction)};
  }

  [[nodiscard]] std::vector<Cell> path(Cell from, Cell to) const override {
    if (!has_junctions(from, to)) return graph_.forest().path(from, to);
    const Journey journey{*this, from, to};
    const std::uint32_t steps = journey.steps_from(from);
    if (steps == unreachable) return {};
    std::vector<Cell> cells(steps + 1);
    Cell* front = cells.data();
    while (const Link* const link =
               journey.next_link(from, steps - static_cast<std::uint32_t>(front - cells.data()))) {
      front = graph_.forest().write_path(from, link->inner, front);
      from = link->outer;
    }
    graph_.forest().write_path(from, to, front);
    return cells;
  }

private:
  // The way to one cell. It and the cells that it is asked about must have junctions.
  class Journey {
  public:
    Journey(const LoopRouterWith& router, Cell from, Cell to)
        : router_(router), graph_(router.graph_), to_(to),
          gauge_(router.measure_.gauge(graph_, graph_.outlets(from), graph_.outlets(to))) {}

    [[nodiscard]] std::uint32_t steps_from(Cell cell) const {
      return (std::min)(router_.steps_in_tree(cell, to_), gauge_(graph_.outlets(cell)));
    }

    // The link by which a route of this many steps leaves the cell's tree, or null if it stays or
    // there is none. When all links but the last have failed, that one needs no test.
    [[nodiscard]] const Link* next_link(Cell cell, std::uint32_t steps) const {
      if (router_.steps_in_tree(cell, to_) == steps) return nullptr;
      const auto links = graph_.links(router_.tree_of(cell));
      const Link* link = links.begin();
      for (; link + 1 != links.end(); ++link) {
        const std::uint32_t across = graph_.forest().distance(cell, link->inner) + 1;
        if (across <= steps && steps_from(link->outer) == steps - across) break;
      }
      return link;
    }

  private:
    const LoopRouterWith& router_;
    const Graph& graph_;
    Cell to_;
    typename Measure::Gauge gauge_;
  };

  [[nodiscard]] Junction tree_of(Cell cell) const {
    return cell < graph_.forest().size() ? graph_.outlets(cell).ends[0].to : no_cell;
  }
  [[nodiscard]] bool has_junctions(Cell from, Cell to) const {
    return tree_of(from) != no_cell && tree_of(to) != no_cell;
  }
  // Comparing the trees first spares most queries a look into the forest.
  [[nodiscard]] std::uint32_t steps_in_tree(Cell from, Cell to) const {
    return tree_of(from) == tree_of(to) ? graph_.forest().distance(from, to) : unreachable;
  }

  Measure measure_; // first, since it may read the graph that is about to be moved
  Graph graph_;
};

} // namespace mazelib::detail
