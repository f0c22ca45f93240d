#include "png.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <algorithm>
#include <memory>
#include <new>
#include <vector>

namespace mazegen {
namespace {

constexpr std::int64_t max_read_pixels = std::int64_t{1} << 26;

struct GreyPixel {
  stbi_uc grey;
  stbi_uc alpha;

  [[nodiscard]] int darkness() const { return (255 - grey) * alpha; }
};

// The bytes of the pixels, or null if the file is damaged.
std::unique_ptr<stbi_uc, void (*)(void*)> decode(std::string_view bytes, int channels) {
  int width = 0;
  int height = 0;
  return {stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                static_cast<int>(bytes.size()), &width, &height, nullptr, channels),
          stbi_image_free};
}

} // namespace

std::optional<mazelib::Coord> png_size(std::string_view bytes) {
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &width, &height, nullptr) == 0)
    return std::nullopt;
  return mazelib::Coord{width, height};
}

// Paint programs compress in their own ways, so only our file comes back from its pixels byte for
// byte. Of our files, a tile set is five squares, or has the clear corners of hexagons.
bool is_untouched_tile_set(std::string_view bytes) {
  const std::optional<mazelib::Coord> size = png_size(bytes);
  if (!size || size->x * size->y > max_read_pixels) return false;
  const auto loaded = decode(bytes, 4);
  if (!loaded) return false;
  const std::span pixels{reinterpret_cast<const mazelib::Colour*>(loaded.get()),
                         static_cast<std::size_t>(size->x * size->y)};
  return (size->x == 5 * size->y || pixels[0].a == 0) &&
         write_png(pixels, static_cast<int>(size->x), static_cast<int>(size->y)) == bytes;
}

mazelib::Result<mazelib::Mask> read_png_mask(std::string_view bytes) {
  const std::optional<mazelib::Coord> size = png_size(bytes);
  if (!size)
    return mazelib::Error{"the PNG file's header is damaged, or claims a size that is too large"};
  const auto [width, height] = *size;
  if (width * height > max_read_pixels)
    return mazelib::Error{"the picture is " + std::to_string(width) + "x" + std::to_string(height) +
                          ", but a mask may have at most 67108864 pixels"};
  const auto loaded = decode(bytes, 2);
  if (!loaded) return mazelib::Error{"the PNG file is damaged or cut short"};

  const auto pixel = [&](std::size_t index) {
    return GreyPixel{loaded.get()[2 * index], loaded.get()[2 * index + 1]};
  };
  int lightest = 255 * 255;
  int darkest = 0;
  bool opaque = true;
  for (std::size_t index = 0; index < static_cast<std::size_t>(width * height); ++index) {
    lightest = (std::min)(lightest, pixel(index).darkness());
    darkest = (std::max)(darkest, pixel(index).darkness());
    opaque = opaque && pixel(index).alpha >= 128;
  }
  // Without contrast on paper, a picture is either plain or a white shape on nothing.
  const bool plain = darkest - lightest < 16 * 255;
  const int middle = plain ? 127 * 255 : (lightest + darkest) / 2;
  mazelib::Mask mask{width, height, false};
  std::size_t index = 0;
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x, ++index)
      mask.set(x, y,
               plain && !opaque ? pixel(index).alpha >= 128 : pixel(index).darkness() > middle);
  return mask;
}

std::string write_png(std::span<const mazelib::Colour> pixels, int width, int height) {
  // Most rows of a maze repeat the one above, so trying the other filters would only take time.
  constexpr int up = 2;
  stbi_write_force_png_filter = up;
  std::string file;
  const auto append = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<char*>(bytes),
                                          static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &file, width, height, 4, pixels.data(), 0) == 0)
    throw std::bad_alloc{};
  return file;
}

} // namespace mazegen
