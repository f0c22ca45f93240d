// The game, as a back end sees it: a stack of screens, and what they share.
#pragma once

#include "arcade/records.hpp"
#include "input_gate.hpp"
#include "place.hpp"
#include "widgets.hpp"

#include <memory>

namespace game {

class Game;
namespace arcade {
class Round;
}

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
  // Stores what a kill would lose, if that is due.
  virtual void keep() {}
  // The screen has left the stack, or the one above it has.
  virtual void closed() {}
  virtual void uncovered() {}
  [[nodiscard]] virtual bool animated() const { return false; }

  Widgets widgets;
  Address address; // of the maze that it shows, if any

protected:
  Game& game_;
};

// What a back end gives the game.
struct Host {
  Storage& progress;
  Storage& place;
  Storage& records;
  Seed entropy = 0;             // for free play's seeds
  std::string quit = "Quit";    // the main menu's last button
  bool has_address_bar = false; // so an address is a link, which the game need not show
};

class Game {
public:
  // What the player has asked the back end to do.
  enum class Request { none, quit, copy_address };

  // Opens the main menu.
  Game(std::vector<Campaign> campaigns, Host host);
  Game(const Game&) = delete;

  void resize(const Display& display);
  void handle(const Event& event);
  void advance(TimeSpan frame);
  const Frame& draw();
  // Stores the player's place, if that is due. It alone may allocate in play, so call it between
  // frames.
  void keep();
  // Shows a notice until the next screen opens, or the player moves.
  void tell(std::string_view text);

  // While false, nothing changes until the next event.
  [[nodiscard]] bool animated() const { return running() || gate_.in_doubt(); }
  // The screens above the main menu.
  [[nodiscard]] std::size_t depth() const { return screens_.size() - 1; }
  [[nodiscard]] const Address& address(std::size_t at) const { return screens_[at]->address; }
  [[nodiscard]] const Address& address() const { return address(depth()); }
  [[nodiscard]] const std::string& notice() const { return notice_; }

  // For the screens
  void open(std::unique_ptr<Screen> screen);
  void back();
  // Stops time for so long, or until the player acts.
  void hold_clock(Millis time) { settling_ = time; }
  // The units that a notice leaves them.
  [[nodiscard]] Vec2 room() const;
  // Saves a win. Returns what the player should be told, which is usually nothing.
  std::string save(const CampaignLevel& level, Score score);
  [[nodiscard]] const Score* best_of(const CampaignLevel& level) const;
  [[nodiscard]] std::size_t levels_done(const Campaign& campaign) const;
  Seed fresh_seed() { return random_.below(100'000'000); }

  const std::vector<Campaign> campaigns;
  const Host host;
  Display display;
  Progress progress;
  Place place{host.place};
  Records records{host.records};
  // The arcade's unfinished rounds, by title, so that one Escape too many loses nothing.
  std::map<std::string_view, std::shared_ptr<arcade::Round>> rounds;
  Settings settings = place.settings();
  const CampaignLevel* last_opened = nullptr;
  std::string trouble; // with storage, for the back end to repeat on leaving
  Request request = Request::none;

private:
  void deliver(const Event& event);
  void screen_changed();
  void lay_out();
  std::string synchronise_save();
  [[nodiscard]] bool cramped() const;
  [[nodiscard]] bool running() const { return screens_.back()->animated() && !cramped(); }

  Random random_{host.entropy};
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_; // they may still be in the call that closed them
  InputGate gate_;
  Frame frame_;
  std::string notice_;
  Settings kept_settings_ = settings;
  bool advancing_ = false;
  TimeSpan remainder_;  // of the frames so far, below a millisecond
  Millis settling_ = 0; // the clock waits this much longer
};

} // namespace game
