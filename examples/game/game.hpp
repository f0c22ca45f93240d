// The game, as a back end sees it: a stack of screens, and what they share.
#pragma once

#include "save.hpp"
#include "tomb/extras.hpp"
#include "widgets.hpp"

#include <mazelib/play/controls.hpp>

#include <memory>

namespace game {

class Game;

class Screen {
public:
  explicit Screen(Game& game) : game_(game) {}
  virtual ~Screen() = default;

  // Fills the emptied list of widgets. It is called again whenever they may have changed.
  virtual void lay_out() = 0;
  // Takes what the widgets left.
  virtual void handle(const Event& /*event*/) {}
  virtual void advance(Millis /*elapsed*/) {}
  // Paints what lies under the widgets.
  virtual void draw(Frame& frame) = 0;
  [[nodiscard]] virtual bool animated() const { return false; }

  Widgets widgets;

protected:
  Game& game_;
};

// What the player has chosen, which lasts from level to level.
struct Preferences {
  int width = 15, height = 10;
  bool hex = false, dark = false;
  Gait key_gait = Gait::step, swipe_gait = Gait::path;
  bool minimap = true;
  Extras extras{};
};

class Game {
public:
  // Opens the main menu. Free play's seeds follow from `entropy`.
  Game(std::vector<Campaign> campaigns, Storage& storage, Seed entropy, std::string quit = "Quit");
  Game(const Game&) = delete;

  void resize(const Display& display);
  void handle(const Event& event);
  void advance(TimeSpan frame);
  const Frame& draw();

  // While false, nothing changes until the next event.
  [[nodiscard]] bool animated() const { return screens_.back()->animated() && !paused(); }
  // The screens above the main menu.
  [[nodiscard]] std::size_t depth() const { return screens_.size() - 1; }
  [[nodiscard]] bool paused() const;

  // For the screens
  void open(std::unique_ptr<Screen> screen);
  void back();
  // Saves a win, and tells whether it is a new best.
  bool save(const CampaignLevel& level, Score score);
  Seed fresh_seed() { return random_.below(100'000'000); }

  const std::vector<Campaign> campaigns;
  const std::string quit_label;
  Display display;
  Preferences preferences;
  Progress progress;
  std::string notice;  // shown until the next screen opens
  std::string trouble; // with the save, for the back end to repeat on leaving
  bool quit = false;

private:
  void lay_out();
  void synchronise_save();
  [[nodiscard]] bool cramped() const;

  Storage& storage_;
  Random random_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::unique_ptr<Screen> closed_; // it may still be in the call that closed it
  Frame frame_;
  bool paused_ = false;
  TimeSpan remainder_;  // of the frames so far, below a millisecond
  Millis settling_ = 0; // the clock waits this long after a resize
};

} // namespace game
