// The switches of free play that make a maze an adventure.
#pragma once

#include <array>
#include <string_view>

namespace game {

inline constexpr std::array<std::string_view, 11> extra_names{
    "Keys",    "Coins", "Doors",   "Hazards",  "Secrets", "Ghosts",
    "Runners", "Hives", "Turrets", "Shooting", "Clock"};

using Extras = std::array<bool, extra_names.size()>;

} // namespace game
