// A set of pixels, a bit for each, so that 64 are dealt with at once.
#pragma once

#include "boxes.hpp"

#include <bit>
#include <cstddef>
#include <span>

namespace mazegen {

/// It covers any box, so that a part of a picture or a margin round it keeps its coordinates.
/// Nothing outside the box is in the set. A run is a box that is one pixel high.
class Bitmap {
public:
  using Word = std::uint64_t;

  explicit Bitmap(const CoordRange& box = {});
  /// The pixels of another that lie in `box`, once they are moved by up to 63 across and any way
  /// down.
  Bitmap(const CoordRange& box, const Bitmap& other, Coord move = {});

  [[nodiscard]] const CoordRange& box() const { return box_; }
  bool operator[](Coord at) const { return holds(box_, at) && (*word(at) >> (at.x & 63) & 1) != 0; }
  /// The bits of a row, from a multiple of 64 on.
  [[nodiscard]] std::span<const Word> row(std::int64_t y) const {
    return {word({box_.low.x, y}), static_cast<std::size_t>(stride_ - 2)};
  }
  /// Whether a row is like the one above it, and both are in the box.
  [[nodiscard]] bool repeats_row(std::int64_t y) const {
    return y > box_.low.y && y < box_.high.y &&
           std::equal(row(y).begin(), row(y).end(), row(y - 1).begin());
  }
  [[nodiscard]] std::int64_t count(const CoordRange& part) const;

  /// The first pixel of the set from `from` eastward, or else `end` or more.
  [[nodiscard]] std::int64_t next(Coord from, std::int64_t end) const {
    const Word* bits = word(from);
    Word found = *bits & ~Word{0} << (from.x & 63);
    std::int64_t x = from.x & ~63;
    for (; found == 0 && x + 64 < end; x += 64) found = *++bits;
    return x + std::countr_zero(found);
  }
  /// The whole run that a pixel of the set belongs to.
  [[nodiscard]] CoordRange run_at(Coord at) const {
    CoordRange run = row_of({{at.x | 63, 0}, {at.x & ~63, 0}}, at.y);
    const Word* west = word(at);
    const Word* east = west;
    Word before = ~*west & ~(~Word{0} << (at.x & 63));
    Word after = ~*east & ~Word{0} << (at.x & 63);
    for (; before == 0; run.low.x -= 64) before = ~*--west;
    for (; after == 0; run.high.x += 64) after = ~*++east;
    run.low.x += 1 - std::countl_zero(before);
    run.high.x += std::countr_zero(after);
    return run;
  }
  /// Calls `visit(run)` row by row. It may take pixels out of the set.
  template <std::invocable<CoordRange> Visit>
  void for_each_run(Visit visit) const {
    for (std::int64_t y = box_.low.y; y < box_.high.y; ++y)
      for (std::int64_t x = box_.low.x; (x = next({x, y}, box_.high.x)) < box_.high.x;) {
        const CoordRange run = run_at({x, y});
        visit(run);
        x = run.high.x;
      }
  }

  /// The run must lie in the box, and have a pixel.
  void set(const CoordRange& run, bool value) {
    for_each_word(run, [&](std::size_t index, Word bits) {
      words_[index] = value ? words_[index] | bits : words_[index] & ~bits;
    });
  }
  /// Gives each row from `top` up to `bottom` the pixels whose `test(x - box().low.x)` is true.
  template <std::predicate<std::size_t> Test>
  void set_rows(std::int64_t top, std::int64_t bottom, const Test test) {
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(64 * (stride_ - 2)));
    std::uint8_t* const first = bytes.data() + (box_.low.x & 63);
    const auto width = static_cast<std::size_t>(size_of(box_).x);
    for (std::size_t x = 0; x < width; ++x) first[x] = test(x) ? 1 : 0;
    pack_rows(top, bottom, bytes);
  }

  // Both must have the same box.
  friend Bitmap operator|(Bitmap a, const Bitmap& b);
  friend Bitmap operator&(Bitmap a, const Bitmap& b);
  friend Bitmap operator^(Bitmap a, const Bitmap& b);
  /// The rest of the box.
  Bitmap operator~() const;
  /// The pixels whose neighbour on this side is in the set.
  [[nodiscard]] Bitmap beside(Coord side) const { return {box_, *this, Coord{} - side}; }

private:
  [[nodiscard]] std::size_t index(Coord at) const {
    return static_cast<std::size_t>(at.y * stride_ + (at.x >> 6) + origin_);
  }
  [[nodiscard]] const Word* word(Coord at) const { return words_.data() + index(at); }
  template <std::invocable<std::size_t, Word> Visit>
  void for_each_word(const CoordRange& run, Visit visit) const {
    const std::size_t last = index({run.high.x - 1, run.low.y});
    std::size_t place = index(run.low);
    Word bits = ~Word{0} << (run.low.x & 63);
    for (; place < last; bits = ~Word{0}) visit(place++, bits);
    visit(last, bits & ~Word{0} >> (-run.high.x & 63));
  }
  void pack_rows(std::int64_t top, std::int64_t bottom, std::span<const std::uint8_t> bytes);

  CoordRange box_;
  std::int64_t stride_; // with an empty word at each end, where every run stops
  std::int64_t origin_;
  std::vector<Word> words_;
};

/// Pixels of a set that touch.
struct Patch {
  Coord seed;
  CoordRange box;
  std::int64_t area = 0;
};

/// A corner joins two pixels of a wall, and so does not join two of the floor.
enum class Touch : std::uint8_t { sides, corners };

/// Takes the patch at `seed` out of a set, and calls `visit(run)` for each of its runs.
template <std::invocable<CoordRange> Visit>
Patch take_patch(Bitmap& pixels, Coord seed, Touch touch, Visit visit) {
  Patch patch{seed, {seed, seed}};
  std::vector<CoordRange> runs;
  const auto take_run = [&](Coord at) {
    const CoordRange run = pixels.run_at(at);
    pixels.set(run, false);
    visit(run);
    patch.area += size_of(run).x;
    patch.box = joined(patch.box, runs.emplace_back(run));
    return run.high.x;
  };
  const std::int64_t reach = touch == Touch::corners ? 1 : 0;
  for (take_run(seed); !runs.empty();) {
    const CoordRange run = runs.back();
    runs.pop_back();
    const std::int64_t end = run.high.x + reach;
    for (const std::int64_t y : {run.low.y - 1, run.low.y + 1})
      if (y >= pixels.box().low.y && y < pixels.box().high.y)
        for (std::int64_t x = run.low.x - reach; x < end && (x = pixels.next({x, y}, end)) < end;)
          x = take_run({x, y});
  }
  return patch;
}

Patch take_patch(Bitmap& pixels, Coord seed, Touch touch);

/// All the patches whose pixels touch by sides or corners, in the order of their first pixels.
std::vector<Patch> patches_of(Bitmap pixels);

} // namespace mazegen
