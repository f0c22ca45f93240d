// The arcade's games. Each is a folder, whose screen.cpp defines its cabinet.
#pragma once

#include "round.hpp"

namespace game::arcade {

extern const Cabinet shooter_cabinet, lanes_cabinet, skirmish_cabinet;

inline constexpr const Cabinet* cabinets[] = {&shooter_cabinet, &lanes_cabinet, &skirmish_cabinet};

} // namespace game::arcade
