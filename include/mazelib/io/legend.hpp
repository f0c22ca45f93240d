// What the symbols of a maze file stand for.
#pragma once

#include <string>

namespace mazelib {

/// Which symbols of a file are what. Each member is characters, or for a table numbers parted by
/// commas. One that is empty follows from the usual symbols and from the border.
struct Legend {
  /// Without `floor`, every other symbol is floor or a marker.
  std::string wall{};
  /// Without `wall`, every other symbol is wall or a marker.
  std::string floor{};
  std::string start{};
  std::string goal{};
};

} // namespace mazelib
