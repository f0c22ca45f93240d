// stb with zlib's compression, which is several times quicker than its own and gives smaller files.
// A unit has room for one stb, and codecs.cpp needs the plain one for tile sets.
#include "codecs.hpp"

#include <zlib.h>

#include <cstdlib>
#include <cstring>

namespace {

unsigned char* zlib_compress(const unsigned char* bytes, int size, int* packed_size,
                             int /*level*/) {
  uLongf room = compressBound(static_cast<uLong>(size));
  auto* const packed = static_cast<unsigned char*>(std::malloc(room));
  if (packed == nullptr ||
      compress2(packed, &room, bytes, static_cast<uLong>(size), Z_BEST_SPEED) != Z_OK) {
    std::free(packed);
    return nullptr;
  }
  *packed_size = static_cast<int>(room);
  return packed;
}

} // namespace

#define STBIW_ZLIB_COMPRESS zlib_compress
#define STBIW_CRC32(bytes, size) crc32(0, bytes, size)
#include "stb_png.hpp"

namespace mazegen {
namespace {

using mazelib::Colour;

// 1 for grey, 3 for opaque, and otherwise 4.
int channels_of(std::span<const Colour> colours) {
  std::uint8_t opacity = 255;
  std::uint8_t tint = 0;
  for (const Colour& colour : colours) {
    opacity &= colour.a;
    tint |= (colour.r ^ colour.g) | (colour.g ^ colour.b);
  }
  return opacity != 255 ? 4 : tint != 0 ? 3 : 1;
}

} // namespace

std::string write_png(mazelib::Pixels picture) {
  const int channels = channels_of(picture.colours);
  auto* packed = reinterpret_cast<unsigned char*>(picture.colours.data());
  for (const Colour& colour : picture.colours) {
    std::memmove(packed, &colour, sizeof colour);
    packed += channels;
  }
  return stb_png(picture, channels);
}

} // namespace mazegen
