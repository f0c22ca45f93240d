// One attempt at laying rules over a maze: first the puzzle, then the rest round its best route.
// It aims at a winnable level, and leaves the proof to the solver. Stored recipes depend on every
// draw and choice here, so a change needs a new recipe version.
#pragma once

#include <mazelib/adventure/detail/budget.hpp>
#include <mazelib/adventure/rules.hpp>
#include <mazelib/navigate/distances.hpp>
#include <mazelib/navigate/flow_field.hpp>
#include <mazelib/navigate/spawn_points.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace mazelib::adventure::detail {

// An error if the rules ask for more things than there are free cells, each of which takes one.
inline Validity validate_room(const Rules& rules, std::int64_t free_cells) {
  // A pair's prize is a key, and a secret's an extra life, for as long as those last.
  std::vector<std::pair<std::string, std::int64_t>> needs{
      {"keys", (std::max)(rules.keys, rules.pairs)},
      {"switches", rules.switches + rules.pairs},
      {"extra lives and secrets", (std::max)(rules.extra_lives, rules.secrets)},
      {"respawn points", rules.respawns},
      {"sticky floor", rules.sticky},
      {"acid", rules.acid},
      {"coins", rules.coins}};
  for (const auto& [name, count] : rules.actors) needs.emplace_back("a " + name, count);
  std::int64_t total = 0;
  const auto* most = needs.data();
  for (const auto& need : needs) {
    total += need.second;
    if (need.second > most->second) most = &need;
  }
  if (total <= free_cells) return {};
  return Error{"the maze has no room for " + most->first + ": the rules need " +
               std::to_string(total) + " cells, and " + std::to_string(free_cells) + " are free"};
}

class Furnisher {
public:
  Furnisher(Level bare, const Rules& rules, Seed seed, Budget& budget)
      : level(std::move(bare)), rules_(&rules), budget_(&budget), random_(seed),
        unbarred_(level.maze), used_(level.maze.topology()),
        cells_(spawn_candidates(level.maze, level.ends)), keys_left_(rules.keys) {
    level.outfit = rules.outfit;
    used_[level.ends.start] = used_[level.ends.exit] = 1;
    random_.shuffle(cells_);
  }

  Level level;
  // What there was no room for, if anything.
  std::string missing;

  // Works backward from the exit: doors round it, their switch outside, doors round that, and so
  // on. In one corridor, with doors in capitals and their switches in lower case:
  //
  //     a  B  b  start  A  exit       placed A, a, B, b; played b, B, a, A
  void add_puzzle() {
    Cell guarded = level.ends.exit;
    const std::int32_t channels = rules_->switches + rules_->pairs;
    for (std::int32_t index = 0; index < channels && missing.empty(); ++index) {
      const auto channel = static_cast<std::uint32_t>(index);
      shut_in(guarded, channel);
      if (index < rules_->pairs) add_partner(channel);
      const Steps steps = distances(unbarred_, level.ends.start);
      guarded = place("a switch", Item::door_switch, channel, [&](Cell cell) {
        return steps[cell] == unreachable
                   ? 0
                   : (steps[cell] >= 6 ? 3 : 1) + (is_dead_end(cell) ? 1 : 0);
      });
    }
    for (; keys_left_ > 0; --keys_left_)
      place("a key", Item::key, 0, [&](Cell cell) { return is_dead_end(cell) ? 2 : 1; });
  }

