// The commands solve and convert.
#pragma once

#include "arguments.hpp"

namespace mazegen {

/// Reads the file and writes what is asked. It gives false if a route is wanted and there is none.
bool solve_or_convert(Arguments& arguments);

} // namespace mazegen
