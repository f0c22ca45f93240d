// A Tiled map in JSON or XML as one tree, in the words of the JSON, of only the parts that bear on
// a maze. `JsonFile` would stop at a million values, which one long route has.
#pragma once

#include <mazelib/io/detail/json_file.hpp>

#ifndef MAZELIB_NO_PUGIXML
#include <pugixml.hpp>
#endif

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

struct TiledNode {
  // Its parent's list: layers, objects, tilesets, tiles or properties.
  std::string list{};
  std::vector<std::pair<std::string, std::string>> fields{};
  std::vector<TiledNode> children{};
  // A layer's tiles, where the file gives them one by one.
  std::vector<std::uint32_t> numbers{};

  // Empty if there is no such field.
  std::string_view operator[](std::string_view key) const {
    for (const auto& [name, value] : fields)
      if (name == key) return value;
    return {};
  }
  // Tiled 1.9 wrote "class" where the others write "type".
  [[nodiscard]] std::string_view type() const {
    return (*this)["type"].empty() ? (*this)["class"] : (*this)["type"];
  }
};

class TiledParser {
public:
  static Result<TiledNode> parse(std::string_view text) {
    TiledParser parser{text};
    if (trimmed(text).starts_with('<'))
      parser.parse_xml();
    else
      Json::sax_parse(text, &parser);
    if (!parser.validity_) return parser.validity_.error();
    return std::move(parser.map_);
  }

  // The JSON parser's events. Returning false stops it.
  bool null() { return add(""); }
  bool boolean(bool flag) { return add(flag ? "1" : "0"); }
  bool string(std::string& text) { return add(std::move(text)); }
  bool binary(Json::binary_t& /*bytes*/) { return null(); }
  bool number_integer(std::int64_t number) { return add(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) {
    if (!in_tiles_ || number > 0xFFFF'FFFF) return add(std::to_string(number));
    open_.back().node->numbers.push_back(static_cast<std::uint32_t>(number));
    return true;
  }
  bool number_float(double /*number*/, std::string_view text) {
    const auto whole = whole_number<std::uint32_t>(text.substr(0, text.size() - 2));
    return text.ends_with(".0") && whole ? number_unsigned(*whole) : add(std::string{text});
  }
  bool key(std::string& name) {
    key_ = std::move(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) {
    return enter({open_.empty() ? &map_ : add_child(open_.back().node, open_.back().list)});
  }
  bool start_array(std::size_t /*size*/) {
    const bool field = !open_.empty() && open_.back().list.empty() && !key_.empty();
    return enter({field ? open_.back().node : nullptr, key_});
  }
  bool end_object() { return end_array(); }
  bool end_array() {
    open_.pop_back();
    in_tiles_ = false;
    return true;
  }
  bool parse_error(std::size_t read, const std::string& /*token*/, const std::exception& /*why*/) {
    return refuse("this is not valid JSON: " + (read > text_.size()
                                                    ? "it ends too soon"
                                                    : syntax_fault(text_.substr(0, read))),
                  line_at(read));
  }

private:
  // An object, or a `list` of that object. What is skipped has no node.
  struct Open {
    TiledNode* node = nullptr;
    std::string list{};
  };

  explicit TiledParser(std::string_view text) : text_(text) {}

  bool refuse(const std::string& cause, std::int64_t line = 0) {
    if (validity_) validity_ = Error{cause, line};
    return false;
  }
  [[nodiscard]] std::int64_t line_at(std::size_t read) const {
    Lines lines{text_.substr(0, read)};
    while (!lines.done()) lines.next();
    return lines.number();
  }
  // A value takes 64 bytes or more, so the file's size alone would not bound memory.
  bool count(std::int64_t values) {
    values_ += values;
    return values_ <= 1 << 24 || refuse("the map has too many layers, objects and fields");
  }
  bool refuse_tile(std::string_view value) {
    return refuse("a layer has " + in_quotes(value) + " where the number of a tile should be");
  }

  // Null if the child is skipped.
  TiledNode* add_child(TiledNode* parent, std::string_view list) {
    const bool kept = list == "layers" || list == "objects" || list == "tilesets" ||
                      list == "tiles" || (list == "properties" && parent == &map_);
    if (parent == nullptr || !kept || !count(4)) return nullptr;
    return &parent->children.emplace_back(TiledNode{std::string{list}});
  }
  bool add(std::string value) {
    if (in_tiles_) return refuse_tile(value);
    if (open_.empty() || open_.back().node == nullptr || !open_.back().list.empty()) return true;
    open_.back().node->fields.emplace_back(key_, std::move(value));
    return count(1);
  }
  bool enter(Open next) {
    if (in_tiles_) return refuse_tile(next.list.empty() ? "{" : "[");
    if (open_.size() == max_file_depth) return refuse("the file nests more than 64 levels deep");
    in_tiles_ = next.node != nullptr && next.list == "data";
    open_.push_back(std::move(next));
    return static_cast<bool>(validity_);
  }

#ifdef MAZELIB_NO_PUGIXML
  void parse_xml() {
    refuse("this program was built without pugixml, and reads no XML: save the map as JSON");
  }
#else
  void parse_xml() {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed)
      refuse("this is not valid XML: " + std::string{parsed.description()},
             line_at(static_cast<std::size_t>(parsed.offset) + 1));
    else
      copy(document.child("map"), map_);
  }

  // What `<properties>` and `<data>` hold belongs to their parent.
  void copy(pugi::xml_node element, TiledNode& node) {
    const std::string_view own_tag = element.name();
    if (!enter({})) return;
    for (const pugi::xml_attribute field : element.attributes())
      if (count(1)) node.fields.emplace_back(field.name(), field.value());
    std::string data;
    for (const pugi::xml_node child : element.children()) {
      const std::string_view tag = child.name();
      if (own_tag == "data" && tag.empty()) {
        data += child.value();
      } else if (own_tag == "data" && tag == "tile") {
        const char* const id = child.attribute("gid").as_string("0");
        const auto number = whole_number<std::uint32_t>(id);
        if (!number) refuse_tile(id);
        node.numbers.push_back(number.value_or(0));
      } else if (tag == "properties" || tag == "data") {
        copy(child, node);
      } else if (TiledNode* const part = add_child(&node, list_of(tag))) {
        if (part->list == "layers")
          part->fields.emplace_back("type", tag == "layer" ? "tilelayer" : tag);
        copy(child, *part);
      }
    }
    if (!data.empty()) node.fields.emplace_back("data", std::move(data));
    open_.pop_back();
  }
  static std::string list_of(std::string_view tag) {
    if (tag == "layer" || tag == "objectgroup" || tag == "group") return "layers";
    return tag == "property" ? "properties" : std::string{tag} + 's';
  }
#endif

  std::string_view text_;
  TiledNode map_;
  Validity validity_;
  std::vector<Open> open_;
  std::string key_;
  bool in_tiles_ = false;
  std::int64_t values_ = 0;
};

} // namespace mazelib::detail
