// A game's own tile map: Terrain, with routes, flow fields and sight.
#pragma once

#include <mazelib/mazelib.hpp>

#include <mazelib/terrain/eight_way_grid.hpp>
#include <mazelib/terrain/route.hpp>
#include <mazelib/terrain/terrain.hpp>
#include <mazelib/terrain/terrain_flow.hpp>
#include <mazelib/terrain/terrain_search.hpp>
