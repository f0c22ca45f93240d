// What the tests of the Tiled reader share: maps in each of the editor's encodings.
#pragma once

#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/io/read_tiled.hpp>

#include <zlib.h>

#include <string>
#include <vector>

namespace tiled_maps {

using namespace mazelib;
using Json = nlohmann::json;
using Tiles = std::vector<std::uint32_t>;

#ifdef MAZELIB_NO_PUGIXML
inline constexpr bool reads_xml = false;
#else
inline constexpr bool reads_xml = true;
#endif

inline MazeFile accepted(const std::string& text, const Legend& legend = {},
                         std::string_view layer = {}) {
  Result<MazeFile> file = read_tiled(text, legend, layer);
  if (!file) FAIL(file.error().message() << "\n" << text);
  if (!is_tiled(text)) FAIL("it is not taken for a Tiled map\n" << text);
  if (!support::is_consistent(file->maze)) FAIL("a passage is open from one side\n" << text);
  return *std::move(file);
}

inline void expect_refusal(const std::string& text, const std::string& cause,
                           const Legend& legend = {}, std::string_view layer = {}) {
  const Result<MazeFile> file = read_tiled(text, legend, layer);
  INFO(text.substr(0, 2000) << "\n" << file.error().message() << "\nshould have: " << cause);
  CHECK(file.error().message().find(cause) != std::string::npos);
}

// From the start to the first goal, or -1.
inline int steps(const MazeFile& file) {
  return support::oracle_distances(file.maze, file.start).at(file.goals.at(0));
}

// The `compression` is "zlib", "gzip" or empty.
inline std::string base64(const Tiles& tiles, const std::string& compression) {
  std::vector<std::uint8_t> bytes;
  for (const std::uint32_t tile : tiles)
    for (const int shift : {0, 8, 16, 24})
      bytes.push_back(static_cast<std::uint8_t>(tile >> shift));
  if (!compression.empty()) {
    std::vector<std::uint8_t> packed(bytes.size() + 100);
    z_stream stream{};
    deflateInit2(&stream, 9, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = packed.data();
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    bytes.assign(packed.data(), stream.next_out);
    deflateEnd(&stream);
  }
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const unsigned pair =
        bytes[bit / 8] * 256U + (bit / 8 + 1 < bytes.size() ? bytes[bit / 8 + 1] : 0U);
    text +=
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[pair >> (10 - bit % 8) &
                                                                           63];
  }
  return text + std::string((4 - text.size() % 4) % 4, '=');
}

inline Json tile_layer(const std::string& name, const Tiles& tiles) {
  return {{"type", "tilelayer"}, {"name", name}, {"data", tiles}};
}

} // namespace tiled_maps