  void add_rest(std::span<const Cell> route) {
    const FlowField to_route{level.maze, route};
    const auto off_route = [&](Cell cell) { return to_route.distance(cell) > 0; };
    for (std::int32_t index = 0; index < rules_->respawns; ++index)
      add_on_route("a respawn point", Item::respawn, route, 1,
                   static_cast<std::size_t>(std::uint64_t{route.size()} *
                                            static_cast<std::uint64_t>(index + 1) /
                                            static_cast<std::uint64_t>(rules_->respawns + 1)));
    for (std::int32_t index = 0; index < rules_->sticky; ++index)
      add_on_route("sticky floor", Item::sticky, route, 3,
                   random_.below(static_cast<std::uint32_t>(route.size())));

    // Acid goes where the player meets it, and nothing to collect goes behind it.
    Maze<AnyGrid> dry = level.maze;
    const auto acid = best_cells("acid", rules_->acid, [&](Cell cell) {
      return !off_route(cell) ? 0 : to_route.distance(cell) <= 2 ? 2 : 1;
    });
    for (const Cell cell : acid) {
      add({Item::acid, cell});
      for (const Direction way : dry.passages(cell)) dry.close(cell, way);
    }
    const Steps dry_steps = distances(dry, level.ends.start);
    const auto in_reach = [&](Cell cell) { return dry_steps[cell] != unreachable; };

    std::int32_t lives_left = rules_->extra_lives;
    for (std::int32_t group = 0; group < rules_->secrets; ++group)
      for (const Passage& passage : add_nook(
               "a secret", lives_left-- > 0 ? Item::extra_life : Item::coin, in_reach, off_route)) {
        level.false_walls.push_back({passage, static_cast<std::uint32_t>(group)});
        unbarred_.close(passage.cell, passage.direction);
      }
    add_actors(to_route);
    const auto aside = [&](Cell cell) { return !in_reach(cell) ? 0 : off_route(cell) ? 2 : 1; };
    for (const Cell cell : best_cells("an extra life", (std::max)(lives_left, 0), aside))
      add({Item::extra_life, cell});
    for (const Cell cell : best_cells("coins", rules_->coins, in_reach)) add({Item::coin, cell});
  }

private:
  using Steps = CellMap<std::uint32_t>;

  [[nodiscard]] bool is_dead_end(Cell cell) const { return level.maze.passages(cell).size() == 1; }

  void lack(const std::string& what) {
    if (missing.empty()) missing = what;
  }

  // False once the budget is spent. The caller reports that, and not what is missing.
  bool afford(std::int64_t looks) {
    if (!budget_->spend(Budget::per_look * looks)) lack("more work");
    return !budget_->spent();
  }

  void add(const Item& item) {
    level.items.push_back(item);
    used_[item.cell] = 1;
  }

  // The free cells with the highest scores above 0. Ties keep their random order.
  template <class Score>
  std::vector<Cell> best_cells(const std::string& what, std::int32_t count, const Score& score) {
    if (count == 0 || !afford(std::ssize(cells_))) return {};
    std::vector<std::pair<int, std::size_t>> ranked;
    for (std::size_t rank = 0; rank < cells_.size(); ++rank)
      if (used_[cells_[rank]] == 0)
        if (const int points = score(cells_[rank]); points > 0) ranked.emplace_back(-points, rank);
    if (std::cmp_less(ranked.size(), count)) {
      lack(what);
      return {};
    }
    std::partial_sort(ranked.begin(), ranked.begin() + count, ranked.end());
    std::vector<Cell> best(static_cast<std::size_t>(count));
    for (std::size_t rank = 0; rank < best.size(); ++rank) best[rank] = cells_[ranked[rank].second];
    return best;
  }

  template <class Score>
  Cell place(const char* what, Item::Type type, std::uint32_t channel, const Score& score) {
    const std::vector<Cell> best = best_cells(what, 1, score);
    if (best.empty()) return no_cell;
    add({type, best[0], channel});
    return best[0];
  }

  // Of a few rings round a cell, takes the one that needs the fewest doors to keep the start out.
  void shut_in(Cell guarded, std::uint32_t channel) {
    const Steps steps = distances(unbarred_, guarded);
    if (steps[level.ends.start] == unreachable) return lack("a door");
    std::vector<Passage> fewest;
    for (int tries = 0; tries < 8 && fewest.size() != 1; ++tries) {
      if (!afford(std::int64_t{2} * steps.size())) return;
      const std::uint32_t radius = random_.below((steps[level.ends.start] / 3 >> tries / 2) + 1);
      Maze<AnyGrid> parted = unbarred_;
      std::vector<Passage> ring;
      for (Cell cell = 0; cell < steps.size(); ++cell)
        if (steps[cell] == radius + 1)
          for (const Direction way : unbarred_.passages(cell))
            if (steps[unbarred_.follow(cell, way)] == radius) {
              ring.push_back({cell, way});
              parted.close(cell, way);
            }
      const Steps outside = distances(parted, level.ends.start);
      std::erase_if(ring, [&](Passage passage) { return outside[passage.cell] == unreachable; });
      if (fewest.empty() || ring.size() < fewest.size()) fewest = std::move(ring);
    }
    for (const Passage& passage : fewest) add_door({passage, channel, false});
  }

