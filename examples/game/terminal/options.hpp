// The command line.
#pragma once

#include "../extras.hpp"

#include <mazelib/adventure/rules.hpp>

#include <optional>
#include <string>

namespace game {

struct Options {
  std::optional<std::string> campaign{};   // a file to play in place of the built-in ones
  std::optional<mazelib::Recipe> recipe{}; // a maze to go straight into
  Extras extras{};
  std::optional<mazelib::adventure::LevelRecipe> adventure{}; // in place of the maze
  bool dark = false, demo = false, check = false;
  std::string help{}; // if not empty, print this and do nothing else
};

// A maze that is asked for without a seed gets `spare_seed`. A bad option throws.
Options read_options(int argc, char** argv, mazelib::Seed spare_seed);

} // namespace game
