#include "exif.hpp"

#include "scan/boxes.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace mazegen {
namespace {

using namespace std::literals;

// What lies beyond the end counts as 0.
std::size_t number_at(std::string_view bytes, std::size_t first, std::size_t size,
                      bool big_endian = true) {
  std::size_t number = 0;
  for (std::size_t byte = 0; byte < size && first < bytes.size() && size <= bytes.size() - first;
       ++byte)
    number = number << 8 |
             static_cast<unsigned char>(bytes[first + (big_endian ? byte : size - 1 - byte)]);
  return number;
}

// They are a TIFF file in one of the segments before the first scan.
std::string_view exif_of(std::string_view jpeg) {
  constexpr std::size_t app1 = 0xFFE1, scan = 0xFFDA;
  for (std::size_t at = 2; number_at(jpeg, at, 1) == 0xFF && number_at(jpeg, at, 2) != scan;
       at += 2 + number_at(jpeg, at + 2, 2))
    if (const std::string_view segment = jpeg.substr(at, 2 + number_at(jpeg, at + 2, 2));
        number_at(segment, 0, 2) == app1 && segment.find("Exif\0\0"sv) == 4)
      return segment.substr(10);
  return {};
}

std::size_t orientation_of(std::string_view tiff) {
  const auto number = [&](std::size_t first, std::size_t size) {
    return number_at(tiff, first, size, tiff.starts_with("MM"));
  };
  constexpr std::size_t orientation_tag = 0x112, entry_size = 12;
  const std::size_t list = number(4, 4);
  for (std::size_t entry = 0; entry < number(list, 2); ++entry)
    if (const std::size_t at = list + 2 + entry * entry_size; number(at, 2) == orientation_tag)
      return number(at + 8, 2);
  return 1;
}

} // namespace

void turn_upright(mazelib::Pixels& picture, std::string_view jpeg) {
  const std::size_t orientation = orientation_of(exif_of(jpeg));
  if (orientation < 2 || orientation > 8) return;
  const bool swaps_axes = orientation > 4;
  const bool flips_x = orientation % 4 == 3 || orientation == 2 || orientation == 8;
  const bool flips_y = orientation % 4 == 3 || orientation == 4 || orientation == 6;
  const std::vector stored(picture.colours.begin(), picture.colours.end());
  const Coord size{picture.width, picture.height};
  if (swaps_axes) std::swap(picture.width, picture.height);
  auto pixel = picture.colours.begin();
  for_each_in({{}, {picture.width, picture.height}}, [&](Coord at) {
    if (swaps_axes) std::swap(at.x, at.y);
    *pixel++ = stored.begin()[(flips_y ? size.y - 1 - at.y : at.y) * size.x +
                              (flips_x ? size.x - 1 - at.x : at.x)];
  });
}

} // namespace mazegen
