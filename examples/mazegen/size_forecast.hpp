// Tells that a maze will be too large for its file, before it is made.
#pragma once

#include "output_options.hpp"

#include <mazelib/recipe/recipe.hpp>

namespace mazegen {

/// Throws if a small maze of the same kind shows that the text or JSON would pass the limit.
void refuse_oversized(const mazelib::Recipe& recipe, Format format);

} // namespace mazegen
