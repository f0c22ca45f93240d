// A camera stores its pixels as they lay on the sensor, and notes which way is up.
#pragma once

#include <mazelib/draw/rasteriser.hpp>

#include <string_view>

namespace mazegen {

/// Turns and mirrors the pixels of a JPEG file as its Exif data say, if it has any.
void turn_upright(mazelib::Pixels& picture, std::string_view jpeg);

} // namespace mazegen
