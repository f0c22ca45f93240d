// What the screens need from a level, whatever its rules, and from a campaign.
#pragma once

#include "platform.hpp"

#include <mazelib/draw/view.hpp>
#include <mazelib/play/controls.hpp>
#include <mazelib/recipe/recipe.hpp>

#include <functional>
#include <memory>

namespace game {

struct Score {
  std::int64_t moves = 0;
  Millis time = 0;

  friend bool operator==(Score, Score) = default;
};

enum class Outcome { playing, won, lost };

// How a level stands.
struct Standing {
  Cell cell = 0;
  Vec2 position;
  Score score;
  Outcome outcome = Outcome::playing;
  bool over = false;        // the closing animation has ended too
  std::optional<Cell> exit; // where its marker is, if that shows
};

// Which member of `Controls` an intent is for.
enum class Stroke { tap, press, release, type, release_all };

// How a cell shows on the minimap; where several share a tile, the last of these wins.
enum class Shade : std::uint8_t { hidden, seen, trail };

// A level being played.
class Stage {
public:
  virtual ~Stage() = default;
  [[nodiscard]] virtual const Maze<AnyGrid>& maze() const = 0;
  [[nodiscard]] virtual Standing standing() const = 0;
  [[nodiscard]] virtual Shade shade(Cell cell) const = 0;
  virtual void steer(Stroke stroke, Intent intent) = 0;
  // Lets time pass. With `autoplay` it makes the moves that win.
  virtual void advance(Millis elapsed, bool autoplay) = 0;
  virtual void draw(ShapeList& shapes, const Pen& pen) const = 0;
};

// A level before it is played.
struct Entry {
  std::string key;     // what its progress is saved under
  std::string caption; // such as "hex 12x9"
  std::string mode;    // such as "dark", or empty
  Seed seed = 0;
  std::function<std::unique_ptr<Stage>()> open;

  [[nodiscard]] std::string description() const {
    return join(caption, mode.empty() ? "" : " ", mode);
  }
};

struct Series {
  std::string title;
  std::vector<Entry> levels;
};

// A maze with nothing in it but the exit. The recipe must be valid.
Entry maze_entry(const Recipe& recipe, bool dark, bool show_exit = true);

// The two calls that are slow to compile, each in a unit of its own.
Level build_level(const Recipe& recipe);
Result<Series> read_series(std::string_view campaign_file);

// The campaigns that are built into the program.
std::vector<Series> built_in_series();

} // namespace game
