#include "codecs.hpp"

#include "jpeg.hpp"
#include "stb_png.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace mazegen {

using namespace mazelib;

namespace {

constexpr std::int64_t max_read_pixels = std::int64_t{1} << 26;

const stbi_uc* bytes_of(std::string_view file) {
  return reinterpret_cast<const stbi_uc*>(file.data());
}

} // namespace

std::optional<Coord> picture_size(std::string_view bytes) {
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(bytes_of(bytes), static_cast<int>(bytes.size()), &width, &height,
                            nullptr) == 0)
    return std::nullopt;
  return Coord{width, height};
}

Result<Image> read_picture(std::string_view bytes) {
  const std::string file = is_png(bytes) ? "the PNG file" : "the JPEG file";
  const std::optional<Coord> size = picture_size(bytes);
  if (!size) return Error{file + "'s header is damaged, or claims a size that is too large"};
  if (size->x * size->y > max_read_pixels)
    return Error{"the picture is " + std::to_string(size->x) + "x" + std::to_string(size->y) +
                 ", but may have at most 67108864 pixels"};
  const Error damaged{file + " is damaged or cut short"};
  if (is_jpeg(bytes) && is_cut_short(bytes, *size)) return damaged; // stb would fill in the rest
  Pixels pixels;
  void* const memory = stbi_load_from_memory(bytes_of(bytes), static_cast<int>(bytes.size()),
                                             &pixels.width, &pixels.height, nullptr, 4);
  if (memory == nullptr) return damaged;
  pixels.colours = {static_cast<Colour*>(memory), static_cast<std::size_t>(size->x * size->y)};
  Image image{{memory, stbi_image_free}, pixels, {}};
  if (is_jpeg(bytes)) turn_upright(image.pixels, bytes);
  image.bands = bands_of(image.pixels);
  return image;
}

// Paint programs compress in their own ways, so only our file comes back from its pixels byte for
// byte. Of our files, a tile set is five squares, or has the clear corners of hexagons.
bool is_untouched_tile_set(std::string_view bytes) {
  const Result<Image> set = read_picture(bytes);
  if (!set) return false;
  const Pixels pixels = set->pixels;
  return (pixels.width == 5 * pixels.height || pixels.colours[0].a == 0) &&
         write_tile_set(pixels) == bytes;
}

std::string write_tile_set(Pixels picture) { return stb_png(picture, 4); }

} // namespace mazegen
