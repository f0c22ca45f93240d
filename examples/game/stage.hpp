// What the screens need from a level, whatever its rules, and from a campaign.
#pragma once

#include "extras.hpp"
#include "platform.hpp"

#include <mazelib/draw/view.hpp>
#include <mazelib/play/controls.hpp>
#include <mazelib/recipe/recipe.hpp>

#include <functional>
#include <memory>

namespace mazelib::adventure {
struct Level;
struct Plan;
struct Replay;
} // namespace mazelib::adventure

namespace game {

struct Score {
  std::int64_t moves = 0;
  Millis time = 0;

  friend bool operator==(Score, Score) = default;
};

enum class Outcome { playing, won, lost };

// What the player of an adventure has.
struct Tally {
  struct Share {
    int have = 0, of = 0;
  };

  int lives = 0;
  Share health, keys, coins;
  std::optional<Millis> time_left;
  bool armed = false;
};

// How a level stands.
struct Standing {
  Cell cell = 0;
  Vec2 position;
  Score score;
  Outcome outcome = Outcome::playing;
  bool over = false;        // the closing animation has ended too
  std::optional<Cell> exit; // where its marker is, if that shows
  std::optional<Tally> tally{};
};

// Which member of `Controls` an intent is for.
enum class Stroke { tap, press, release, type, release_all };

// How a cell shows on the minimap; where several share a tile, the last of these wins.
enum class Shade : std::uint8_t { hidden, seen, trail, key };

// A level being played.
class Stage {
public:
  virtual ~Stage() = default;
  [[nodiscard]] virtual const Maze<AnyGrid>& maze() const = 0;
  [[nodiscard]] virtual Standing standing() const = 0;
  [[nodiscard]] virtual Shade shade(Cell cell) const = 0;
  virtual void steer(Stroke stroke, Intent intent) = 0;
  virtual void fire() {}
  // The layout that the generator has just accepted, which a campaign file can store.
  [[nodiscard]] virtual std::optional<int> new_attempt() const { return {}; }
  // Finds the moves that win, before the first `advance` with `autoplay`; or says what blocks them.
  virtual Validity rehearse() { return {}; }
  // Lets time pass. With `autoplay` it makes the moves that win.
  virtual void advance(Millis elapsed, bool autoplay) = 0;
  virtual void draw(ShapeList& shapes, const Pen& pen) const = 0;
};

// A level before it is played.
struct Entry {
  std::string key;          // what its progress is saved under
  std::string caption;      // such as "hex 12x9"
  std::string mode;         // such as "dark", or empty
  std::optional<Seed> seed; // none for a hand-drawn map
  std::function<Result<std::unique_ptr<Stage>>()> open;
  std::string name{}, hint{};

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

// The same for an adventure, which may turn out to be blocked when it is opened.
Entry tomb_entry(const adventure::Plan& plan, bool dark, bool show_exit = true);
Entry free_entry(const Recipe& recipe, bool dark, const Extras& extras);

// The calls that are slow to compile, which have units of their own.
Level build_level(const Recipe& recipe);
Result<adventure::Level> build_tomb(adventure::Plan& plan); // fills in a missing attempt
Result<adventure::Replay> prove_tomb(const adventure::Level& level);
Result<Series> read_series(std::string_view campaign_file);

// The campaigns that are built into the program.
std::vector<Series> built_in_series();

} // namespace game
