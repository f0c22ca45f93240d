// Round agents that move freely through a maze or a terrain, keep apart, and never enter a wall.
// About 1 KB an agent. A step takes time in proportion to the agents, and once warm allocates
// nothing. The search for those who need a route of their own holds 18 bytes a cell.
#pragma once

#include <mazelib/crowd/detail/crowd_step.hpp>
#include <mazelib/play/time.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mazelib {
namespace detail {

// An integer is refused, since elsewhere it means milliseconds.
struct Seconds {
  Seconds(std::floating_point auto seconds) : count(static_cast<double>(seconds)) {}
  Seconds(std::same_as<TimeSpan> auto time) : count(time.exact_millis() / 1000) {}
  Seconds(ChronoDuration auto time) : Seconds(TimeSpan{time}) {}

  double count;
};

struct Anyone {
  constexpr bool operator()(AgentId /*id*/) const { return true; }
};

} // namespace detail

/// Agents that follow a flow field, or each an order of its own. A `level` is a `Maze` on a planar
/// topology, or a `Terrain`; the crowd keeps no reference to it. For an id that names nobody, a
/// query answers "none" and an order does nothing. A weave goes through the failure point.
class Crowd {
public:
  /// Goes through the agents by rising index. Adding and removing do not disturb it.
  class Iterator {
  public:
    using value_type = AgentId;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    AgentId operator*() const { return crowd_->id_at(index_); }
    Iterator& operator++() { return *this = {crowd_, index_ + 1}; }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    friend bool operator==(Iterator, Iterator) = default;

  private:
    friend Crowd;

    Iterator(const Crowd* crowd, std::uint32_t index) {
      while (index < crowd->index_count() && !crowd->state_.agents[index].is_present()) ++index;
      if (index >= crowd->index_count()) return;
      crowd_ = crowd;
      index_ = index;
    }

    const Crowd* crowd_ = nullptr;
    std::uint32_t index_ = 0;
  };

  /// Adds an agent with no order. The next step pushes it out of any wall; outside the maze it
  /// stays where it is, and meets nobody. Bad options go through the failure point.
  AgentId add(Position at, const AgentOptions& options = {}) {
    options.validate().or_fail();
    if (unused_.empty()) {
      if (index_count() == state_.room) reserve(std::bit_ceil(size() + 1));
      unused_.push_back(index_count());
      state_.agents.push_back({});
      state_.surroundings.push_back({});
    }
    const std::uint32_t index = unused_.back();
    unused_.pop_back();
    ++state_.agents[index].generation;
    set_options(id_at(index), options);
    place(id_at(index), at);
    return id_at(index);
  }

  /// Makes room for this many agents, so that adding them allocates nothing. More than 2^24 go
  /// through the failure point.
  void reserve(std::size_t count) {
    validate_range("the agent count", static_cast<std::int64_t>(count), 0, 1 << 24).or_fail();
    if (count <= state_.room) return;
    state_.room = static_cast<std::uint32_t>(count);
    state_.agents.reserve(count);
    state_.surroundings.reserve(count);
    state_.grid.make_room(state_.room);
    unused_.reserve(count);
    found_.reserve(count);
  }

  /// Removes an agent, and tells whether there was one.
  bool remove(AgentId id) {
    if (!contains(id)) return false;
    if (state_.agents[id.index].gait == detail::Gait::fixed) state_.watch.note_change();
    state_.routes.drop(state_.agents[id.index].route);
    state_.agents[id.index] = {.generation = id.generation + 1};
    state_.grid.take_out(id.index);
    unused_.push_back(id.index);
    return true;
  }

  /// Removes all, and keeps the memory.
  void clear() {
    for (std::uint32_t index = index_count(); index-- > 0;) remove(id_at(index));
  }

  /// Whether an id names an agent.
  [[nodiscard]] bool contains(AgentId id) const {
    return id.index < index_count() && id == id_at(id.index) && id.generation % 2 == 1;
  }
  /// How many agents there are.
  [[nodiscard]] std::size_t size() const { return index_count() - unused_.size(); }
  /// One more than the highest index that an id has had.
  [[nodiscard]] std::uint32_t index_count() const {
    return static_cast<std::uint32_t>(state_.agents.size());
  }
  /// The agents, for a range-for.
  [[nodiscard]] Iterator begin() const { return {this, 0}; }
  [[nodiscard]] static Iterator end() { return {}; }

  /// Where an agent is.
  [[nodiscard]] Position position(AgentId id) const {
    return contains(id) ? state_.agents[id.index].at : Position{};
  }
  /// How it moved in the last step, in units a second.
  [[nodiscard]] Vec2 velocity(AgentId id) const {
    return contains(id) ? state_.agents[id.index].velocity : Vec2{};
  }
  /// Its radius and speed; both 0 for nobody.
  [[nodiscard]] AgentOptions options(AgentId id) const {
    return contains(id) ? state_.agents[id.index].options : AgentOptions{0, 0};
  }
  /// Whether it rests at its goal, or as near to that as the others there allow.
  [[nodiscard]] bool arrived(AgentId id) const {
    return contains(id) && state_.agents[id.index].gait == detail::Gait::arrived;
  }

