// Path movement in an adventure: it follows the ways that the player can see, and also ends
// wherever an item or an actor calls for a decision. Each step costs a look at every actor.
#pragma once

#include <mazelib/adventure/world.hpp>
#include <mazelib/play/movement.hpp>

#include <algorithm>
#include <array>
#include <optional>

namespace mazelib::adventure::detail {

// A MovePolicy, to be asked in the tick in which the player arrives.
struct PathRun {
  const World* world;

  [[nodiscard]] std::optional<Direction> onward(Arrival arrival) const {
    arrival.onward.bits &= world->ways(arrival.cell).bits;
    const std::optional<Direction> way = PathMove::onward(arrival);
    if (!way || stops_for_item(arrival.cell, *way) || stops_for_actor(arrival.cell, *way))
      return {};
    return way;
  }

  [[nodiscard]] bool stops_for_item(Cell cell, Direction way) const {
    const Level& level = world->level();
    for (const Event& event : world->events())
      if (event.type == Event::picked_up && level.items[event.subject].type != Item::coin)
        return true;
    const auto type_at = [&](Cell place) {
      const Item* const item = world->item_at(place);
      return item ? item->type : Item::coin;
    };
    const Item::Type here = type_at(cell);
    const Item::Type next = type_at(level.maze.follow(cell, way));
    return cell == world->player().respawn || here == Item::acid || here == Item::door_switch ||
           next == Item::acid || next == Item::door_switch ||
           (next == Item::sticky && here != Item::sticky);
  }

  // One that hurts is in the next three cells of the corridor, or the next cell is in one's reach.
  [[nodiscard]] bool stops_for_actor(Cell cell, Direction way) const {
    const Maze<AnyGrid>& maze = world->level().maze;
    std::array<Cell, 3> ahead{maze.follow(cell, way), no_cell, no_cell};
    for (std::size_t rank = 1; rank < ahead.size(); ++rank) {
      const DirectionSet further = world->ways(ahead[rank - 1]).without(world->opposite(way));
      if (further.size() != 1) break;
      way = further.front();
      ahead[rank] = maze.follow(ahead[rank - 1], way);
    }
    const auto matters = [&](const Actor& actor) {
      const Kind& kind = world->kind_of(actor);
      for (const Cell each : ahead)
        if (kind.damage > 0 && (each == actor.position.from || each == actor.position.to))
          return true;
      return kind.threatens && kind.threatens(*world, actor, ahead[0]) &&
             !kind.threatens(*world, actor, cell);
    };
    return std::any_of(world->state().actors.begin(), world->state().actors.end(), matters);
  }
};

} // namespace mazelib::adventure::detail
