// The text that nlohmann's parser reads. Its events carry no position, so this keeps one. It also
// takes long lists of plain numbers off the parser, which spends 30 ns on each.
#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <vector>

namespace mazelib::detail {

using Json = nlohmann::json;

class JsonText {
public:
  template <class Events>
  void parse(std::string_view text, Events* events, bool comments = false) {
    next_ = text.data();
    end_ = next_ + text.size();
    Json::sax_parse(Cursor{&next_}, Cursor{&end_}, events, Json::input_format_t::json,
                    /*strict=*/true, comments);
  }

  // The first character that has not been read.
  [[nodiscard]] const char* next() const { return next_; }
  // How many have been read without the parser, which leaves them out of an error's position.
  [[nodiscard]] std::size_t taken() const { return taken_; }

  // For the event that starts a list. It takes only numbers that a comma and a digit follow, so the
  // parser still sees the list's end, and whatever may be wrong.
  void take_numbers(std::vector<std::uint32_t>& numbers) {
    const char* const end = end_;
    const auto is_digit = [&](const char* at) { return at != end && *at >= '0' && *at <= '9'; };
    const auto past_spaces = [&](const char* at) {
      while (at != end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) ++at;
      return at;
    };
    const char* first = past_spaces(next_);
    while (is_digit(first)) {
      const char* at = first;
      std::uint64_t number = 0;
      for (; is_digit(at); ++at) number = 10 * number + static_cast<unsigned>(*at - '0');
      const bool plain = at - first <= (*first == '0' ? 1 : 10) && number <= 0xFFFF'FFFF;
      if (!plain || at == end || *at != ',' || !is_digit(at = past_spaces(at + 1))) break;
      numbers.push_back(static_cast<std::uint32_t>(number));
      first = at;
    }
    taken_ += static_cast<std::size_t>(first - next_);
    next_ = first;
  }

private:
  struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** at = nullptr;

    reference operator*() const { return **at; }
    Cursor& operator++() {
      ++*at;
      return *this;
    }
    bool operator==(const Cursor& other) const { return *at == *other.at; }
  };

  const char* next_ = nullptr;
  const char* end_ = nullptr;
  std::size_t taken_ = 0;
};

} // namespace mazelib::detail
