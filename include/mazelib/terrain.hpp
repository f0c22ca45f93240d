// A game's own tile map: Terrain, with routes, flow fields, sight and drawing.
#pragma once

#include <mazelib/crowd.hpp>

#include <mazelib/terrain/eight_way_grid.hpp>
#include <mazelib/terrain/route.hpp>
#include <mazelib/terrain/terrain.hpp>
#include <mazelib/terrain/terrain_crowd.hpp>
#include <mazelib/terrain/terrain_flow.hpp>
#include <mazelib/terrain/terrain_marks.hpp>
#include <mazelib/terrain/terrain_mesh.hpp>
#include <mazelib/terrain/terrain_motion.hpp>
#include <mazelib/terrain/terrain_picture.hpp>
#include <mazelib/terrain/terrain_search.hpp>
#include <mazelib/terrain/terrain_sight.hpp>
#include <mazelib/terrain/terrain_text.hpp>
