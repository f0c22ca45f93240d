// The ways into a level: from a menu, an address or Continue, as a demo, or with no screen.
//
// A level takes two screens of the stack. The pause screen owns it, and the play screen lies on
// that, so whatever goes back from play pauses. When it ends, the result screen replaces both.
#pragma once

#include "stage.hpp"

#include <mazelib/draw/camera.hpp>

namespace game {

// A level, and where it comes from.
struct Match {
  std::string title;
  CampaignLevel level;
  const Campaign* campaign = nullptr; // null in free play
  std::size_t index = 0;              // in that
  std::optional<Score> best{};        // of earlier tries
  bool demo = false;

  [[nodiscard]] bool free() const { return campaign == nullptr; }
};

Match free_match(CampaignLevel level);
Match campaign_match(const Game& game, const Campaign& campaign, std::size_t index);
// The latest level in progress that this game has.
std::optional<Match> match_in_progress(const Game& game);
// The level with a name such as "tomb-3".
Result<Match> match_named(const Game& game, std::string_view name);
// The first level from this one on, and then from the first, that is not done.
std::optional<std::size_t> next_level(const Game& game, const Campaign& campaign, std::size_t from);
// What Next plays: a campaign's next level, or a new maze of the same kind.
std::optional<Match> match_after(Game& game, const Match& match);

// A match under way.
struct Play {
  Match match;
  std::unique_ptr<Stage> stage;
  std::string key; // by which it is kept while in progress
  Address address;
  Camera<AnyGrid> camera{stage->grid(), stage->status().position};
  // Set by a win.
  bool completes_campaign = false;
  std::string trouble{};
};

// What to do with a level that is in progress.
enum class Entry { paused, resumed, restarted };

// Opens a level or, if it is blocked, gives notice of why.
void play(Game& game, Match match, Entry entry = Entry::paused);
// The same from the main menu, with the level's own menu behind it.
void enter(Game& game, Match match, Entry entry = Entry::paused);
// Plays every campaign through from this level on, saving nothing, and then quits.
void play_demo(Game& game, std::size_t campaign = 0, std::size_t level = 0);
// Tells how the level is won, or what blocks it.
Result<std::string> play_unseen(CampaignLevel level);

// The first of these opens the second, unless it is to stay `paused`.
void open_pause_menu(Game& game, Play play, bool paused);
std::unique_ptr<Screen> play_screen(Game& game, Play& play);
std::unique_ptr<Screen> result_menu(Game& game, const Play& play);

} // namespace game
