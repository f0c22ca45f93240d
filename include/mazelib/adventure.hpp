// Opt-in rules on top of play/: items, doors, hazards and enemies.
#pragma once

#include <mazelib/recipe.hpp>

#include <mazelib/adventure/bot.hpp>
#include <mazelib/adventure/brush.hpp>
#include <mazelib/adventure/enemies.hpp>
#include <mazelib/adventure/game.hpp>
#include <mazelib/adventure/generator.hpp>
#include <mazelib/adventure/kind.hpp>
#include <mazelib/adventure/level.hpp>
#include <mazelib/adventure/map.hpp>
#include <mazelib/adventure/plan.hpp>
#include <mazelib/adventure/position.hpp>
#include <mazelib/adventure/replay.hpp>
#include <mazelib/adventure/rules.hpp>
#include <mazelib/adventure/save.hpp>
#include <mazelib/adventure/shapes.hpp>
#include <mazelib/adventure/simulation.hpp>
#include <mazelib/adventure/solver.hpp>
#include <mazelib/adventure/state.hpp>
#include <mazelib/adventure/world.hpp>
