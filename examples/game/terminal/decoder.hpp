// Turns the bytes that a terminal sends into events: UTF-8, keys, SGR mouse reports and focus.
#pragma once

#include "../platform.hpp"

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
      std::size_t length = first_length();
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
  // More than there are bytes, if the first sequence is unfinished.
  [[nodiscard]] std::size_t first_length() const {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    if (lead != escape_key) return lead < 0xC2 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (bytes.size() == 1) return 2;
    if (bytes[1] == 'O') return 3;
    if (bytes[1] != '[') return 1;
    if (bytes.starts_with("\33[M")) return 6; // an old kind of mouse report
    std::size_t end = 2;
    while (end < bytes.size() && bytes[end] >= ' ' && bytes[end] < '@') ++end;
    return end + 1;
  }

  // The key of one character's bytes. Those of another encoding give a key that does nothing.
  static char32_t key_of(std::string_view text) {
    char32_t key = static_cast<unsigned char>(text[0]);
    if (text.size() > 1) key &= 0x7FU >> text.size();
    for (const char byte : text.substr(1)) key = key << 6 | (byte & 0x3FU);
    return letters_in(text) == 1 ? key : U'\uFFFD';
  }

  static std::optional<Event> decode(std::string_view text) {
    const auto typed = [](char32_t key) { return Event{Event::typed, key}; };
    if (text == "\n" || text == "\33OM") return typed(enter_key);
    if (text == "\177" || text == "\b") return typed(escape_key);
    if (text.size() == 1 || text[0] != '\33') return typed(key_of(text));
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
    if (buttons != 0) return {};
    return Event{last == 'M' ? Event::pointer_down : Event::pointer_up, 0, at};
  }
};

} // namespace game
