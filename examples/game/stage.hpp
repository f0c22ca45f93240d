// A level being played, as the screens see it: a plain maze's Session, or an adventure's Game.
#pragma once

#include "bars.hpp"
#include "guide.hpp"

#include <mazelib/draw/minimap.hpp>

namespace game {

struct Status {
  Vec2 position;
  Cell floor = 0;
  Score score;
  std::optional<Millis> time_left{};
  std::optional<Vec2> goal{}; // where an arrow should point
  std::optional<Key> fork{};  // an arrow key that waits for a second one
  bool won = false;
  bool ended = false, over = false; // the player has begun to vanish, and has vanished
};

// How a level ended, in words.
struct Ending {
  std::string loss{}, cause{};
  std::string coins{}; // such as "3 of 8"
};

class Stage {
public:
  virtual ~Stage() = default;

  [[nodiscard]] virtual const AnyGrid& grid() const = 0;
  [[nodiscard]] virtual Status status() const = 0;
  [[nodiscard]] virtual bool armed() const { return false; }

  // A key's event moves by that key, a swipe is a `pointer_move`, and a `blur` lets go of all.
  virtual void steer(Event::Kind kind, Aim aim, Gait gait) = 0;
  virtual void fire() {}
  // Rewrites `news` if something happens that calls for words.
  virtual void advance(Millis elapsed, std::string& news) = 0;

  virtual void draw(ShapeList& shapes, const View& view) const = 0;
  virtual void draw_map(ShapeList& shapes, const MinimapOptions& options, double mark_radius) = 0;
  // What the level counts, from right to left.
  virtual void write_tally(Line& /*line*/) const {}

  [[nodiscard]] virtual std::string_view goal() const { return "Find the way to the star."; }
  // Adds what its pictures mean.
  virtual void explain(Guide& guide) const = 0;
  [[nodiscard]] virtual Ending ending() const { return {}; }

  [[nodiscard]] virtual std::string state() const = 0;
  virtual Validity restore(std::string_view state) = 0;
};

// The level at its start, or what blocks it. An adventure's attempt is filled in if it has none.
Result<std::unique_ptr<Stage>> maze_stage(const CampaignLevel& level, bool autoplay);
Result<std::unique_ptr<Stage>> tomb_stage(CampaignLevel& level, bool autoplay);

} // namespace game
