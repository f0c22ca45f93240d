// Turns the bytes that a terminal sends into events: UTF-8, keys, SGR mouse reports and focus.
#pragma once

#include "../platform.hpp"

#include <mazelib/recipe/quote.hpp>

#include <algorithm>
#include <charconv>

namespace game {

class Decoder {
public:
  // Input that has arrived. What is left in it is the start of a sequence, or a lone Escape.
  std::string bytes;

  // The next event. With `overdue`, no more of an unfinished sequence is coming.
  std::optional<Event> next(bool overdue) {
    while (!bytes.empty()) {
      // Two Escapes may be Alt and the start of an arrow, until it is clear that no more follows.
      std::size_t length = overdue && bytes == "\33\33" ? 1 : first_length(bytes);
      const bool whole = length <= bytes.size();
      if (!whole && !overdue) break;
      length = std::min(length, bytes.size());
      const std::optional<Event> event = whole || bytes == "\33"
                                             ? decode(std::string_view{bytes}.substr(0, length))
                                             : std::nullopt;
      bytes.erase(0, length);
      if (event) return event;
    }
    return {};
  }

private:
  static bool is_arrow_so_far(std::string_view rest) {
    return (rest[0] == '[' || rest[0] == 'O') &&
           (rest.size() == 1 || (rest[1] >= 'A' && rest[1] <= 'D'));
  }

  // More than there are bytes, if the first sequence is unfinished. Alt puts Escape before a key.
  static std::size_t first_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead != escape_key) return lead < 0xC2 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (text.size() == 1) return 2;
    if (text[1] == 'O') return 3;
    // Escape twice, or Escape just before a report of the mouse or of focus, is not Alt.
    if (text[1] == '\33' && text.size() > 2 && !is_arrow_so_far(text.substr(2))) return 1;
    if (text[1] != '[') return 1 + first_length(text.substr(1));
    if (text.starts_with("\33[M")) return 6; // an old kind of mouse report
    std::size_t end = 2;
    while (end < text.size() && text[end] >= ' ' && text[end] < '@') ++end;
    return end + 1;
  }

  static std::optional<Event> decode(std::string_view text) {
    const auto typed = [](char32_t key) { return Event{Event::typed, key}; };
    if (text == "\n" || text == "\33OM") return typed(enter_key);
    if (text == "\177" || text == "\b") return typed(escape_key);
    // A character of another encoding is a key that does nothing.
    if (text.size() == 1 || text[0] != '\33') return typed(first_character(text).code);
    if (text[1] != '[' && text[1] != 'O') return {}; // with Alt, it is meant for something else
    if (text.starts_with("\33[M")) return {};
    if (text == "\33[I") return Event{Event::focus};
    if (text == "\33[O") return Event{Event::blur};

    int numbers[3] = {};
    const char* at = text.data() + (text[2] == '<' ? 3 : 2);
    const char* const last = &text.back();
    for (int& number : numbers)
      if (at < last) at = std::from_chars(at, last, number).ptr + 1;
    if (text[2] == '<') return mouse(numbers[0], {numbers[1] - 0.5, 2.0 * numbers[2] - 1}, *last);
    // Without Num Lock, the pad's corners send Home, Page Up, End and Page Down.
    constexpr std::u32string_view by_number = U" ↖  ↙↗↘↖↙", by_letter = U"↑↓→←↖↙⇤";
    if (*last == '~' && numbers[0] > 0 && numbers[0] < 9 &&
        by_number[std::size_t(numbers[0])] != ' ')
      return typed(by_number[std::size_t(numbers[0])]);
    const std::size_t letter = std::string_view{"ABCDHFZ"}.find(*last);
    return letter < by_letter.size() ? std::optional{typed(by_letter[letter])} : std::nullopt;
  }

  static std::optional<Event> mouse(int buttons, Vec2 at, char last) {
    constexpr int modifiers = 4 | 8 | 16, motion = 32, wheel = 64;
    buttons &= ~modifiers;
    if (buttons == wheel || buttons == wheel + 1)
      return Event{Event::typed, buttons == wheel ? U'+' : U'-'};
    if ((buttons & motion) != 0) return Event{Event::pointer_move, 0, at};
    if (buttons == 2 && last == 'M') return Event{Event::right_click, 0, at};
    if (buttons != 0) return {};
    return Event{last == 'M' ? Event::pointer_down : Event::pointer_up, 0, at};
  }
};

} // namespace game
