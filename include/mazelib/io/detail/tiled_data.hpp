// The tiles of a Tiled layer, from each of its encodings.
#pragma once

#include <mazelib/io/detail/tiled_tree.hpp>

#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib::detail {

// Row by row. The top four bits of each flip and turn the tile, and the rest are its id.
using TiledTiles = std::vector<std::uint32_t>;
inline constexpr std::uint32_t tiled_id_bits = 0x0FFF'FFFF;

inline Result<TiledTiles> comma_numbers(std::string_view text) {
  TiledTiles numbers;
  for (text = trimmed(text); !text.empty();) {
    const std::string_view word = text.substr(0, text.find(','));
    const auto number = whole_number<std::uint32_t>(trimmed(word));
    if (!number) return Error{"has " + in_quotes(trimmed(word)) + " where a number should be"};
    numbers.push_back(*number);
    text.remove_prefix((std::min)(text.size(), word.size() + 1));
  }
  return numbers;
}

inline Result<std::vector<std::uint8_t>> from_base64(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<std::uint8_t, 256> ranks{}; // from 1
  for (std::uint8_t rank = 1; const char digit : digits)
    ranks[static_cast<std::uint8_t>(digit)] = rank++;

  std::vector<std::uint8_t> bytes;
  unsigned bits = 0, count = 0;
  for (const char& letter : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
    const unsigned rank = ranks[static_cast<std::uint8_t>(letter)];
    if (rank == 0 && trimmed({&letter, 1}).empty()) continue;
    if (rank == 0) return Error{"has " + in_quotes({&letter, 1}) + ", which is not base64"};
    bits = bits << 6 | (rank - 1);
    count += 6;
    if (count >= 8) bytes.push_back(static_cast<std::uint8_t>(bits >> (count -= 8)));
  }
  return bytes;
}

// From zlib or gzip. It stops at `size` bytes, however much more there is.
inline Result<std::vector<std::uint8_t>> inflated(std::vector<std::uint8_t> packed,
                                                  std::size_t size) {
  const Error wrong{"has compressed data that is damaged, or not of the map's size"};
  constexpr std::size_t best_ratio = 1032; // of deflate
  if (size / best_ratio > packed.size()) return wrong;
  std::vector<std::uint8_t> bytes(size);
  z_stream stream{};
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(size);
  constexpr int either_header = 32;
  const bool whole = inflateInit2(&stream, MAX_WBITS + either_header) == Z_OK &&
                     inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  if (!whole) return wrong;
  return bytes;
}

// The `count` guides only inflating. An error's cause reads on from the layer's name.
inline Result<TiledTiles> decode_tiles(const TiledNode& layer, std::size_t count) {
  const std::string_view encoding = layer["encoding"], compression = layer["compression"];
  if (trimmed(layer["data"]).empty()) return layer.numbers;
  if (encoding == "csv") return comma_numbers(layer["data"]);
  if (encoding != "base64")
    return Error{"has the encoding " + in_quotes(encoding) + ", but must have csv or base64"};
  if (!compression.empty() && compression != "zlib" && compression != "gzip")
    return Error{"is compressed with " + in_quotes(compression) +
                 ": choose CSV, zlib or gzip as the Tile Layer Format in Tiled's Map Properties"};
  Result<std::vector<std::uint8_t>> decoded = from_base64(layer["data"]);
  if (decoded && !compression.empty()) decoded = inflated(*std::move(decoded), 4 * count);
  if (!decoded) return decoded.error();
  const std::vector<std::uint8_t>& bytes = *decoded;
  if (bytes.size() % 4 != 0) return Error{"ends in the middle of a tile"};
  TiledTiles tiles(bytes.size() / 4);
  for (std::size_t at = 0; at < bytes.size(); ++at)
    tiles[at / 4] |= std::uint32_t{bytes[at]} << 8 * (at % 4);
  return tiles;
}

} // namespace mazelib::detail
