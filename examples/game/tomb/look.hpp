// What the play screen shows of an adventure, beyond what it shows of any maze.
#pragma once

#include "../bars.hpp"

#include <mazelib/adventure/shapes.hpp>
#include <mazelib/draw/minimap.hpp>
#include <mazelib/draw/session_shapes.hpp>

namespace game {

// Sandstone walls and a faint trail leave the bright colours to what lies in the maze.
inline constexpr Style tomb_style{
    .palette = {.wall = Colour::from_hex(0xB2A684),
                .trail = mix(ink::maze.floor, ink::maze.trail, 0.45)}};

// From right to left: coins, keys, hit points and lives, leaving out what the level has none of.
inline void write_tally(Line& line, const adventure::Game& played) {
  const adventure::Player& player = played.state().player;
  const int keys = played.level().count(adventure::Item::key);
  if (played.level().count(adventure::Item::coin) > 0)
    line.write(ink::text, "Coins ", player.coins);
  if (keys > 0) line.write(ink::focus, "Keys ", keys - played.simulation().keys_left(), "/", keys);
  if (played.level().outfit.hit_points > 1) line.write(ink::text, "HP ", player.hit_points);
  line.write(ink::alarm, "♥ ", player.lives);
}

inline void mark_keys(ShapeList& shapes, const Minimap<AnyGrid>& minimap,
                      const adventure::Game& played, double radius) {
  const adventure::Simulation& rules = played.simulation();
  for (const adventure::Item& item : played.level().items)
    if (item.type == adventure::Item::key && rules.item_at(item.cell) != nullptr &&
        !rules.is_hidden(item.cell) && has_seen(played, item.cell))
      minimap.mark(shapes, item.cell, Glyph::diamond, radius, ink::text);
}

// Why the game was lost, or what was found in winning it.
inline std::string last_words(const adventure::Game& played) {
  const adventure::Player& player = played.state().player;
  if (!played.won()) return player.lives == 0 ? "No lives left." : "Out of time.";
  const int coins = played.level().count(adventure::Item::coin);
  return coins > 0 ? join(" Coins: ", player.coins, " of ", coins, ".") : "";
}

} // namespace game
