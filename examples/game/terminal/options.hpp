// The command line.
#pragma once

#include "../tomb/extras.hpp"

namespace game {

struct Options {
  std::optional<std::string> campaign{};    // a file to play in place of the built-in ones
  std::optional<CampaignLevel> level{};     // one to go straight into
  std::optional<std::string> named_level{}; // the same, of a campaign
  bool demo = false, check = false;
  std::string help{}; // if not empty, print this and do nothing else
};

// A maze that is asked for without a seed gets `spare_seed`. A bad option throws.
Options read_options(const std::vector<std::string>& words, Seed spare_seed);

} // namespace game
