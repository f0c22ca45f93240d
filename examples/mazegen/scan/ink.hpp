// From a picture's colours to its walls and markers.
#pragma once

#include "../image.hpp"
#include "bitmap.hpp"

#include <mazelib/topology/mask.hpp>

#include <optional>

namespace mazegen {

/// The two colours that a picture is mostly made of.
struct Tones {
  mazelib::Colour dark;
  mazelib::Colour light;
};

struct Ends {
  Coord start;
  Coord goal;
};

struct Ink {
  Bitmap walls;
  /// The middles of two spots of colour.
  std::optional<Ends> markers{};
  /// Whether one of them is a figure such as a star, and so no block.
  bool has_glyphs = false;
  /// Whether there are red lines, which are taken for an old answer and not for walls.
  bool has_answer = false;
};

/// Lays a picture on white paper, or on black if all of it would vanish on white. It gives whether
/// the paper is black.
bool put_on_paper(Image& image);

/// The darker pixels of a picture, or all that is opaque in a white shape on nothing.
mazelib::Mask mask_of(Image image);

Tones tones_of(const Image& image);

/// Whether the light tone is drawn as lines on the dark one.
bool has_light_lines(const Image& image, Tones tones);

Ink ink_of(const Image& image, mazelib::Colour floor, mazelib::Colour wall);

} // namespace mazegen