  void add_door(const Door& door) {
    level.doors.push_back(door);
    unbarred_.close(door.passage.cell, door.passage.direction);
  }

  void add_partner(std::uint32_t channel) {
    const Steps outside = distances(unbarred_, level.ends.start);
    std::vector<Passage> nook = add_nook(
        "a paired door", keys_left_-- > 0 ? Item::key : Item::coin,
        [&](Cell cell) { return outside[cell] != unreachable; }, [](Cell) { return true; });
    if (!nook.empty() && is_dead_end(nook[0].cell)) nook.erase(nook.begin(), nook.end() - 1);
    for (const Passage& passage : nook) add_door({passage, channel, true});
  }

  // Puts a prize in a dead end, and claims up to three cells of the corridor from it; or, where no
  // dead end is left, in one cell of a corridor. Returns the passages out of those cells.
  template <class InReach, class MayClaim>
  std::vector<Passage> add_nook(const char* what, Item::Type prize, const InReach& in_reach,
                                const MayClaim& may_claim) {
    const Cell end = place(what, prize, 0, [&](Cell cell) {
      const DirectionSet ways = level.maze.passages(cell);
      const bool usable = ways == unbarred_.passages(cell) && in_reach(cell) && may_claim(cell);
      return usable ? 3 - static_cast<int>(ways.size()) : 0;
    });
    if (end == no_cell) return {};
    std::vector<Passage> nook;
    for (const Direction way : level.maze.passages(end)) nook.push_back({end, way});
    while (is_dead_end(end) && nook.size() < 3) {
      const auto [from, way] = nook.back();
      const Cell cell = level.maze.follow(from, way);
      const DirectionSet ways = level.maze.passages(cell);
      if (used_[cell] != 0 || ways.size() != 2 || ways != unbarred_.passages(cell) ||
          !may_claim(cell))
        break;
      used_[cell] = 1;
      nook.push_back({cell, ways.without(level.maze.topology().back(from, way)).front()});
    }
    return nook;
  }

  // Fills up to `most` cells in a row, from the first free one at or after a place on the route.
  void add_on_route(const char* what, Item::Type type, std::span<const Cell> route, int most,
                    std::size_t from) {
    int added = 0;
    for (std::size_t offset = 0;
         offset < route.size() && added < most && missing.empty() && afford(1); ++offset) {
      const Cell cell = route[(from + offset) % route.size()];
      if (used_[cell] != 0 && added > 0) break;
      if (used_[cell] != 0) continue;
      add({type, cell});
      ++added;
    }
    if (added == 0) lack(what);
  }

  void add_actors(const FlowField& to_route) {
    std::vector<Cell> safe{level.ends.start};
    for (const Item& item : level.items)
      if (item.type == Item::respawn) safe.push_back(item.cell);
    const FlowField to_safety{level.maze, safe};
    for (const auto& named : rules_->actors) {
      if (named.second == 0) continue;
      const std::uint32_t kind = *find_kind(level.kinds, named.first);
      const auto suits = level.kinds[kind].suits;
      const auto score = [&](Cell cell) {
        if (!suits) return 1;
        return suits({level.maze.passages(cell).size(), to_safety.distance(cell),
                      to_route.distance(cell), longest_lane(unbarred_, cell).steps});
      };
      for (const Cell cell : best_cells("a " + named.first, named.second, score)) {
        level.spawns.push_back({kind, cell, longest_lane(unbarred_, cell).way});
        used_[cell] = 1;
      }
    }
  }

  const Rules* rules_;
  Budget* budget_;
  Random random_;
  Maze<AnyGrid> unbarred_; // with every door and false wall so far closed
  CellMap<std::uint8_t> used_;
  std::vector<Cell> cells_; // those connected to the start, in a random order
  std::int32_t keys_left_;
};

} // namespace mazelib::adventure::detail
