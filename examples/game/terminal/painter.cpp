#include "painter.hpp"

#include <mazelib/recipe/quote.hpp>

namespace game {
namespace {

constexpr std::array<char, 12> blank{" "}, lower_half_block{"▄"};
constexpr std::uint32_t no_colour = 0xFFFF'FFFF;

char* put(char* out, std::string_view text) { return std::copy(text.begin(), text.end(), out); }
char* put(char* out, std::size_t number) { return std::to_chars(out, out + 20, number).ptr; }

// The nearest of the 6x6x6 cube and the 24 greys. The first 16 colours are the user's own.
std::uint32_t nearest_of_256(Colour colour) {
  const auto rung = [](int value) { return value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40; };
  const auto level = [&](int value) { return rung(value) == 0 ? 0 : 55 + 40 * rung(value); };
  const auto error = [&](int r, int g, int b) {
    return (colour.r - r) * (colour.r - r) + (colour.g - g) * (colour.g - g) +
           (colour.b - b) * (colour.b - b);
  };
  const int step = std::clamp(((colour.r + colour.g + colour.b) / 3 - 3) / 10, 0, 23);
  const int grey = 8 + 10 * step;
  // The cube is so coarse that it would speckle a pale edge with tints.
  const auto [low, high] = std::minmax({colour.r, colour.g, colour.b});
  const bool is_grey =
      (high - low < 40 && high >= 8) ||
      error(grey, grey, grey) < error(level(colour.r), level(colour.g), level(colour.b));
  return static_cast<std::uint32_t>(
      is_grey ? 232 + step : 16 + 36 * rung(colour.r) + 6 * rung(colour.g) + rung(colour.b));
}

} // namespace

Display terminal_display(int columns, int rows) {
  return {.pixels = {double(columns), 2.0 * rows}, .cell = rows < 36 ? 7.0 : 8.0};
}

void Painter::reset(int columns, int rows) {
  columns_ = static_cast<std::size_t>(columns);
  rows_ = static_cast<std::size_t>(rows);
  pixels_.resize(2 * columns_ * rows_);
  wanted_.resize(columns_ * rows_);
  shown_.assign(wanted_.size(), {});
  output_.resize(80 * wanted_.size() + 32); // the most that a character can need
}

std::uint32_t Painter::code_of(Colour colour) const {
  return true_colour_ ? std::uint32_t(colour.r << 16 | colour.g << 8 | colour.b)
                      : nearest_of_256(colour);
}

std::string_view Painter::paint(const Frame& frame) {
  rasteriser_.paint({pixels_, int(columns_), int(2 * rows_)}, frame.shapes, frame.background);
  for (std::size_t row = 0; row < rows_; ++row)
    for (std::size_t column = 0; column < columns_; ++column) {
      const std::uint32_t upper = code_of(pixels_[2 * row * columns_ + column]);
      const std::uint32_t lower = code_of(pixels_[(2 * row + 1) * columns_ + column]);
      wanted_[row * columns_ + column] = {upper == lower ? blank : lower_half_block, lower, upper};
    }
  for (const Label& label : frame.labels) place(label, frame.text(label));
  return send_changes();
}

void Painter::place(const Label& label, std::string_view text) {
  const double left = label.at.x - columns_of(text) * static_cast<int>(label.align) / 2;
  const auto row = static_cast<std::size_t>(std::max(0.0, label.at.y - 0.5) / 2);
  auto column = static_cast<std::size_t>(std::max(0.0, left + 0.4));
  while (!text.empty() && row < rows_) {
    std::string_view bytes = first_letter(text);
    text.remove_prefix(bytes.size());
    const auto width = static_cast<std::size_t>(columns_of(bytes));
    if (column + width > columns_) return;
    if (bytes.size() > sizeof(Letter)) bytes = bytes.substr(0, first_character(bytes).length);
    for (std::size_t half = 0; half < width; ++half, ++column) {
      const Colour* upper = &pixels_[2 * row * columns_ + column];
      Character& character = wanted_[row * columns_ + column];
      character = {
          {}, code_of(label.colour), code_of(mix(upper[0], upper[columns_], 0.5)), label.bold};
      if (half == 0) put(character.letter.data(), bytes);
    }
  }
}

char* Painter::put_colour(char* out, std::uint32_t code) const {
  if (!true_colour_) return put(put(put(out, "8;5;"), code), ";");
  out = put(out, "8;2;");
  for (const int shift : {16, 8, 0}) out = put(put(out, code >> shift & 0xFF), ";");
  return out;
}

std::string_view Painter::send_changes() {
  // Terminals that know mode 2026 show the frame all at once.
  char* const first = put(output_.data(), "\33[?2026h\33[m");
  char* out = first;
  Character pen{{}, no_colour, no_colour};
  std::size_t cursor = wanted_.size();
  for (std::size_t at = 0; at < wanted_.size(); ++at) {
    const Character next = wanted_[at];
    if (next == shown_[at]) continue;
    shown_[at] = next;
    if (next.letter[0] == 0) continue;
    if (at != cursor || at % columns_ == 0)
      out = put(put(put(put(put(out, "\33["), at / columns_ + 1), ";"), at % columns_ + 1), "H");
    const bool inked = next.letter != blank && next.ink != pen.ink;
    if (inked || next.paper != pen.paper || next.bold != pen.bold) {
      out = put(out, "\33[");
      if (next.bold != pen.bold) out = put(out, next.bold ? "1;" : "22;");
      if (inked) out = put_colour(put(out, "3"), next.ink);
      if (next.paper != pen.paper) out = put_colour(put(out, "4"), next.paper);
      out[-1] = 'm';
      pen = {{}, inked ? next.ink : pen.ink, next.paper, next.bold};
    }
    out = std::copy(next.letter.begin(), std::find(next.letter.begin(), next.letter.end(), 0), out);
    // How wide other characters are is up to the terminal, so the next one says where it goes.
    cursor = next.letter[1] == 0 || next.letter == lower_half_block ? at + 1 : wanted_.size();
  }
  if (out == first) return {};
  return {output_.data(), static_cast<std::size_t>(put(out, "\33[?2026l") - output_.data())};
}

} // namespace game
