#include "jpeg.hpp"

#include "scan/boxes.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace mazegen {
namespace {

using namespace std::literals;

// It is 0 unless all its bytes are there.
std::size_t number_at(std::string_view bytes, std::size_t first, std::size_t size,
                      bool big_endian = true) {
  if (first > bytes.size() || size > bytes.size() - first) return 0;
  std::size_t number = 0;
  for (std::size_t byte = 0; byte < size; ++byte)
    number = number << 8 |
             static_cast<unsigned char>(bytes[first + (big_endian ? byte : size - 1 - byte)]);
  return number;
}

struct Parts {
  std::string_view exif;  // a TIFF file
  std::string_view scans; // with all that follows them
};

// Segments come first, each with a marker and a length. There may be padding between them.
Parts parts_of(std::string_view jpeg) {
  constexpr std::size_t least_marker = 0xFFC0, padding = 0xFFFF, app1 = 0xFFE1, scan = 0xFFDA;
  Parts parts;
  for (std::string_view rest = jpeg.substr(2); !rest.empty();) {
    const std::size_t marker = number_at(rest, 0, 2);
    if (marker == scan) return {parts.exif, rest};
    const bool is_segment = marker >= least_marker && marker != padding;
    const std::string_view segment = rest.substr(0, is_segment ? 2 + number_at(rest, 2, 2) : 1);
    if (marker == app1 && parts.exif.empty() && segment.find("Exif\0\0"sv) == 4)
      parts.exif = segment.substr(10);
    rest.remove_prefix(segment.size());
  }
  return parts;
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

// A whole file has a bit for each 64 pixels or more, and an end after its scans. A thumbnail before
// them has an end too, and a phone may put a film after them.
bool is_cut_short(std::string_view jpeg, Coord size) {
  return std::ssize(jpeg) * 8 * 64 < size.x * size.y ||
         parts_of(jpeg).scans.find("\xFF\xD9") == std::string_view::npos;
}

void turn_upright(mazelib::Pixels& picture, std::string_view jpeg) {
  const std::size_t orientation = orientation_of(parts_of(jpeg).exif);
  if (orientation < 2 || orientation > 8) return;
  const bool swaps_axes = orientation > 4;
  const bool flips_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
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
