// A file as nlohmann's tree, with what that lacks: each value's line, limits that stop the parser,
// and errors without exceptions. Keys are in lower case. The lists with a number for each cell stay
// out of the tree, where a number would take 16 bytes in place of 4.
#pragma once

#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/quote.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace mazelib::detail {

using Json = nlohmann::json;

// A value as a message names it.
inline std::string shown(const Json& value) {
  if (value.is_structured()) return value.is_array() ? "a list" : "an object";
  return value.is_string() ? in_quotes(value.get_ref<const std::string&>()) : value.dump();
}

// What is wrong with a text that stops being JSON at its last character.
inline std::string syntax_fault(std::string_view read) {
  const auto last = static_cast<unsigned char>(read.back());
  const char before = read.size() > 1 ? read[read.size() - 2] : ' ';
  if (last == 0xE2) return "a curly quotation mark or another symbol is outside \"straight\" ones";
  if (before == '\\' && last != '"') return "each \\ in a string must be doubled";
  // Searching from the character before, since the last may be the line's own ending.
  read.remove_prefix(read.substr(0, read.size() - 1).find_last_of("\r\n") + 1);
  for (std::string_view rest = read; !rest.empty();) {
    const auto next = utf8::first_character(rest);
    if (next.code == utf8::broken) return "a character is not UTF-8, or not in a string";
    rest.remove_prefix(next.length);
  }
  if (last == '\t') return "a tab in a string must be written as \\t";
  if (last < ' ') return "a string or a word is not finished on its line";
  read.remove_prefix(read.size() - (std::min)(read.size(), std::size_t{30}));
  return "a comma, bracket, quotation mark or value is wrong or missing at the end of " +
         in_quotes(trimmed(read));
}

class JsonFile {
public:
  struct Options {
    bool comments = false;
    // The lists under these keys of the outermost object are packed.
    std::span<const std::string_view> packed_keys{};
  };

  JsonFile(std::string_view bytes, Options options) : packed_keys_(options.packed_keys) {
    const Result<std::string_view> text = file_text(bytes);
    validity_ = first_error(text);
    if (!text) return;
    text_ = *text;
    reached_ = counted_ = text_.data();
    Json::sax_parse(Cursor{counted_, &reached_}, Cursor{counted_ + text_.size(), &reached_}, this,
                    Json::input_format_t::json, /*strict=*/true, options.comments);
  }
  JsonFile(const JsonFile&) = delete; // values are known by their addresses
  JsonFile& operator=(const JsonFile&) = delete;

  // The rest may be asked only of a valid file.
  [[nodiscard]] const Validity& validity() const { return validity_; }
  [[nodiscard]] const Json& top() const { return top_; }
  [[nodiscard]] std::int64_t line(const Json& value) const { return places_.at(&value).line; }
  // Whether an earlier field of its object had the same key.
  [[nodiscard]] bool is_repeat(const Json& value) const { return places_.at(&value).repeat; }
  [[nodiscard]] std::span<const std::uint32_t> packed(const Json& list) const {
    return packed_.at(&list);
  }

  // The parser's events. Returning false stops it.
  bool null() { return add(nullptr) != nullptr; }
  bool boolean(bool flag) { return add(flag) != nullptr; }
  bool string(std::string& text) { return add(std::move(text)) != nullptr; }
  bool binary(Json::binary_t& /*bytes*/) { return null(); }
  bool number_integer(std::int64_t number) { return add(number) != nullptr; }
  bool number_unsigned(std::uint64_t number) {
    if (packing_ == nullptr || number > 0xFFFF'FFFF) return add(number) != nullptr;
    packing_->push_back(static_cast<std::uint32_t>(number));
    return true;
  }
  bool number_float(double number, std::string_view text) {
    // Some programs write every number with a fraction, as in 5.0.
    if (text.ends_with(".0"))
      if (const auto whole = whole_number<std::uint32_t>(text.substr(0, text.size() - 2)))
        return number_unsigned(*whole);
    return add(number) != nullptr;
  }
  bool key(std::string& name) {
    key_ = std::move(name);
    for (char& letter : key_) letter = lower_case(letter);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return enter(Json::object()); }
  bool start_array(std::size_t /*size*/) { return enter(Json::array()); }
  bool end_object() { return end_array(); }
  bool end_array() {
    const Open& open = open_.back();
    for (std::size_t index = 0; index < open.item_lines.size(); ++index)
      places_[&(*open.value)[index]] = {open.item_lines[index]};
    open_.pop_back();
    packing_ = nullptr;
    return true;
  }
  bool parse_error(std::size_t read, const std::string& /*token*/, const std::exception& /*why*/) {
    return refuse("this is not valid JSON: " +
                  (read > text_.size() ? "it ends before a bracket, string or comment is closed"
                                       : syntax_fault(text_.substr(0, read))));
  }

private:
  // Each value takes about 140 bytes, so the file's size alone would not bound memory.
  static constexpr std::int64_t max_values = 1'000'000;

  // Leaves its position where this can see it, since the events carry none.
  struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at = nullptr;
    const char** reached = nullptr;

    reference operator*() const { return *at; }
    Cursor& operator++() {
      *reached = at++;
      return *this;
    }
    bool operator==(const Cursor& other) const { return at == other.at; }
  };
  struct Place {
    std::int64_t line = 0;
    bool repeat = false;
  };
  struct Open {
    Json* value;
    std::vector<std::int64_t> item_lines{}; // until the list is whole, and its items stop moving
  };

  // The line of the last character read. After a number that may be its line's own ending.
  std::int64_t current_line() {
    for (; counted_ < reached_; ++counted_)
      if (*counted_ == '\n' || (*counted_ == '\r' && counted_[1] != '\n')) ++line_;
    return line_;
  }

  bool refuse(const std::string& cause) {
    validity_ = Error{cause, current_line()};
    return false;
  }

  // Where the value now is, or null after an error.
  Json* add(Json value) {
    if (packing_ != nullptr)
      refuse(in_quotes(key_) + " has " + shown(value) +
             ", but must list whole numbers from 0 to 4294967295");
    if (++values_ > max_values) refuse("the file has more than 1000000 values");
    if (!validity_) return nullptr;
    Json* const parent = open_.empty() ? nullptr : open_.back().value;
    if (parent != nullptr && parent->is_array()) {
      open_.back().item_lines.push_back(current_line());
      return &parent->emplace_back(std::move(value));
    }
    const bool repeat = parent != nullptr && parent->contains(key_);
    Json& field = parent != nullptr ? (*parent)[key_] : top_;
    places_[&field] = {current_line(), repeat};
    return &(field = std::move(value));
  }

  bool enter(Json empty) {
    if (open_.size() == max_file_depth) return refuse("the file nests more than 64 levels deep");
    Json* const value = add(std::move(empty));
    if (value == nullptr) return false;
    if (value->is_array() && open_.size() == 1 && top_.is_object() &&
        std::find(packed_keys_.begin(), packed_keys_.end(), key_) != packed_keys_.end())
      packing_ = &packed_[value];
    open_.push_back({value});
    return true;
  }

  Json top_;
  std::unordered_map<const Json*, Place> places_;
  std::map<const Json*, std::vector<std::uint32_t>> packed_;
  Validity validity_;

  // While parsing
  std::string_view text_;
  std::span<const std::string_view> packed_keys_;
  const char* reached_ = nullptr;
  const char* counted_ = nullptr;
  std::int64_t line_ = 1;
  std::int64_t values_ = 0;
  std::vector<Open> open_;
  std::string key_;
  std::vector<std::uint32_t>* packing_ = nullptr;
};

} // namespace mazelib::detail