  /// Changes its radius and speed. Bad options go through the failure point.
  void set_options(AgentId id, const AgentOptions& options) {
    options.validate().or_fail();
    if (!contains(id)) return;
    detail::Agent& agent = state_.agents[id.index];
    if (options.radius != agent.options.radius) agent.width = agent.planned = 0;
    agent.options = options;
    state_.largest_radius = (std::max)(state_.largest_radius, options.radius);
  }

  /// Puts it somewhere else, with the order that it has.
  void place(AgentId id, Position at) {
    if (!contains(id)) return;
    detail::Agent& agent = state_.agents[id.index];
    agent.at = at;
    agent.gait = detail::Gait::absent;
    agent.velocity = {};
    agent.width = agent.planned = 0;
    state_.grid.insert(id.index, at.point);
  }

  /// Sends it to a goal, by the cheapest route that it fits through, and by another when the walls
  /// change. False if there is none now; it then waits for one.
  template <detail::Walkable Level>
  bool send(const Level& level, AgentId id, Position goal) {
    if (!contains(id)) return false;
    const detail::Ground<Level> ground{level};
    state_.adopt(ground.maze.topology());
    state_.watch.look(ground, 1);
    detail::Agent& agent = give(id, detail::Order::goal);
    if (detail::settled(ground.maze, goal).cell != no_cell)
      agent.goal = ground.freed(goal, agent.options.radius);
    detail::Pilot{level, state_}.plan(agent);
    return agent.route != detail::no_route;
  }

  /// Has it follow cells, or on a terrain a `Route`, that start where it is. From where it cannot
  /// go on, it finds its own way to their end.
  template <detail::Walkable Level>
  void follow(const Level& level, AgentId id, const typename detail::Ground<Level>::Route& route) {
    if (!contains(id)) return;
    const detail::Ground<Level> ground{level};
    detail::Agent& agent = give(id, detail::Order::route);
    const auto cells = ground.cells_of(route);
    for (std::size_t left = cells.size(); left-- > 0;)
      if (is_cell(ground.maze.topology(), cells[left])) {
        if (agent.goal.cell == no_cell)
          agent.goal =
              ground.freed(position_of(ground.maze.topology(), cells[left]), agent.options.radius);
        if (agent.route == detail::no_route || state_.routes[agent.route].cell != cells[left])
          state_.routes.push_front(agent.route, cells[left]);
      }
  }

  /// Has it keep to a velocity, in units a second and up to its speed, as a player's ship does.
  /// Those who walk make way, and do not push it. One that is not finite counts as none.
  void steer(AgentId id, Vec2 velocity) {
    if (!contains(id)) return;
    give(id, detail::Order::velocity).drive = length(velocity) < unlimited ? velocity : Vec2{};
  }

  /// Takes back its order, so that it follows the field again.
  void release(AgentId id) {
    if (contains(id) && state_.agents[id.index].order != detail::Order::none)
      give(id, detail::Order::none);
  }

  /// Moves all agents on by `seconds`: a floating-point number or a `std::chrono` duration. Those
  /// with no order follow the field, which on a terrain is a `TerrainFlow`. Unless the time is
  /// positive and finite, nothing happens.
  template <detail::Walkable Level>
  void advance(const Level& level, const typename detail::Ground<Level>::Field& field,
               detail::Seconds seconds) {
    if (seconds.count > 1e-300 && seconds.count < unlimited)
      detail::CrowdStep{state_, level, field}.run(seconds.count);
  }
  /// The same with no field: those with no order stand, and make way.
  template <detail::Walkable Level>
  void advance(const Level& level, detail::Seconds seconds) {
    advance(level, {}, seconds);
  }

  /// The agents on this floor whose centres are within `radius`, across seams and through walls,
  /// that `filter(id)` accepts. They last until the next call of this or of `add`.
  template <detail::Walkable Level, std::predicate<AgentId> Filter = detail::Anyone>
  std::span<const AgentId> within(const Level& level, Position centre, double radius,
                                  Filter&& filter = {}) & {
    const auto& maze = detail::Ground<Level>{level}.maze;
    const Vec2 period = detail::period_of(maze.topology());
    found_.clear();
    for_each_near(maze, centre, radius, [&](AgentId id, Vec2 offset) {
      if (offset == detail::nearest_copy(offset, period) && filter(id)) found_.push_back(id);
    });
    return detail::span_of<const AgentId>(found_.data(), found_.size());
  }

