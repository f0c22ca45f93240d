// Spells a Tiled map as JSON or as XML. Each part is described once, by the fields of Tiled's JSON.
// Only the long lists are written by hand: a document tree would take 16 bytes a tile, and a map
// with many stairs over twice the time.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/detail/xml_text.hpp>

#include <nlohmann/json.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace mazelib::detail {

class TiledText {
public:
  using Json = nlohmann::json;

  // The text that like objects share, before and after the id and the position.
  struct ObjectKind {
    std::string head;
    std::string tail{};
  };

  explicit TiledText(bool xml) : xml_(xml), text_(xml ? "" : "{\"layers\":[") {}

  // `row(y, text)` appends a row's ids, each with a comma after it.
  template <class Row>
  void add_tile_layer(const Json& layer, Row row) {
    open_layer("layer", layer, "data");
    if (xml_) text_ += "<data encoding=\"csv\">";
    for (std::int64_t y = 0, height = layer["height"]; y < height; ++y) row(y, text_ += '\n');
    text_.pop_back();
    if (xml_) text_ += "\n</data>\n";
    close_layer("layer", layer);
  }

  template <class AddObjects>
  void add_object_layer(const Json& layer, AddObjects add_objects) {
    open_layer("objectgroup", layer, "objects");
    add_objects();
    close_layer("objectgroup", layer);
  }

  [[nodiscard]] ObjectKind object_kind(const Json& fields) const {
    if (xml_) return {"<object" + attributes(fields), ">" + children(fields)};
    std::string head = fields.dump();
    head.back() = ',';
    return {head};
  }

  // It is a polyline if it has a `line`, whose points count from `at`.
  void add_object(const ObjectKind& kind, std::int64_t id, Coord at, std::span<const Coord> line) {
    start_item();
    text_ += kind.head;
    append(xml_ ? " id=\"" : "\"id\":", id);
    append(xml_ ? "\" x=\"" : ",\"x\":", at.x);
    append(xml_ ? "\" y=\"" : ",\"y\":", at.y);
    if (xml_) text_.append("\"").append(kind.tail);
    if (!line.empty()) add_line(line);
    text_ += xml_ ? "</object>\n" : "}";
  }

  std::string finish(const Json& map) && {
    if (xml_)
      text_.insert(0, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + start_tag("map", map) +
                          children(map) + '\n');
    close_layer("map", map);
    if (!xml_) text_ += '\n';
    return std::move(text_);
  }

private:
  void append(const char* before, std::int64_t number) {
    text_.append(before).append(std::to_string(number));
  }
  void start_item() {
    if (!xml_) text_ += text_.back() == '[' ? "\n" : ",\n";
  }
  // In JSON, the layer's long `list` comes before its other fields.
  void open_layer(const char* tag, const Json& layer, const std::string& list) {
    start_item();
    text_ += xml_ ? start_tag(tag, layer) : "{\"" + list + "\":[";
  }
  void close_layer(const std::string& tag, const Json& layer) {
    text_ += xml_ ? "</" + tag + ">\n" : "]," + layer.dump().substr(1);
  }
  void add_line(std::span<const Coord> line) {
    text_ += xml_ ? "<polyline points=\"" : ",\"polyline\":[";
    for (const Coord point : line) {
      append(xml_ ? "" : "{\"x\":", point.x);
      append(xml_ ? "," : ",\"y\":", point.y);
      text_ += xml_ ? " " : "},";
    }
    text_.pop_back();
    text_ += xml_ ? "\"/>" : "]";
  }

  // The type of a map or a layer is its tag.
  static std::string start_tag(const std::string& tag, Json fields) {
    fields.erase("type");
    return '<' + tag + attributes(fields) + ">\n";
  }
  static std::string attributes(const Json& fields) {
    std::string text;
    for (const auto& field : fields.items()) {
      const Json& value = field.value();
      if (value.is_array() || field.key() == "point" || field.key().starts_with("image")) continue;
      text += ' ' + field.key() + "=\"";
      text += value.is_string()    ? xml_text(value.get_ref<const std::string&>())
              : value.is_boolean() ? std::to_string(value.get<bool>() ? 1 : 0)
                                   : value.dump();
      text += '"';
    }
    return text;
  }
  static std::string elements(const std::string& tag, const Json& fields, const char* list) {
    std::string text;
    for (const Json& item : fields.value(list, Json::array())) {
      const std::string inside = children(item);
      text += '<' + tag + attributes(item);
      if (inside.empty())
        text += "/>";
      else
        text.append(">").append(inside).append("</").append(tag).append(">");
    }
    return text;
  }
  static std::string children(const Json& fields) {
    std::string text;
    if (fields.contains("properties"))
      text += "<properties>" + elements("property", fields, "properties") + "</properties>";
    if (fields.contains("point")) text += "<point/>";
    if (fields.contains("image"))
      text += "<image" +
              attributes({{"source", fields["image"]},
                          {"width", fields["imagewidth"]},
                          {"height", fields["imageheight"]}}) +
              "/>";
    return text + elements("tileset", fields, "tilesets") + elements("tile", fields, "tiles");
  }

  bool xml_;
  std::string text_;
};

} // namespace mazelib::detail
