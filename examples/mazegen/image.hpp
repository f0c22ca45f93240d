// A picture in memory.
#pragma once

#include <mazelib/draw/rasteriser.hpp>

#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

namespace mazegen {

/// Rows that are all alike, as most neighbours in a drawing are. `bottom` is not one of them.
struct Band {
  std::span<const mazelib::Colour> row;
  std::int64_t top = 0;
  std::int64_t bottom = 0;
};

inline std::vector<Band> bands_of(mazelib::Pixels picture) {
  const auto width = static_cast<std::size_t>(picture.width);
  std::vector<Band> bands;
  for (std::int64_t y = 0; y < picture.height; ++y) {
    const auto row = picture.colours.subspan(static_cast<std::size_t>(y) * width, width);
    if (y == 0 || std::memcmp(row.data(), bands.back().row.data(), row.size_bytes()) != 0)
      bands.push_back({row, y});
    bands.back().bottom = y + 1;
  }
  return bands;
}

/// Pixels where their decoder left them.
struct Image {
  std::unique_ptr<void, void (*)(void*)> memory;
  mazelib::Pixels pixels;
  /// As it was read.
  std::vector<Band> bands;
};

} // namespace mazegen
