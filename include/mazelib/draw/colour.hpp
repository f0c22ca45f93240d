// Colours, and two palettes that stay readable with every common kind of colour blindness.
#pragma once

#include <mazelib/core/config.hpp>

#include <cstdint>

namespace mazelib {

/// Red, green, blue and alpha, a byte each in that order, not premultiplied.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  /// An opaque colour from `0xRRGGBB`.
  static constexpr Colour from_hex(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
  }

  friend constexpr bool operator==(Colour, Colour) = default;
};

/// The colour that is `part` of the way from `from` to `to`; `part` is held to 0..1.
MAZELIB_INLINE constexpr Colour mix(Colour from, Colour to, double part) {
  if (part >= 1) return to;
  const int weight = part > 0 ? static_cast<int>(part * 256) : 0;
  const auto channel = [weight](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - weight) + b * weight + 128) >> 8);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

/// The colour of each part of a picture. Parts that meet differ in lightness or along the
/// blue-yellow axis, and markers differ in shape too. The default is `screen()`.
struct Palette {
  Colour background = Colour::from_hex(0x0B0E17);
  Colour floor = Colour::from_hex(0x1E2742);
  Colour wall = Colour::from_hex(0xC9D4EA);
  Colour route = Colour::from_hex(0xE69F00);
  Colour trail = Colour::from_hex(0x2C77B8);
  Colour start = Colour::from_hex(0x56B4E9);
  Colour exit = Colour::from_hex(0xF0E442);
  Colour player = Colour::from_hex(0xFF8A3D);
  Colour stairs = Colour::from_hex(0xCC79A7);
  /// A heat map's colours: at the start, half-way and farthest.
  Colour heat[3] = {Colour::from_hex(0x141B3D), Colour::from_hex(0x5B2A78),
                    Colour::from_hex(0xB5485D)};

  /// Light walls on a dark ground.
  static constexpr Palette screen() { return {}; }
  /// Dark walls on white paper.
  static constexpr Palette print() {
    return {.background = Colour::from_hex(0xFFFFFF),
            .floor = Colour::from_hex(0xFFFFFF),
            .wall = Colour::from_hex(0x14171F),
            .route = Colour::from_hex(0xD55E00),
            .trail = Colour::from_hex(0x56B4E9),
            .start = Colour::from_hex(0x0072B2),
            .exit = Colour::from_hex(0x00634A),
            .player = Colour::from_hex(0xE69F00),
            .stairs = Colour::from_hex(0x7A4B94),
            .heat = {Colour::from_hex(0xFFF8D6), Colour::from_hex(0xA5DDC9),
                     Colour::from_hex(0x6A9FDB)}};
  }

  /// The heat map's colour for a value from 0 to 1.
  [[nodiscard]] constexpr Colour heat_at(double part) const {
    return part < 0.5 ? mix(heat[0], heat[1], 2 * part) : mix(heat[1], heat[2], 2 * part - 1);
  }
};

} // namespace mazelib
