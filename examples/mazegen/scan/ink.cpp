#include "ink.hpp"

#include "colour_memo.hpp"

#include <bit>
#include <cmath>
#include <cstring>

namespace mazegen {
namespace {

using namespace mazelib;

struct Rgb {
  float r = 0, g = 0, b = 0;

  static Rgb of(Colour colour) {
    return {static_cast<float>(colour.r), static_cast<float>(colour.g),
            static_cast<float>(colour.b)};
  }
  Rgb operator-(Rgb other) const { return {r - other.r, g - other.g, b - other.b}; }
  [[nodiscard]] float dot(Rgb other) const { return r * other.r + g * other.g + b * other.b; }
  [[nodiscard]] float squared() const { return dot(*this); }
  // What is left without its grey
  [[nodiscard]] Rgb tint() const {
    const float grey = (r + g + b) / 3;
    return *this - Rgb{grey, grey, grey};
  }
};

int lightness(Colour colour) { return (77 * colour.r + 150 * colour.g + 29 * colour.b) >> 8; }

CoordRange box_of(const Image& image) { return {{}, {image.pixels.width, image.pixels.height}}; }

// Below this much contrast, a picture is plain.
constexpr int least_contrast = 16;

enum class Paint : std::uint8_t { floor, wall, blue, green, warm };

// The soft edge of a wall is a blend of wall and floor. What is no such blend is a marker, a route
// or a tinted floor.
Paint paint_of(Rgb pixel, Rgb floor, Rgb wall) {
  const Rgb full = wall - floor;
  const Rgb part = pixel - floor;
  const float along = part.dot(full);
  const Rgb tint = pixel.tint();
  // Such as yellow on white or red on black, which are nearer to the floor than to the wall.
  const bool is_vivid = tint.squared() > 150 * 150 && (tint - floor.tint()).squared() > 150 * 150;
  // A third, since a line of one pixel may be spread over two or three.
  if (3 * along <= full.squared() && !is_vivid) return Paint::floor;
  const bool is_blend = along * along > 0.983F * part.squared() * full.squared();
  // JPEG washes the colour out of a thin wall, but keeps its hue.
  const bool has_wall_hue =
      wall.tint().squared() > 40 * 40 &&
      tint.dot(wall.tint()) > 0.8F * std::sqrt(tint.squared() * wall.tint().squared());
  if (is_blend || has_wall_hue || tint.squared() < 20 * 20) return Paint::wall;
  if (2 * along <= full.squared() && !is_vivid) return Paint::floor;
  if (pixel.b > pixel.g) return pixel.r > pixel.b ? Paint::warm : Paint::blue;
  return pixel.r > 0.8F * pixel.g ? Paint::warm : Paint::green;
}

bool is_line(const Patch& patch) {
  const std::int64_t extent = extent_of(patch.box);
  return extent > 8 && 5 * patch.area < extent * extent;
}

// The spot of a colour, if there is just one of any size.
class Spots {
public:
  void add(const Patch& patch) {
    second_area_ = (std::max)(second_area_, (std::min)(patch.area, largest_.area));
    if (patch.area > largest_.area) largest_ = patch;
  }
  [[nodiscard]] const Patch* only() const {
    return largest_.area > 3 * second_area_ ? &largest_ : nullptr;
  }

private:
  Patch largest_;
  std::int64_t second_area_ = 0;
};

} // namespace

bool put_on_paper(Image& image) {
  std::uint32_t shared = ~0U;
  for (const Band& band : image.bands)
    for (const Colour& colour : band.row) shared &= std::bit_cast<std::uint32_t>(colour);
  if (std::bit_cast<Colour>(shared).a == 255) return false;
  const auto is_clear = [](Colour colour) { return colour.a < 128; };
  const auto shows_on_white = [](Colour colour) {
    return (255 - lightness(colour)) * colour.a >= least_contrast * 255;
  };
  const std::span<Colour> colours = image.pixels.colours;
  const bool black = std::none_of(colours.begin(), colours.end(), shows_on_white) &&
                     std::any_of(colours.begin(), colours.end(), is_clear);
  const Colour paper = Colour::from_hex(black ? 0x000000 : 0xFFFFFF);
  for (Colour& colour : colours)
    if (colour.a != 255) colour = mix(paper, {colour.r, colour.g, colour.b}, colour.a / 255.0);
  return black;
}

Mask mask_of(Image image) {
  const bool ink_is_light = put_on_paper(image);
  const Pixels picture = image.pixels;
  const auto [darkest, lightest] =
      std::minmax_element(picture.colours.begin(), picture.colours.end(),
                          [](Colour a, Colour b) { return lightness(a) < lightness(b); });
  const bool plain = ink_is_light || lightness(*lightest) - lightness(*darkest) < least_contrast;
  const int twice_middle = plain ? 255 : lightness(*lightest) + lightness(*darkest);
  Mask mask{picture.width, picture.height, false};
  const Colour* pixel = picture.colours.data();
  for_each_in(box_of(image), [&](Coord at) {
    mask.set(at.x, at.y, (2 * lightness(*pixel++) < twice_middle) != ink_is_light);
  });
  return mask;
}

// The commonest colour, and the one that stands out most from it, by its area and its contrast.
Tones tones_of(const Image& image) {
  struct Bin {
    std::uint32_t count = 0;
    Colour colour;
  };
  std::vector<Bin> bins(4096);
  for (const Band& band : image.bands) {
    const auto rows = static_cast<std::uint32_t>(band.bottom - band.top);
    for (const Colour& colour : band.row) {
      Bin& bin = bins[(colour.r & 0xF0U) << 4 | (colour.g & 0xF0U) | colour.b / 16U];
      bin.count += rows;
      bin.colour = colour;
    }
  }
  const auto best = [&](auto score) {
    return std::max_element(bins.begin(), bins.end(),
                            [&](const Bin& a, const Bin& b) { return score(a) < score(b); })
        ->colour;
  };
  const Colour first = best([](const Bin& bin) { return bin.count; });
  const Colour second = best([&](const Bin& bin) {
    const float contrast = (Rgb::of(bin.colour) - Rgb::of(first)).squared();
    return static_cast<float>(bin.count) * contrast * contrast;
  });
  if ((Rgb::of(second) - Rgb::of(first)).squared() < 3 * least_contrast * least_contrast ||
      std::count_if(bins.begin(), bins.end(), [](const Bin& bin) { return bin.count > 0; }) == 1)
    throw Error{"the picture is all one colour, and shows no maze"};
  return lightness(first) < lightness(second) ? Tones{first, second} : Tones{second, first};
}

bool has_light_lines(const Image& image, Tones tones) {
  const int middle = (lightness(tones.dark) + lightness(tones.light)) / 2;
  const auto is_light = [middle](Colour colour) { return lightness(colour) > middle; };
  Patch light{{}, {box_of(image).high, {}}};
  for (const auto& [row, top, bottom] : image.bands) {
    const auto first = std::find_if(row.begin(), row.end(), is_light);
    if (first == row.end()) continue;
    const auto end = std::find_if(row.rbegin(), row.rend(), is_light).base();
    light.box = joined(light.box, {{first - row.begin(), top}, {end - row.begin(), bottom}});
    light.area += std::count_if(first, end, is_light) * (bottom - top);
  }
  return 5 * light.area < 2 * area_of(light.box);
}

Ink ink_of(const Image& image, Colour floor, Colour wall) {
  ColourMemo paints{floor, [&](Colour colour) {
                      return paint_of(Rgb::of(colour), Rgb::of(floor), Rgb::of(wall));
                    }};
  Ink ink{Bitmap{box_of(image)}};
  constexpr Paint hues[] = {Paint::blue, Paint::green, Paint::warm};
  std::vector<Bitmap> coloured(std::size(hues), ink.walls);
  std::vector<Paint> row(image.bands[0].row.size());
  for (const Band& band : image.bands) {
    paints.map(band.row, row.data());
    const auto note = [&](Bitmap& pixels, Paint paint) {
      if (std::memchr(row.data(), static_cast<int>(paint), row.size()) != nullptr)
        pixels.set_rows(band.top, band.bottom,
                        [paint, each = row.data()](std::size_t x) { return each[x] == paint; });
    };
    note(ink.walls, Paint::wall);
    for (std::size_t hue = 0; hue < std::size(hues); ++hue) note(coloured[hue], hues[hue]);
  }

  // Lines in a second colour are walls too, but for the reds that an answer is drawn in.
  Spots spots[std::size(hues)];
  for (std::size_t hue = 0; hue < std::size(hues); ++hue)
    for (const Patch& patch : patches_of(coloured[hue]))
      if (!is_line(patch))
        spots[hue].add(patch);
      else if (hues[hue] == Paint::warm)
        ink.has_answer = true;
      else
        take_patch(coloured[hue], patch.seed, Touch::corners,
                   [&](const CoordRange& run) { ink.walls.set(run, true); });

  std::vector<Patch> found;
  for (const Spots& hue : spots)
    if (const Patch* spot = hue.only(); spot != nullptr && !ink.walls[middle_of(spot->box)])
      found.push_back(*spot);
  std::int64_t largest = 0;
  for (const Patch& spot : found) largest = (std::max)(largest, spot.area);
  std::erase_if(found, [&](const Patch& spot) { return 8 * spot.area < largest; }); // noise
  if (found.size() < 2) return ink;
  ink.markers = {middle_of(found[0].box), middle_of(found[1].box)};
  ink.has_glyphs = 4 * found[0].area < 3 * area_of(found[0].box) ||
                   4 * found[1].area < 3 * area_of(found[1].box);
  return ink;
}

} // namespace mazegen
