// Agents that move freely through a maze: Crowd. For one on a Terrain, include terrain.hpp.
#pragma once

#include <mazelib/mazelib.hpp>

#include <mazelib/crowd/agent.hpp>
#include <mazelib/crowd/crowd.hpp>
