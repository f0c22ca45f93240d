// A mesh as a Wavefront OBJ file, which every modelling tool and engine imports. Linear time.
#pragma once

#include <mazelib/core/detail/decimal.hpp>
#include <mazelib/geometry/mesh.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib {
namespace detail {

// The lines of one kind. A line that was written not long ago is referred to, and not repeated.
class ObjLines {
public:
  ObjLines(std::string& text, std::string_view keyword) : text_(text), keyword_(keyword) {}

  // The line's number among those of its kind, from 1.
  std::uint32_t add(std::span<const float> values) {
    std::array<Number, 3> numbers{};
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < values.size(); ++at) {
      numbers[at] = Number::from(values[at]);
      hash = (hash + static_cast<std::uint64_t>(numbers[at].units)) * 0x9E37'79B9'7F4A'7C15;
    }
    Recent& recent = recent_[static_cast<std::size_t>(hash >> (64 - recent_bits))];
    if (recent.line != 0 && recent.numbers == numbers) return recent.line;
    char buffer[2 + 3 * (Number::room + 1) + 1];
    char* out = buffer;
    for (const char letter : keyword_) *out++ = letter;
    for (std::size_t at = 0; at < values.size(); ++at) {
      *out++ = ' ';
      out = numbers[at].write(out);
    }
    *out++ = '\n';
    text_.append(buffer, static_cast<std::size_t>(out - buffer));
    recent = {numbers, ++count_};
    return count_;
  }

private:
  using Number = Decimal<100'000>;
  static constexpr unsigned recent_bits = 13;

  struct Recent {
    std::array<Number, 3> numbers;
    std::uint32_t line = 0;
  };

  std::string& text_;
  std::string_view keyword_;
  std::uint32_t count_ = 0;
  std::vector<Recent> recent_ = std::vector<Recent>(std::size_t{1} << recent_bits);
};

} // namespace detail

/// The OBJ text of a mesh, with the objects `floor` and `walls`, to five decimal places. A
/// triangle with an index that is no vertex is left out.
inline std::string to_obj(const Mesh& mesh) {
  std::string text = "# A maze made by mazelib\n";
  // Enough for most meshes: three line numbers an index, and the lines themselves.
  const std::size_t digits = std::to_string(mesh.vertices.size()).size();
  text.reserve((mesh.floor_indices.size() + mesh.wall_indices.size()) * (2 * digits + 6) +
               mesh.vertices.size() * 24);
  detail::ObjLines positions{text, "v"};
  detail::ObjLines uvs{text, "vt"};
  detail::ObjLines normals{text, "vn"};
  std::vector<std::array<std::uint32_t, 3>> lines(mesh.vertices.size());
  for (std::size_t at = 0; at < lines.size(); ++at)
    lines[at][0] = positions.add(mesh.vertices[at].position);
  for (std::size_t at = 0; at < lines.size(); ++at) lines[at][1] = uvs.add(mesh.vertices[at].uv);
  for (std::size_t at = 0; at < lines.size(); ++at)
    lines[at][2] = normals.add(mesh.vertices[at].normal);

  const auto add_object = [&](std::string_view name, std::span<const std::uint32_t> indices) {
    if (!indices.empty()) text.append("o ").append(name) += '\n';
    for (; indices.size() >= 3; indices = indices.subspan(3)) {
      if ((std::max)({indices[0], indices[1], indices[2]}) >= lines.size()) continue;
      char buffer[104] = "f";
      char* out = buffer + 1;
      for (const std::uint32_t index : indices.first(3)) {
        char separator = ' ';
        for (const std::uint32_t line : lines[index]) {
          *out++ = std::exchange(separator, '/');
          out = std::to_chars(out, out + 10, line).ptr;
        }
      }
      *out++ = '\n';
      text.append(buffer, static_cast<std::size_t>(out - buffer));
    }
  };
  add_object("floor", mesh.floor_indices);
  add_object("walls", mesh.wall_indices);
  return text;
}

/// The OBJ text of a maze's mesh. The errors are `build_mesh`'s.
template <Planar T>
Result<std::string> write_obj(const Maze<T>& maze, const MeshOptions& options = {}) {
  const Result<Mesh> mesh = build_mesh(maze, options);
  if (!mesh) return mesh.error();
  return to_obj(*mesh);
}

} // namespace mazelib
