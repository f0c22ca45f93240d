// A level as a file gives it: by a recipe, or by a hand-drawn map.
#pragma once

#include <mazelib/adventure/rules.hpp>

#include <string>

namespace mazelib::adventure {

/// A level before `build_plan` has built it.
struct Plan {
  /// With a map, only its outfit and its clock count.
  LevelRecipe recipe{};
  /// For `read_map`, or empty.
  std::string map{};

  friend bool operator==(const Plan&, const Plan&) = default;
};

} // namespace mazelib::adventure
