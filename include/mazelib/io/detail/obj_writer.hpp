// Writes vertices and triangles as the lines of a Wavefront OBJ file, in the order that they come.
// A mesh's numbers repeat so often that most text is copied, and little is formatted.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/detail/decimal.hpp>
#include <mazelib/geometry/mesh_types.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

namespace mazelib::detail {

// Remembers the text that was made for some floats, until others take its slot.
template <std::size_t Count, std::size_t Room>
class TextMemo {
public:
  explicit TextMemo(std::size_t count) : slots_(std::bit_ceil(count)), mask_(slots_.size() - 1) {}

  // Puts the text at `out`, which needs `Room`, and gives its end. `make(at)` does so if it is new.
  template <class Make>
  MAZELIB_INLINE char* write(char* out, const float* values, Make make) {
    std::uint32_t key[Count];
    std::uint64_t hash = 0;
    MAZELIB_UNROLL
    for (std::size_t at = 0; at < Count; ++at) {
      std::memcpy(&key[at], &values[at], sizeof(float));
      hash = (hash + key[at]) * 0x9E37'79B9'7F4A'7C15;
    }
    Slot& slot = slots_[static_cast<std::size_t>(hash >> 44) & mask_];
    std::uint32_t differs = slot.size == 0 ? 1 : 0;
    MAZELIB_UNROLL
    for (std::size_t at = 0; at < Count; ++at)
      differs |= key[at] ^ std::exchange(slot.key[at], key[at]);
    if (differs != 0) slot.size = static_cast<std::uint8_t>(make(slot.text) - slot.text);
    const std::size_t size = slot.size;
    std::memcpy(out, slot.text, Room);
    return out + size;
  }

private:
  struct Slot {
    std::uint32_t key[Count];
    char text[Room];
    std::uint8_t size;
  };

  Buffer<Slot> slots_;
  std::size_t mask_;
};

// A line that was written not long ago is referred to, and not repeated.
class ObjWriter {
public:
  // For a mesh of exactly this many vertices, and about this many triangles.
  ObjWriter(std::size_t vertices, std::size_t triangles)
      : name_size_(3 * std::to_string(vertices).size() + 3), decimals_(slots_for(vertices)),
        positions_{Numbers<3>{slots_for(vertices)}}, uvs_{Numbers<2>{slots_for(vertices)}},
        normals_{Numbers<3>{slots_for(vertices) / 4}} {
    text_.reserve(triangles * (2 * name_size_ + 4) + vertices * 44);
    names_.at_least(vertices * name_size_ + 2 * longest_name);
    add_words("# A maze made by mazelib");
  }

  [[nodiscard]] std::uint32_t vertex_count() const { return count_; }

  void add_words(std::string_view line) { flush().append(line) += '\n'; }

  // Gives its index.
  std::uint32_t add_vertex(const Vertex& vertex) {
    char* const name = &names_[count_ * name_size_];
    char* out = add_values(name + 1, "v", vertex.position, positions_);
    *out = '/';
    out = add_values(out + 1, "vt", vertex.uv, uvs_);
    *out = '/';
    out = add_values(out + 1, "vn", vertex.normal, normals_);
    *name = static_cast<char>(out - name);
    return count_++;
  }

  void add_triangle(const std::array<std::uint32_t, 3>& corners) {
    char* out = pending_ + pending_size_;
    *out++ = 'f';
    MAZELIB_UNROLL
    for (const std::uint32_t corner : corners) {
      const char* const name = &names_[corner * name_size_];
      *out = ' ';
      std::memcpy(out + 1, name + 1, longest_name);
      out += *name;
    }
    end_line(out);
  }

  std::string finish() && { return std::move(flush()); }

private:
  using Number = Decimal<100'000>;
  static constexpr std::size_t longest_name = 32;
  static constexpr std::size_t batch = 4096;

  template <std::size_t Count>
  using Numbers = TextMemo<Count, 11>;

  // The lines of one kind.
  template <std::size_t Count>
  struct Lines {
    Numbers<Count> numbers;
    std::uint32_t count = 0;
  };

  // Enough for a row or two of a maze. More than fit the processor's cache would save a little
  // text, and cost much time.
  static std::size_t slots_for(std::size_t vertices) {
    const double count = 16 + 8 * detail::sqrt(static_cast<double>(vertices));
    return static_cast<std::size_t>((std::min)(count, 4096.0));
  }

  // Puts the number of the line that has these values at `name`, and gives its end.
  template <std::size_t Count, std::size_t Letters>
  MAZELIB_INLINE char* add_values(char* name, const char (&keyword)[Letters],
                                  const std::array<float, Count>& values, Lines<Count>& lines) {
    return lines.numbers.write(name, values.data(), [&](char* number) {
      char* const end = std::to_chars(number, number + 10, ++lines.count).ptr;
      char* out = std::copy_n(keyword, Letters - 1, pending_ + pending_size_);
      for (const float& value : values) {
        *out = ' ';
        out = decimals_.write(out + 1, &value,
                              [&](char* at) { return Number::from(value).write(at); });
      }
      end_line(out);
      return end;
    });
  }

  MAZELIB_INLINE void end_line(char* end) {
    *end = '\n';
    pending_size_ = static_cast<std::size_t>(end + 1 - pending_);
    if (pending_size_ > batch) flush();
  }
  std::string& flush() { return text_.append(pending_, std::exchange(pending_size_, 0)); }

  std::string text_;
  char pending_[batch + 4 * longest_name]{};
  std::size_t pending_size_ = 0;
  Buffer<char> names_; // for each vertex, one more than a length, and then a name like "12/7/3"
  std::size_t name_size_;
  std::uint32_t count_ = 0;
  TextMemo<1, Number::room> decimals_;
  Lines<3> positions_;
  Lines<2> uvs_;
  Lines<3> normals_;
};

} // namespace mazelib::detail
