// Files in and out. It needs nlohmann/json: link mazelib::io. io/fmt.hpp and
// io/read_tiled.hpp are opt-in.
#pragma once

#include <mazelib/recipe.hpp>

#include <mazelib/io/block_map.hpp>
#include <mazelib/io/campaign.hpp>
#include <mazelib/io/campaign_level.hpp>
#include <mazelib/io/carry_results.hpp>
#include <mazelib/io/edges.hpp>
#include <mazelib/io/file_terrain.hpp>
#include <mazelib/io/fog_save.hpp>
#include <mazelib/io/json_format.hpp>
#include <mazelib/io/legend.hpp>
#include <mazelib/io/maze_file.hpp>
#include <mazelib/io/moving_ai.hpp>
#include <mazelib/io/obj.hpp>
#include <mazelib/io/post_text.hpp>
#include <mazelib/io/progress.hpp>
#include <mazelib/io/progress_json.hpp>
#include <mazelib/io/read_json.hpp>
#include <mazelib/io/read_maze.hpp>
#include <mazelib/io/scenario.hpp>
#include <mazelib/io/session_save.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/io/text_mask.hpp>
#include <mazelib/io/tile_set.hpp>
#include <mazelib/io/tiled.hpp>
#include <mazelib/io/write_json.hpp>
