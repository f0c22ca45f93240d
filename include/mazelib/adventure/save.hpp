// A game in progress as text: a version, then whole numbers, the last of which is a checksum.
// Reading checks that the text is whole, belongs to the level, and can be played.
#pragma once

#include <mazelib/adventure/detail/archive.hpp>
#include <mazelib/adventure/game.hpp>

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::adventure {

/// A 64-bit hash of a level, the same everywhere. Of a kind it takes only the name.
[[nodiscard]] inline std::uint64_t fingerprint(const Level& level) {
  std::uint64_t hash = mazelib::fingerprint(level.maze);
  const auto add = [&](auto... values) {
    ((hash = derive_seed(hash, static_cast<std::uint64_t>(values))), ...);
  };
  add(level.maze.topology().shape(), level.maze.topology().width(), level.ends.start,
      level.ends.exit, level.outfit.lives, level.outfit.hit_points, level.outfit.armed,
      level.time_limit, level.spare_actors, level.shot_pool, level.items.size(), level.doors.size(),
      level.false_walls.size());
  for (const Item& item : level.items) add(item.type, item.cell, item.channel);
  for (const Door& door : level.doors)
    add(door.passage.cell, door.passage.direction, door.channel, door.open);
  for (const FalseWall& wall : level.false_walls)
    add(wall.passage.cell, wall.passage.direction, wall.group);
  for (const Spawn& spawn : level.spawns)
    add(spawn.kind < level.kinds.size() ? seed_from_word(level.kinds[spawn.kind].name) : 0,
        spawn.cell, spawn.facing);
  return hash;
}

namespace detail {

inline void transfer(Archive& archive, const Level& level, Player& player, Outcome outcome) {
  const std::int64_t least = outcome == Outcome::playing ? 1 : 0;
  archive.position(player.position);
  archive.cell(player.move.origin);
  archive.cell(player.move.passage.cell);
  archive.direction(player.move.passage.direction);
  archive.number("a move's steps", player.move.steps, 1, max_cells);
  archive.require(!player.position.moving() ||
                      player.move.passage == Passage{player.position.from, player.position.heading},
                  "the player is not where the move is");
  archive.number("the gait", player.gait, 0, 1);
  archive.number("lives", player.lives, least, max_count);
  archive.number("hit points", player.hit_points, least, level.outfit.hit_points);
  for (std::int32_t* count :
       {&player.coins, &player.moves, &player.grace, &player.daze, &player.reload})
    archive.number("a count", *count, 0, max_ticks);
  archive.number("keys", player.keys, 0, (std::int64_t{1} << level.count(Item::key)) - 1);
  archive.cell(player.respawn);
  archive.flags("switches", player.respawn_switches);
}

inline void transfer(Archive& archive, const Level& level, State& state) {
  constexpr std::int64_t any = (std::numeric_limits<std::int32_t>::max)();
  std::uint64_t random = state.random.state();
  archive.number("the time", state.now, 0, max_ticks);
  archive.number("the deadline", state.deadline, 0, max_ticks);
  archive.number("the outcome", state.outcome, 0, 3);
  archive.bits("the random state", random);
  state.random = Random{random};
  archive.flags("switches", state.switches);
  archive.flags("false walls", state.revealed);
  transfer(archive, level, state.player, state.outcome);
  for (std::uint8_t& taken : state.taken) archive.number("an item", taken, 0, 1);
  for (std::uint8_t& shut : state.shut) archive.number("a door", shut, 0, 1);
  archive.list("actors", state.actors, std::ssize(level.spawns) + level.spare_actors,
               [&](Actor& actor) {
                 archive.kind(actor.kind);
                 archive.position(actor.position);
                 for (std::int32_t* value : {&actor.speed, &actor.hit_points, &actor.timer})
                   archive.number("an actor's number", *value, -any - 1, any);
                 for (std::int32_t& value : actor.memory)
                   archive.number("a memory", value, -any - 1, any);
               });
  archive.list("shots", state.shots, level.shot_pool, [&](Shot& shot) {
    archive.position(shot.position);
    archive.number("a shot's speed", shot.speed, 1, max_shot_speed);
    archive.number("a shot's damage", shot.damage, 0, max_count);
    archive.number("a shot's side", shot.friendly, 0, 1);
  });
}

// A game's journey as numbers; empty for a bare simulation.
struct StoredJourney {
  std::int32_t net_steps = 0;
  std::vector<Cell> trail{}, revealed{};
  Replay recording{};
};

inline std::string transfer(Archive& archive, const Level& level, State& state,
                            StoredJourney& journey) {
  transfer(archive, level, state);
  archive.number("the steps", journey.net_steps, -max_ticks, max_ticks);
  for (std::vector<Cell>* cells : {&journey.trail, &journey.revealed})
    archive.list("cells", *cells, max_cells, [&](Cell& cell) { archive.cell(cell); });
  archive.number("the recording's length", journey.recording.length, 0, state.now);
  archive.list("presses", journey.recording.presses, state.now, [&](Press& press) {
    bool moves = press.input.move.has_value();
    Direction way = press.input.move.value_or(Direction{});
    archive.number("a press's time", press.at, 0, state.now);
    archive.number("a press", moves, 0, 1);
    archive.direction(way);
    archive.number("a gait", press.input.gait, 0, 1);
    archive.number("a press", press.input.fire, 0, 1);
    if (moves) press.input.move = way;
  });
  return archive.close();
}

inline std::string write_save(const Level& level, State state, StoredJourney journey) {
  Archive archive{level};
  archive.write(save_title, fingerprint(level));
  return transfer(archive, level, state, journey);
}

using mazelib::detail::damaged_save;

// `state` comes in as any state of the level.
inline Validity read_save(std::string_view text, const Level& level, State& state,
                          StoredJourney& journey) {
  Archive archive{level};
  if (Validity ours = archive.read(text, save_title, fingerprint(level), "adventure"); !ours)
    return ours;
  transfer(archive, level, state, journey);
  if (archive.valid) return {};
  return damaged_save(archive.valid.error().cause());
}

} // namespace detail

/// The text of a game in progress. The level is not in it: store its recipe or map too.
[[nodiscard]] inline std::string save(const Simulation& game) {
  return detail::write_save(game.level(), game.state(), {});
}

/// The same, with the trail, the fog and the recording.
[[nodiscard]] inline std::string save(const Game& game) {
  const std::span<const Cell> trail = game.trail().cells();
  detail::StoredJourney journey{
      game.journey().net_steps, {trail.begin(), trail.end()}, {}, game.recording()};
  for (Cell cell = 0; game.fog() && cell < game.maze().topology().index_count(); ++cell)
    if (game.fog()->is_revealed(cell)) journey.revealed.push_back(cell);
  return detail::write_save(game.level(), game.state(), std::move(journey));
}

/// Goes on from a save of the same level. After an error, the game is as it was.
inline Validity resume(Simulation& game, std::string_view text) {
  State state = game.state();
  detail::StoredJourney journey;
  if (Validity valid = detail::read_save(text, game.level(), state, journey); !valid) return valid;
  return game.restore(state) ? Validity{} : detail::damaged_save("something is not in a cell");
}

/// The same, with the trail, the fog and the recording.
inline Validity resume(Game& game, std::string_view text) {
  const Maze<AnyGrid>& maze = game.level().maze;
  State state = game.state();
  detail::StoredJourney stored;
  if (Validity valid = detail::read_save(text, game.level(), state, stored); !valid) return valid;
  if (stored.trail.empty()) stored.trail.push_back(state.player.position.from);
  Journey journey{
      {maze.topology(), stored.trail[0]}, {}, stored.net_steps, std::move(stored.recording)};
  for (const Cell cell : stored.trail)
    journey.trail.walk(maze, detail::way_between(maze, journey.trail.head(), cell));
  if (journey.trail.head() != state.player.position.from)
    return detail::damaged_save("the trail does not lead to the player");
  if (game.fog()) journey.fog.emplace(maze.topology());
  for (const Cell cell : stored.revealed)
    if (journey.fog) journey.fog->reveal(cell);
  if (game.restore(state, std::move(journey))) return {};
  return detail::damaged_save("something is not in a cell");
}

} // namespace mazelib::adventure
