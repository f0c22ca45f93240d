// Turns frames into VT sequences. A character is two pixels, one above the other, and only the
// characters that changed are sent.
#pragma once

#include "../platform.hpp"

#include <mazelib/draw/rasteriser.hpp>

#include <array>

namespace game {

// The display that a terminal of this size is.
Display terminal_display(int columns, int rows);

class Painter {
public:
  explicit Painter(bool true_colour) : true_colour_(true_colour) {}

  // Forgets what the terminal shows, so that the next frame is sent whole.
  void reset(int columns, int rows);
  // What to send; empty if nothing changed.
  std::string_view paint(const Frame& frame);

private:
  using Letter = std::array<char, 12>; // UTF-8, with its accents, padded with zeros

  // Colours are 0xRRGGBB, or indices into the 256.
  struct Character {
    Letter letter{}; // empty for the right half of a wide one
    std::uint32_t ink = 0, paper = 0;
    bool bold = false;

    friend bool operator==(const Character&, const Character&) = default;
  };

  [[nodiscard]] std::uint32_t code_of(Colour colour) const;
  void place(const Label& label, std::string_view text);
  char* put_colour(char* out, std::uint32_t code) const;
  std::string_view send_changes();

  bool true_colour_;
  std::size_t columns_ = 0, rows_ = 0;
  Rasteriser rasteriser_;
  std::vector<Colour> pixels_;
  std::vector<Character> wanted_, shown_;
  std::vector<char> output_;
};

} // namespace game
