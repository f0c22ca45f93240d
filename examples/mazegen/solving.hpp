// The commands solve and convert.
#pragma once

#include "arguments.hpp"

#include <mazelib/recipe/any_grid.hpp>

namespace mazegen {

/// The cell that --from or --to names.
mazelib::Cell read_cell(const Given& given, const mazelib::AnyGrid& grid);

/// Reads the file and writes what is asked. It gives false if a route is wanted and there is none.
bool solve_or_convert(Arguments& arguments);

} // namespace mazegen
