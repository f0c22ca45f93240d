// The ways to play a level: once, one random maze after another, as a demo, or with no screen.
#pragma once

#include "game.hpp"

namespace game {

inline std::string text_of(Score score) {
  return join(Clock{score.time, true}, ", ", score.moves, score.moves == 1 ? " move" : " moves");
}

// What a play screen is to play, and what comes of it.
struct Match {
  std::string title;
  CampaignLevel level;
  bool autoplay = false;
  std::function<void(Score)> won{};     // when a player reaches the exit
  std::function<void(bool won)> over{}; // after the screen has closed itself
};

// Opens a play screen or, if the level is blocked, gives notice of why.
void play_match(Game& game, Match match);
// A win leads to a new maze of the same kind, and a loss to the same one again.
void play_freely(Game& game, const CampaignLevel& level);
// Plays every campaign through from this level on, saving nothing, and then quits.
void play_demo(Game& game, std::size_t campaign = 0, std::size_t level = 0);
// Tells how the level is won, or what blocks it.
Result<std::string> play_unseen(CampaignLevel level);

} // namespace game
