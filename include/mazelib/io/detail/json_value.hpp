// JSON as values that know their lines, parsed by nlohmann/json with or without exceptions.
// Lists with a number for each cell are packed, at 4 bytes a number.
#pragma once

#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/quote.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

struct JsonValue {
  enum class Kind : std::uint8_t { null, flag, number, string, list, object };

  Kind kind = Kind::null;
  std::int64_t line = 0;
  std::string key;                   // its name, in an object
  std::string text;                  // a string's content, or how a number or a flag is spelled
  std::vector<JsonValue> items;      // of a list or an object, in the file's order
  std::vector<std::uint32_t> packed; // in place of `items`, for a packed list

  // The value as a message names it.
  [[nodiscard]] std::string shown() const {
    if (kind == Kind::list) return "a list";
    if (kind == Kind::object) return "an object";
    return kind == Kind::string ? in_quotes(text) : printable(text, 40);
  }
};

// Leaves its position where the builder can see it, since the parser's events carry none.
struct JsonCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at = nullptr;
  const char** reached = nullptr;

  reference operator*() const { return *at; }
  JsonCursor& operator++() {
    *reached = at++;
    return *this;
  }
  bool operator==(const JsonCursor& other) const { return at == other.at; }
};

// Receives nlohmann's SAX events. Returning false stops the parser.
class JsonBuilder {
public:
  using Kind = JsonValue::Kind;

  JsonBuilder(std::string_view text, std::span<const std::string_view> packed_keys)
      : text_(text), packed_keys_(packed_keys), reached_(text.data()), counted_(text.data()) {}

  Result<JsonValue> build() && {
    nlohmann::json::sax_parse(JsonCursor{counted_, &reached_},
                              JsonCursor{counted_ + text_.size(), &reached_}, this);
    if (!validity_) return validity_.error();
    return std::move(top_.items.front());
  }

  bool null() { return add(Kind::null, "null"); }
  bool boolean(bool flag) { return add(Kind::flag, flag ? "true" : "false"); }
  bool number_integer(std::int64_t number) { return add(Kind::number, std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) {
    if (!packing_ || number > 0xFFFF'FFFF) return add(Kind::number, std::to_string(number));
    open_.back()->packed.push_back(static_cast<std::uint32_t>(number));
    return true;
  }
  bool number_float(double /*number*/, const std::string& text) {
    // Some programs write every number with a fraction, as in 5.0.
    if (text.ends_with(".0"))
      if (const auto whole = whole_number<std::uint32_t>(text.substr(0, text.size() - 2)))
        return number_unsigned(*whole);
    return add(Kind::number, text);
  }
  bool string(std::string& text) { return add(Kind::string, std::move(text)); }
  bool binary(nlohmann::json::binary_t& /*bytes*/) { return null(); }
  bool key(std::string& name) {
    key_ = std::move(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return enter(Kind::object); }
  bool end_object() { return leave(); }
  bool start_array(std::size_t /*size*/) { return enter(Kind::list); }
  bool end_array() { return leave(); }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const std::exception& error) {
    // The cause comes after the exception's name and the parser's own account of the place.
    std::string_view cause = error.what();
    for (const std::string_view mark : {"] ", " - "})
      if (const std::size_t at = cause.find(mark); at != std::string_view::npos)
        cause.remove_prefix(at + mark.size());
    // Word processors type curly quotation marks, whose first byte is all that the parser reads.
    if (token.ends_with('\xE2') && cause.starts_with("invalid literal"))
      cause = "a curly quotation mark or another symbol is outside \"straight\" ones";
    return refuse("this is not valid JSON: " + printable(cause, 120));
  }

private:
  // Each value takes about 140 bytes, so the file's size alone would not bound memory.
  static constexpr std::int64_t max_values = 1'000'000;

  // The line of the last character read. After a number that may be its line's own ending.
  std::int64_t line() {
    for (; counted_ < reached_; ++counted_)
      if (*counted_ == '\n' || (*counted_ == '\r' && counted_[1] != '\n')) ++line_;
    return line_;
  }

  bool refuse(const std::string& cause) {
    validity_ = Error{cause, line()};
    return false;
  }

  bool add(Kind kind, std::string text) {
    JsonValue value{kind, line(), std::exchange(key_, {}), std::move(text), {}, {}};
    if (packing_)
      return refuse(in_quotes(open_.back()->key) + " has " + value.shown() +
                    ", but must list whole numbers from 0 to 4294967295");
    if (++values_ > max_values) return refuse("the file has more than 1000000 values");
    open_.back()->items.push_back(std::move(value));
    return true;
  }

  bool enter(Kind kind) {
    if (open_.size() > max_file_depth) return refuse("the file nests more than 64 levels deep");
    if (!add(kind, {})) return false;
    open_.push_back(&open_.back()->items.back());
    packing_ = kind == Kind::list && open_.size() == 3 &&
               std::any_of(packed_keys_.begin(), packed_keys_.end(), [&](std::string_view name) {
                 return same_letters(name, open_.back()->key);
               });
    return true;
  }

  bool leave() {
    open_.pop_back();
    packing_ = false;
    return true;
  }

  std::string_view text_;
  std::span<const std::string_view> packed_keys_;
  const char* reached_;
  const char* counted_;
  std::int64_t line_ = 1;
  std::int64_t values_ = 0;
  JsonValue top_;
  std::vector<JsonValue*> open_{&top_};
  std::string key_;
  bool packing_ = false;
  Validity validity_;
};

// A file's value. The lists that the outermost object has under `packed_keys` are packed.
inline Result<JsonValue> parse_json(std::string_view bytes,
                                    std::span<const std::string_view> packed_keys = {}) {
  const Result<std::string_view> text = file_text(bytes);
  if (!text) return text.error();
  return JsonBuilder{*text, packed_keys}.build();
}

} // namespace mazelib::detail
