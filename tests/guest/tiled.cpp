// Has to be linked with what mazelib::tiled brings.
#include <mazelib/io/read_tiled.hpp>

bool reads_as_tiled(std::string_view text) { return static_cast<bool>(mazelib::read_tiled(text)); }
