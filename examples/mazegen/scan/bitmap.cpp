#include "bitmap.hpp"

#include <cstring>
#include <functional>
#include <utility>

namespace mazegen {
namespace {

template <class Join>
void join_words(std::vector<Bitmap::Word>& to, const std::vector<Bitmap::Word>& other, Join join) {
  std::transform(to.begin(), to.end(), other.begin(), to.begin(), join);
}

} // namespace

Bitmap::Bitmap(const CoordRange& box)
    : box_(box), stride_(((box.high.x + 63) >> 6) - (box.low.x >> 6) + 2),
      origin_(1 - box.low.y * stride_ - (box.low.x >> 6)),
      words_(static_cast<std::size_t>(stride_ * size_of(box).y)) {}

Bitmap::Bitmap(const CoordRange& box, const Bitmap& other, Coord move) : Bitmap(box) {
  const CoordRange part = overlap(box, {other.box_.low + move, other.box_.high + move});
  const std::int64_t shift = -move.x & 63;
  for (std::int64_t y = part.low.y; y < part.high.y && size_of(part).x > 0; ++y) {
    const Word* from = other.word(Coord{part.low.x & ~63, y} - move);
    for_each_word(row_of(part, y), [&](std::size_t place, Word bits) {
      words_[place] = bits & (from[0] >> shift | from[1] << 1 << (63 - shift));
      ++from;
    });
  }
}

std::int64_t Bitmap::count(const CoordRange& part) const {
  const CoordRange within = overlap(part, box_);
  std::int64_t total = 0;
  for (std::int64_t y = within.low.y; y < within.high.y && size_of(within).x > 0; ++y)
    for_each_word(row_of(within, y), [&](std::size_t place, Word bits) {
      if (const Word found = words_[place] & bits; found != 0) total += std::popcount(found);
    });
  return total;
}

// One multiplication gathers the low bits of eight bytes.
void Bitmap::pack_rows(std::int64_t top, std::int64_t bottom, std::span<const std::uint8_t> bytes) {
  Word* const packed = &words_[index({box_.low.x, top})];
  const std::uint8_t* from = bytes.data();
  for (std::size_t place = 0; place < bytes.size() / 64; ++place) {
    Word bits = 0;
    for (int shift = 0; shift < 64; shift += 8, from += 8) {
      Word eight = 0;
      std::memcpy(&eight, from, 8);
      constexpr bool is_little = std::endian::native == std::endian::little;
      bits |= eight * (is_little ? 0x0102'0408'1020'4080 : 0x8040'2010'0804'0201) >> 56 << shift;
    }
    packed[place] = bits;
  }
  for (std::int64_t y = top + 1; y < bottom; ++y)
    std::copy_n(packed, stride_ - 2, &words_[index({box_.low.x, y})]);
}

Bitmap operator|(Bitmap a, const Bitmap& b) {
  join_words(a.words_, b.words_, std::bit_or{});
  return a;
}

Bitmap operator&(Bitmap a, const Bitmap& b) {
  join_words(a.words_, b.words_, std::bit_and{});
  return a;
}

Bitmap operator^(Bitmap a, const Bitmap& b) {
  join_words(a.words_, b.words_, std::bit_xor{});
  return a;
}

Bitmap Bitmap::operator~() const {
  Bitmap whole{box_};
  for (std::int64_t y = box_.low.y; y < box_.high.y; ++y) whole.set(row_of(box_, y), true);
  return std::move(whole) ^ *this;
}

Patch take_patch(Bitmap& pixels, Coord seed, Touch touch) {
  return take_patch(pixels, seed, touch, [](const CoordRange&) {});
}

std::vector<Patch> patches_of(Bitmap pixels) {
  std::vector<Patch> patches;
  pixels.for_each_run([&](const CoordRange& run) {
    patches.push_back(take_patch(pixels, run.low, Touch::corners));
  });
  return patches;
}

} // namespace mazegen
