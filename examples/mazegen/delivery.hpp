// Writes a maze where it is wanted, without harm to anybody's work.
#pragma once

#include "render.hpp"

#include <optional>
#include <string>
#include <vector>

namespace mazegen {

/// The output with the recipe's seed for each "{seed}" in its path and title.
Output with_seed(Output output, const std::optional<mazelib::Recipe>& recipe);

/// Writes a maze, and then tells the `news`, so that a failure is all that is told. `input` is the
/// file that was read, which is never written to.
void deliver(const Scene& scene, const Output& output, const std::optional<std::string>& input,
             std::vector<std::string> news = {});

} // namespace mazegen
