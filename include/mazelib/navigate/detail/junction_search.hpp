// Distances between junctions by A*, for mazes too open for labels. 56 bytes a junction.
#pragma once

#include <mazelib/core/detail/spin_lock.hpp>
#include <mazelib/navigate/detail/junction_graph.hpp>
#include <mazelib/navigate/detail/radix_queue.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// Each island has a few landmarks, far apart, and each junction knows its steps to them. Two
// junctions are at least as far apart as their steps to a landmark differ (Goldberg and Harrelson,
// 2005), which guides the search whatever the topology.
//
// A search needs memory in proportion to the maze and may not allocate it, so threads take turns.
template <class Deferred = void>
class JunctionSearch {
  struct Wave;

public:
  using Graph = JunctionGraph<Deferred>;

  explicit JunctionSearch(const Graph& graph)
      : islands_(graph.size(), no_cell), bearings_(graph.size()), wave_(graph.size()) {
    for (Junction junction = 0; junction < graph.size(); ++junction)
      if (islands_[junction] == no_cell) survey_island(graph, junction);
  }
  // The wave is not copied, since another thread may be using it.
  JunctionSearch(const JunctionSearch& other)
      : islands_(other.islands_), bearings_(other.bearings_), wave_(islands_.size()) {}
  JunctionSearch& operator=(const JunctionSearch&) = delete;
  ~JunctionSearch() = default;

  // Gives the steps to `to` over routes that touch a junction. They are never too few, and are
  // exact for `from` and along one shortest route from it. Other threads wait while it lasts.
  class Gauge {
  public:
    Gauge(const JunctionSearch& search, const Graph& graph, const Outlets& from, const Outlets& to)
        : turn_(search.busy_), wave_(search.wave_) {
      wave_.clear();
      if (search.islands_[from.ends[0].to] != search.islands_[to.ends[0].to]) return;
      wave_.spread(
          graph, to, [&](Junction junction) { return search.estimate(junction, from); },
          [&] { return (*this)(from); });
    }

    std::uint32_t operator()(const Outlets& from) const {
      std::uint32_t least = unreachable;
      for (const Arc& end : from.ends)
        if (const std::uint32_t steps = wave_.marks[end.to].steps; steps != unreachable)
          least = (std::min)(least, end.steps + steps);
      return least;
    }

  private:
    SpinLock turn_;
    Wave& wave_;
  };
  [[nodiscard]] Gauge gauge(const Graph& graph, const Outlets& from, const Outlets& to) const {
    return {*this, graph, from, to};
  }

private:
  static constexpr int landmark_count = 8;

  struct Bearings {
    std::int32_t steps[landmark_count];
  };

  struct Wave {
    struct Mark {
      std::uint32_t steps = unreachable;
      std::uint32_t estimate = 0; // of those still to go
    };

    explicit Wave(std::size_t size) : marks(size), links(size + RadixQueue::bucket_count) {
      reached.reserve(size);
    }

    void clear() {
      for (const Junction junction : reached) marks[junction] = {};
      reached.clear();
    }

    // Spreads from a cell until no route can be shorter than `shortest()`.
    template <class Estimate, class Shortest>
    void spread(const Graph& graph, const Outlets& source, const Estimate& estimate,
                const Shortest& shortest) {
      RadixQueue queue{links.data(), 0};
      queue.clear();
      const auto key = [&](Junction junction) {
        return std::uint64_t{marks[junction].steps} + marks[junction].estimate;
      };
      // Estimates change by no more than the steps between, so none that has left the queue
      // improves.
      const auto offer = [&](Junction junction, std::uint32_t steps) {
        Mark& mark = marks[junction];
        if (steps >= mark.steps) return;
        if (mark.steps == unreachable) {
          mark.estimate = estimate(junction);
          reached.push_back(junction);
        } else {
          queue.remove(junction);
        }
        mark.steps = steps;
        queue.push(junction, key(junction));
      };
      for (const Arc& end : source.ends) offer(end.to, end.steps);
      for (Junction at = queue.pop(key); at != no_cell && key(at) < shortest(); at = queue.pop(key))
        for (const auto& link : graph.links(at))
          offer(link.arc.to, marks[at].steps + link.arc.steps);
    }

    Buffer<Mark> marks; // by junction
    Buffer<Junction> reached;
    Buffer<RadixQueue::Link> links;
  };

  // Each landmark is the junction furthest from those before it.
  void survey_island(const Graph& graph, Junction first) {
    Junction landmark = first;
    for (int index = -1; index < landmark_count; ++index) {
      wave_.clear();
      wave_.spread(
          graph, {{{landmark, 0}, {landmark, 0}}}, [](Junction) { return 0U; },
          [] { return unreachable; });
      std::int32_t furthest = 0;
      for (const Junction junction : wave_.reached) {
        islands_[junction] = first;
        auto nearest = static_cast<std::int32_t>(wave_.marks[junction].steps);
        if (index >= 0) bearings_[junction].steps[index] = nearest;
        for (int earlier = 0; earlier < index; ++earlier)
          nearest = (std::min)(nearest, bearings_[junction].steps[earlier]);
        if (nearest <= furthest) continue;
        furthest = nearest;
        landmark = junction;
      }
    }
  }

  // A lower bound on the steps from a junction to a cell.
  [[nodiscard]] std::uint32_t estimate(Junction junction, const Outlets& goal) const {
    const auto by_way_of = [&](const Arc& end) {
      std::int32_t most = 0;
      for (int index = 0; index < landmark_count; ++index) {
        const std::int32_t gap = bearings_[junction].steps[index] - bearings_[end.to].steps[index];
        most = (std::max)(most, gap < 0 ? -gap : gap);
      }
      return static_cast<std::uint32_t>(most) + end.steps;
    };
    return (std::min)(by_way_of(goal.ends[0]), by_way_of(goal.ends[1]));
  }

  Buffer<Junction> islands_; // each is named by its first junction
  Buffer<Bearings> bearings_;
  mutable Wave wave_;
  mutable SpinLock::Flag busy_{};
};

} // namespace mazelib::detail
