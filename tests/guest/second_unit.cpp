// Includes everything again, so that a definition which is not inline fails to link.
#include "engine_macros.hpp"

#include <mazelib/adventure.hpp>
#if __has_include(<nlohmann/json.hpp>)
#include <mazelib/io.hpp>
#endif
