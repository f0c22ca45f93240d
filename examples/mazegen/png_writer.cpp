// stb writes only full colour, and slowly. A maze has few colours, so this gives zlib a palette's
// indices, which are up to 32 times less to compress.
#include "codecs.hpp"
#include "colour_memo.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <new>

namespace mazegen {
namespace {

using namespace mazelib;
using Bytes = std::vector<std::uint8_t>;

constexpr std::size_t most_colours = 256;

// The colours, and each band's row of indices into them; nothing if there are too many.
struct Indexed {
  std::vector<Colour> palette;
  Bytes indices;
};

Indexed indexed(const std::vector<Band>& bands) {
  Indexed found;
  std::vector<Colour>& palette = found.palette;
  ColourMemo index_of{bands[0].row[0], [&](Colour colour) {
                        auto place = std::find(palette.begin(), palette.end(), colour);
                        if (place == palette.end() && palette.size() <= most_colours)
                          place = palette.insert(place, colour);
                        return static_cast<std::uint8_t>(place - palette.begin());
                      }};
  found.indices.reserve(bands.size() * bands[0].row.size() + 8);
  for (const Band& band : bands) {
    found.indices.resize(found.indices.size() + band.row.size());
    index_of.map(band.row, &found.indices.end()[-std::ssize(band.row)]);
    if (palette.size() > most_colours) return {};
  }
  found.indices.resize(found.indices.size() + 8); // for the last byte's spare bits
  return found;
}

template <int Depth>
void pack(const std::uint8_t* indices, std::span<std::uint8_t> row) {
  for (std::uint8_t& byte : row) {
    int bits = 0;
    for (int used = 0; used < 8; used += Depth) bits = bits << Depth | *indices++;
    byte = static_cast<std::uint8_t>(bits);
  }
}

// Each row is stored as its difference from the one above, which is mostly runs of 0.
template <std::invocable<std::size_t, std::span<std::uint8_t>> FillRow>
std::string compressed(const std::vector<Band>& bands, std::size_t row_size, FillRow fill_row) {
  z_stream stream{};
  if (deflateInit2(&stream, 1, Z_DEFLATED, 15, 8, Z_RLE) != Z_OK) throw std::bad_alloc{};
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer{&stream, deflateEnd};
  std::string data;
  const auto add = [&](Bytes& bytes, int flush) {
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    do {
      char block[1 << 14];
      stream.next_out = reinterpret_cast<Bytef*>(block);
      stream.avail_out = sizeof block;
      deflate(&stream, flush);
      data.append(block, sizeof block - stream.avail_out);
    } while (stream.avail_out == 0);
  };
  constexpr std::uint8_t up_filter = 2;
  Bytes above(row_size), row(row_size), line(1 + row_size, up_filter);
  for (std::size_t band = 0; band < bands.size(); ++band) {
    fill_row(band, row);
    std::transform(row.begin(), row.end(), above.begin(), line.begin() + 1, std::minus{});
    add(line, Z_NO_FLUSH);
    std::fill(line.begin() + 1, line.end(), 0);
    for (std::int64_t y = bands[band].top + 1; y < bands[band].bottom; ++y) add(line, Z_NO_FLUSH);
    above.swap(row);
  }
  line.clear();
  add(line, Z_FINISH);
  return data;
}

std::string big_endian(std::uint64_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

std::string chunk(const char* type, const std::string& data) {
  const std::string body = type + data;
  return big_endian(data.size()) + body +
         big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

} // namespace

std::string write_png(Pixels picture) {
  const std::vector<Band> bands = bands_of(picture);
  const Indexed few = indexed(bands);
  const std::size_t colours = few.palette.size();
  const std::size_t depth = colours == 0 ? 32 : colours <= 4 ? 2 : colours <= 16 ? 4 : 8;
  const std::size_t width = bands[0].row.size();
  const std::string data = compressed(
      bands, (width * depth + 7) / 8, [&](std::size_t band, std::span<std::uint8_t> row) {
        if (colours == 0) return void(std::memcpy(row.data(), bands[band].row.data(), row.size()));
        (depth == 2 ? pack<2> : depth == 4 ? pack<4> : pack<8>)(&few.indices[band * width], row);
      });

  constexpr char rgba = 6, palette = 3;
  const std::string form{colours == 0 ? '\10' : static_cast<char>(depth),
                         colours == 0 ? rgba : palette, 0, 0, 0};
  std::string file = "\x89PNG\r\n\x1A\n";
  file += chunk("IHDR", big_endian(width) + big_endian(picture.colours.size() / width) + form);
  std::string tints, alphas;
  for (const Colour colour : few.palette) {
    for (const std::uint8_t part : {colour.r, colour.g, colour.b}) tints += static_cast<char>(part);
    alphas += static_cast<char>(colour.a);
  }
  if (colours > 0) file += chunk("PLTE", tints);
  if (alphas.find_first_not_of('\xFF') != std::string::npos) file += chunk("tRNS", alphas);
  return file.append(chunk("IDAT", data)).append(chunk("IEND", ""));
}

} // namespace mazegen
