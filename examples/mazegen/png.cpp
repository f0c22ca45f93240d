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

constexpr std::int64_t max_mask_pixels = std::int64_t{1} << 26;

struct GreyPixel {
  stbi_uc grey;
  stbi_uc alpha;

  [[nodiscard]] int darkness() const { return (255 - grey) * alpha; }
};

mazelib::Error damaged() { return mazelib::Error{"the PNG file is damaged or cut short"}; }

} // namespace

mazelib::Result<mazelib::Mask> read_png_mask(std::string_view bytes) {
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0)
    return mazelib::Error{"the PNG file's header is damaged, or claims a size that is too large"};
  if (std::int64_t{width} * height > max_mask_pixels)
    return mazelib::Error{"the picture is " + std::to_string(width) + "x" + std::to_string(height) +
                          ", but a mask may have at most 67108864 pixels"};
  const std::unique_ptr<stbi_uc, void (*)(void*)> loaded{
      stbi_load_from_memory(data, size, &width, &height, nullptr, 2), stbi_image_free};
  if (!loaded) return damaged();

  const auto pixel = [&](std::size_t index) {
    return GreyPixel{loaded.get()[2 * index], loaded.get()[2 * index + 1]};
  };
  int lightest = 255 * 255;
  int darkest = 0;
  bool opaque = true;
  for (std::size_t index = 0,
                   end = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
       index < end; ++index) {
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
