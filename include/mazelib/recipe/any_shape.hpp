// The shapes that can be chosen at run time.
#pragma once

#include <cstdint>

namespace mazelib {

/// The shape of the cells: `RectGrid`, `HexGrid`, `PointyHexGrid`, `TriangleGrid` or `PolarGrid`.
enum class GridShape : std::uint8_t { rect, hex, pointy_hex, triangle, polar };

} // namespace mazelib