  /// Of the agents that `filter(id)` accepts, the one whose centre is nearest, within `reach`, and
  /// hidden by no wall; or nobody. Other agents hide nothing.
  template <detail::Walkable Level, std::predicate<AgentId> Filter = detail::Anyone>
  [[nodiscard]] AgentId nearest_in_sight(const Level& level, Position eye, double reach = unlimited,
                                         Filter&& filter = {}) const {
    const detail::Ground<Level> ground{level};
    const auto& maze = ground.maze;
    AgentId nearest;
    eye = detail::within_its_cell(maze, eye);
    double least = unlimited;
    double searched = -1; // the square of the radius that has nobody in sight
    const double widest = 2 * length(Box{maze.topology().bounds()}.size());
    // Near ones first, since one of those spares a ray to each of the rest.
    for (double radius = 8 * state_.largest_radius; !nearest; radius *= 3) {
      const bool is_last = !(radius > 0 && radius < reach && radius < widest);
      for_each_near(maze, eye, is_last ? reach : radius, [&](AgentId id, Vec2 offset) {
        const double square = dot(offset, offset);
        if (square <= searched || square >= least || !filter(id)) return;
        const Position start = ground.muzzle(eye, offset);
        if (!detail::is_clear(maze, start, offset - (start.point - eye.point))) return;
        least = square;
        nearest = id;
      });
      if (is_last) break;
      searched = radius * radius;
    }
    return nearest;
  }

  /// Moves a point by `motion`, of any length, until it meets a wall or an agent that `filter(id)`
  /// accepts. It crosses seams, as `cast_ray` does. It hits an agent that it starts in at once.
  template <detail::Walkable Level, std::predicate<AgentId> Filter = detail::Anyone>
  [[nodiscard]] ShotEnd cast_shot(const Level& level, Position from, Vec2 motion,
                                  Filter&& filter = {}) const {
    const detail::Ground<Level> ground{level};
    const auto& maze = ground.maze;
    ShotEnd end;
    end.position = from;
    const double size = detail::hypot(motion.x, motion.y);
    from = detail::settled(maze, from);
    if (from.cell == no_cell || !(size < unlimited)) return end;
    const Vec2 way = size > 0 ? motion / size : Vec2{1, 0};
    double reach = (std::min)(size, detail::longest_ray(maze.topology()));
    end.position = ground.muzzle(from, way);
    end.distance = length(end.position.point - from.point);
    if (end.distance > reach) {
      end.position = {from.cell, from.point + motion};
      end.distance = reach;
      return end;
    }
    auto wall = ground.first_wall(end.position, way, reach - end.distance);
    if (wall) reach = wall->distance += end.distance;
    const double piece = (std::max)(4 * state_.largest_radius, reach / 4096);
    // Piece by piece, since a seam may take it far away.
    do {
      double gone = (std::min)(piece, reach - end.distance);
      const Vec2 half = way * (gone / 2);
      for_each_near(maze, {end.position.cell, end.position.point + half},
                    gone / 2 + state_.largest_radius, [&](AgentId id, Vec2 offset) {
                      const Vec2 centre = offset + half;
                      const double radius = options(id).radius;
                      const double aside = cross(way, centre);
                      if (detail::abs(aside) > radius) return;
                      const double depth = detail::sqrt(radius * radius - aside * aside);
                      const double entry = (std::max)(dot(way, centre) - depth, 0.0);
                      if (dot(way, centre) < -depth || entry > gone || !filter(id)) return;
                      gone = entry;
                      end.agent = id;
                      end.normal = entry > 0 ? (way * entry - centre) / radius : -way;
                    });
      end.position = detail::trace_ray(maze, end.position, way, gone).position;
      end.distance += gone;
    } while (!end.agent && end.distance < reach * (1 - 1e-12));
    if (wall && !end.agent) return {*wall, true, {}};
    end.hit = bool{end.agent};
    return end;
  }

private:
  [[nodiscard]] AgentId id_at(std::uint32_t index) const {
    return {index, state_.agents[index].generation};
  }

  detail::Agent& give(AgentId id, detail::Order order) {
    detail::Agent& agent = state_.agents[id.index];
    state_.routes.drop(agent.route);
    // One that is sent anew each frame must not forget what stood in its way.
    if (order != agent.order || agent.gait != detail::Gait::walking) agent.balked = no_cell;
    agent.order = order;
    agent.goal = {};
    agent.is_leaving = false;
    agent.blocked.cell = no_cell;
    agent.lead = {};
    agent.least_steps = unreachable;
    agent.stalled = agent.content = agent.planned = 0;
    agent.drive = agent.velocity;
    if (agent.gait == detail::Gait::arrived) agent.gait = detail::Gait::idle;
    return agent;
  }

  template <Planar T, class Visit>
  void for_each_near(const Maze<T>& maze, Position centre, double reach, Visit visit) const {
    state_.for_each_near(maze.topology(), centre, reach,
                         [&](std::uint32_t index, Vec2 offset) { visit(id_at(index), offset); });
  }

  detail::CrowdState state_;
  detail::Buffer<std::uint32_t> unused_; // indices
  detail::Buffer<AgentId> found_;
};

} // namespace mazelib
