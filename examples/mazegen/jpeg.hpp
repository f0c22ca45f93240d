// What stb overlooks in a JPEG file.
#pragma once

#include <mazelib/core/planar.hpp>
#include <mazelib/draw/rasteriser.hpp>

#include <string_view>

namespace mazegen {

/// Whether the file ends before its picture does, which its header says is of this size.
bool is_cut_short(std::string_view jpeg, mazelib::Coord size);

/// A camera stores its pixels as they lay on the sensor, and its Exif data say which way is up.
void turn_upright(mazelib::Pixels& picture, std::string_view jpeg);

} // namespace mazegen
