// A campaign as plain values. It needs no JSON parser, so a game's screens can include it cheaply.
#pragma once

#include <mazelib/adventure/plan.hpp>
#include <mazelib/recipe/recipe.hpp>

#include <optional>
#include <string>
#include <vector>

namespace mazelib {

/// One level of a campaign.
struct CampaignLevel {
  /// The maze. For a hand-drawn map, it has only the shape and the size.
  Recipe recipe{};
  /// Whether cells are hidden until they have been seen.
  bool dark = false;
  /// Whether the exit's marker shows in the dark before its cell does.
  bool show_exit = true;
  /// For a menu, and a line for the level's beginning. Show both through `printable`.
  std::string name{}, hint{};
  /// If the level is an adventure, what to give `adventure::build_plan` in place of the recipe.
  std::optional<mazelib::adventure::Plan> adventure{};

  friend bool operator==(const CampaignLevel&, const CampaignLevel&) = default;
};

/// Levels in the order of play.
struct Campaign {
  /// Empty if the file gives none. It is the user's text: show it through `printable`.
  std::string title{};
  std::vector<CampaignLevel> levels{};

  friend bool operator==(const Campaign&, const Campaign&) = default;
};

} // namespace mazelib
