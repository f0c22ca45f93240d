// Files in and out. It needs nlohmann/json: link mazelib::io. io/fmt.hpp is opt-in.
#pragma once

#include <mazelib/recipe.hpp>

#include <mazelib/io/campaign.hpp>
#include <mazelib/io/json_fields.hpp>
#include <mazelib/io/json_value.hpp>
#include <mazelib/io/obj.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/io/tiled.hpp>
