// The rules of Skirmish. Both teams give the same orders, and know only what their pieces see.
#pragma once

#include "../maze_rules.hpp"

#include <mazelib/crowd/crowd.hpp>
#include <mazelib/generate/mirror.hpp>
#include <mazelib/geometry/field_of_view.hpp>
#include <mazelib/navigate/flow_field.hpp>
#include <mazelib/play/fog.hpp>

namespace game::skirmish {

enum Team : std::uint8_t { blue, red };
constexpr Team other(Team team) { return team == blue ? red : blue; }

struct Kind {
  AgentOptions body;
  int health; // in shots
  double range;
};
inline constexpr Kind unit{{.radius = 0.17, .speed = 2.4}, 8, 2.2};
inline constexpr Kind base{{.radius = 0.28, .speed = 0}, 50, 2.6};

inline constexpr double sight = 4.5, building_reach = 2.5, base_spacing = 2;
inline constexpr int unit_price = 5, pile_worth = 3, units_per_base = 8, most_bases = 5;
inline constexpr Millis reload_time = 600;

enum class Task : std::uint8_t { guard, march, gather };

// A unit or a base.
struct Piece {
  Team team = blue;
  const Kind* kind = &unit;
  int health = 0;
  Task task = Task::guard;
  Position post{};    // where its task is
  Position heading{}; // where the crowd is taking it
  bool selected = false;
  Millis sent_at = arcade::long_ago, fired_at = arcade::long_ago, hurt_at = arcade::long_ago;
  Vec2 aim{}; // of its last shot

  [[nodiscard]] bool is(Team of, const Kind& what) const { return team == of && kind == &what; }
};

struct Army {
  Cell home = no_cell; // whoever destroys the base there sees the whole field
  Fog fog;
  int gold = 20;
  int units = 0, bases = 0, bought = 0;
  bool exposed = false;

  [[nodiscard]] int most_units() const { return units_per_base * bases; }
  [[nodiscard]] int base_price() const { return 10 + 10 * bases; }
  [[nodiscard]] bool beaten() const { return units + bases == 0; }
};

// Both teams hear of it as it appears, but must see its cell to learn that it is taken.
struct Pile {
  Cell cell = no_cell;
  bool taken = true;
  std::array<bool, 2> known{}; // by team
};

// A mirrored maze with rooms. Its two ends are the homes, each in a room.
Level battlefield(Seed seed);

class Battle {
public:
  // Each team begins with a base and three units.
  Battle(Level field, Seed seed);

  void advance(Millis elapsed);

  // Selects the team's units for which `wanted(id)` holds, and no others.
  void select(Team team, const std::predicate<AgentId> auto& wanted) {
    for (const AgentId id : crowd_)
      if (Piece& piece = pieces_[id.index]; piece.is(team, unit)) piece.selected = wanted(id);
  }
  // Sends the selected units. False if the point is outside the maze.
  bool send(Team team, Vec2 point);
  // Sets one more unit to fetch gold in its half of the field. False if there is none.
  bool gather(Team team);

  // Why a purchase would be refused; empty if it would not.
  [[nodiscard]] std::string_view objection_to_unit(Team team) const;
  [[nodiscard]] std::string_view objection_to_site(Team team, Cell site) const;
  [[nodiscard]] std::string_view objection_to_base(Team team, Cell site) const;
  void buy_unit(Team team); // the bases take turns to make them
  void buy_base(Team team, Cell site);

  // For setting a battle up.
  AgentId add(Team team, const Kind& kind, Position position);
  void grant(Team team, int gold) { armies_[team].gold += gold; }

  [[nodiscard]] const Maze<AnyGrid>& maze() const { return maze_; }
  [[nodiscard]] const AnyGrid& grid() const { return maze_.topology(); }
  [[nodiscard]] const Crowd& crowd() const { return crowd_; }
  [[nodiscard]] const Piece& operator[](AgentId id) const { return pieces_[id.index]; }
  [[nodiscard]] const Army& army(Team team) const { return armies_[team]; }
  [[nodiscard]] std::span<const Pile> piles() const { return piles_; }
  [[nodiscard]] const arcade::Blasts& blasts() const { return blasts_; }
  [[nodiscard]] Millis now() const { return now_; }
  [[nodiscard]] bool over() const { return armies_[blue].beaten() || armies_[red].beaten(); }
  // The team's pieces for which `counts(piece)` holds, and its units that have a task.
  [[nodiscard]] int count(Team team, const std::predicate<Piece> auto& counts) const {
    int count = 0;
    for (const AgentId id : crowd_)
      count += (*this)[id].team == team && counts((*this)[id]) ? 1 : 0;
    return count;
  }
  [[nodiscard]] int count(Team team, Task task) const {
    return count(team, [&](const Piece& it) { return it.kind == &unit && it.task == task; });
  }
  [[nodiscard]] bool sees(Team team, Cell cell) const {
    return armies_[other(team)].exposed || armies_[team].fog.in_view(cell);
  }
  [[nodiscard]] bool sees(Team team, AgentId id) const {
    return (*this)[id].team == team || sees(team, crowd_.position(id).cell);
  }

private:
  void take_turn();
  void look();
  void think(AgentId id);
  void head_for(AgentId id, Position goal);
  Position nearest_free_pile(AgentId id);
  void shoot(AgentId id);
  void bury(AgentId id);
  void drop_gold();
  void pick_up(Pile& pile);
  [[nodiscard]] AgentId nearest_enemy(AgentId id, double reach) const;
  [[nodiscard]] bool knows_gold(Team team, Cell cell) const;

  Maze<AnyGrid> maze_;
  Mirror mirror_;
  Random random_;
  Crowd crowd_;
  std::vector<Piece> pieces_; // by their ids' indices
  std::array<Army, 2> armies_;
  std::array<Pile, 24> piles_; // the latest
  std::size_t pile_count_ = 0;
  arcade::Blasts blasts_;
  FieldOfView eye_{sight};
  FlowField around_;
  Millis now_ = 0;
};

} // namespace game::skirmish
