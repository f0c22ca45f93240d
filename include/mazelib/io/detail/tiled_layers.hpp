// What a Tiled map holds, whoever made it: its size, its tile layers and the objects that mark
// places.
#pragma once

#include <mazelib/io/detail/tiled_data.hpp>
#include <mazelib/io/tiled.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view other) { return same_letters(trimmed(word), other); });
}

// A layer of tiles or of objects, or a group.
struct TiledLayer {
  const TiledNode* node = nullptr;
  std::string_view name{};
  std::string_view type{};
  Vec2 offset{};       // in pixels, with those of its groups
  std::size_t end = 0; // in the list of layers, of what a group holds
  TiledTiles tiles{};
};

struct TiledMark {
  enum Role : std::uint8_t { start, player, goal, stairs_up, stairs_down, none };
  Role role = none;
  Vec2 at{}; // in tiles' widths and heights, from the corner of the chosen layer
  std::string_view layer{};
  Cell floor = 0;

  [[nodiscard]] Coord tile() const {
    return {static_cast<std::int64_t>(std::floor(at.x)),
            static_cast<std::int64_t>(std::floor(at.y))};
  }
  [[nodiscard]] std::string place() const {
    return std::to_string(tile().x) + "," + std::to_string(tile().y);
  }
  [[nodiscard]] Error misplaced() const {
    constexpr const char* names[] = {"the start", "the start", "a goal", "a stair", "a stair"};
    return Error{std::string{"the object that marks "} + names[role] + " at " + place() +
                 " is on a wall or outside the maze"};
  }
};

// It keeps the first error, after which each call gives a harmless value. The tree must outlive it.
class TiledContents {
public:
  TiledContents(const TiledNode& map, std::size_t file_bytes)
      : isometric_(map["orientation"] == "isometric"),
        allowance_(std::clamp(64 * static_cast<std::int64_t>(file_bytes), max_level_cells,
                              max_tiled_tiles)) {
    add_layers(map, {});
    for (const TiledNode& set : map.children)
      if (const auto first = whole_number<std::uint32_t>(set["firstgid"]))
        alignments_[*first] = set["objectalignment"];
    if (map["infinite"] == "1")
      refuse("infinite Tiled maps are not read: untick Infinite in Tiled's Map Properties");
    if (layers_.empty()) refuse("this is not a Tiled map, or it has no layers");
    const auto length = [&](const char* key) {
      const auto value = whole_number<std::int64_t>(map[key]);
      if (value && *value >= 1 && *value <= max_tiled_tiles) return *value;
      refuse("the map's " + std::string{key} + " is " + in_quotes(map[key]) +
             ", but must be a whole number from 1 to " + std::to_string(max_tiled_tiles));
      return std::int64_t{1};
    };
    size_ = {length("width"), length("height")};
    pixels_ = {static_cast<double>(length("tilewidth")), static_cast<double>(length("tileheight"))};
  }

  [[nodiscard]] const Validity& validity() const { return validity_; }
  [[nodiscard]] Coord size() const { return size_; }
  void refuse(const std::string& cause) {
    if (validity_) validity_ = Error{cause};
  }

  // The tile layers that `wanted(index, name)` picks, bottom first, each with all its tiles.
  template <class Wanted>
  std::vector<TiledLayer> decode(Wanted wanted) {
    std::vector<TiledLayer> chosen;
    for (std::size_t index = 0; index < layers_.size() && validity_; ++index)
      if (layers_[index].type == "tilelayer" && wanted(index, layers_[index].name))
        decode_into(chosen.emplace_back(layers_[index]));
    if (!validity_) chosen.clear();
    return chosen;
  }

  // Marks the layers that are at a path such as "level/walls", or in the group there. The path may
  // leave out the outer groups.
  std::vector<bool> find(std::string_view path) {
    std::vector<bool> found(layers_.size());
    std::vector<std::size_t> groups; // round the layer in hand, and then itself
    for (std::size_t index = 0; index < layers_.size(); ++index) {
      while (!groups.empty() && layers_[groups.back()].end <= index) groups.pop_back();
      groups.push_back(index);
      if (found[index] || layers_[index].type == "objectgroup" || !is_path(path, groups)) continue;
      if (std::find(found.begin(), found.end(), true) != found.end()) {
        refuse("several layers are named " + in_quotes(path) +
               ": rename one, or give --layer GROUP/NAME");
        break;
      }
      for (std::size_t inside = index; inside < layers_[index].end; ++inside) found[inside] = true;
    }
    return found;
  }

  // The names of the first few tile layers, for a message.
  [[nodiscard]] std::string layer_names() const {
    std::string names;
    for (const TiledLayer& layer : layers_)
      if (layer.type == "tilelayer" && !names.ends_with("..."))
        names += (names.empty() ? "" : ", ") + (names.size() < 200 ? in_quotes(layer.name) : "...");
    return names.empty() ? "none" : names;
  }

  // There is at most one start. An object for the player is one if no other could be.
  std::vector<TiledMark> marks(Vec2 origin) {
    std::vector<TiledMark> found, starts, players;
    for (const TiledLayer& layer : layers_)
      for (const TiledNode& object : layer.node->children) {
        TiledMark::Role role = role_of(object["name"]);
        if (role == TiledMark::none) role = role_of(object.type());
        // A template, which is another file, may change what the position means.
        if (role == TiledMark::none || object.list != "objects" || !object["template"].empty())
          continue;
        (role == TiledMark::start    ? starts
         : role == TiledMark::player ? players
                                     : found)
            .push_back({role, middle(object, layer.offset - origin), layer.name});
      }
    if (starts.size() > 1)
      refuse("there are two starts: one at " + starts[0].place() + " and one at " +
             starts[1].place());
    if (starts.empty()) starts = players;
    if (starts.size() == 1) found.push_back({TiledMark::start, starts[0].at, starts[0].layer});
    return found;
  }

private:
  static TiledMark::Role role_of(std::string_view word) {
    return is_one_of(word, {"start", "entrance"})               ? TiledMark::start
           : is_one_of(word, {"player", "spawn"})               ? TiledMark::player
           : is_one_of(word, {"exit", "goal", "end", "finish"}) ? TiledMark::goal
           : word == "stairs_up"                                ? TiledMark::stairs_up
           : word == "stairs_down"                              ? TiledMark::stairs_down
                                                                : TiledMark::none;
  }

  // 0 if the field is left out.
  double number(const TiledNode& node, const char* key) {
    if (node[key].empty()) return 0;
    if (const auto whole = whole_number<std::int32_t>(node[key])) return *whole;
    const Json value = Json::parse(node[key], nullptr, /*allow_exceptions=*/false);
    if (value.is_number() && std::abs(value.get<double>()) < 1e9) return value.get<double>();
    refuse(in_quotes(key) + " of " + in_quotes(node["name"]) + " is " + in_quotes(node[key]) +
           ", but must be a number");
    return 0;
  }

  void add_layers(const TiledNode& parent, Vec2 offset) {
    for (const TiledNode& node : parent.children) {
      if (node.list != "layers") continue;
      const std::size_t index = layers_.size();
      layers_.push_back({&node, node["name"], node.type(),
                         offset + Vec2{number(node, "offsetx"), number(node, "offsety")}});
      add_layers(node, layers_[index].offset);
      layers_[index].end = layers_.size();
    }
  }

  [[nodiscard]] bool is_path(std::string_view path, std::span<const std::size_t> groups) const {
    for (; !groups.empty(); groups = groups.first(groups.size() - 1)) {
      const std::string_view name = layers_[groups.back()].name;
      if (same_letters(path, name)) return true;
      if (path.size() <= name.size()) break;
      const std::size_t slash = path.size() - name.size() - 1;
      if (path[slash] != '/' || !same_letters(path.substr(slash + 1), name)) break;
      path = path.substr(0, slash);
    }
    return false;
  }

  void decode_into(TiledLayer& layer) {
    const std::string subject = "the layer " + in_quotes(layer.name) + ' ';
    const std::string size = std::to_string(size_.x) + "x" + std::to_string(size_.y);
    const std::int64_t count = size_.x * size_.y;
    const double width = number(*layer.node, "width");
    if (width != 0 && width != static_cast<double>(size_.x))
      return refuse(subject + "is not as wide as the map, which is " + size);
    decoded_ += count;
    if (decoded_ > allowance_)
      return refuse("the map is too large at " + size +
                    ": the layers that are read from this file may hold " +
                    std::to_string(allowance_) + " tiles in all");
    Result<TiledTiles> tiles = decode_tiles(*layer.node, static_cast<std::size_t>(count));
    if (!tiles) return refuse(subject + tiles.error().cause());
    layer.tiles = *std::move(tiles);
    if (std::cmp_not_equal(layer.tiles.size(), count))
      refuse(subject + "has " + std::to_string(layer.tiles.size()) + " tiles, but the map is " +
             size);
  }

  // Where in an object its position lies, from 0 to 1. That of a tile is its tile set's choice.
  [[nodiscard]] Vec2 anchor(const TiledNode& object) const {
    const auto id = whole_number<std::uint32_t>(object["gid"]);
    if (!id) return {};
    const auto set = alignments_.lower_bound(*id & tiled_id_bits);
    std::string_view side = set != alignments_.end() ? set->second : "";
    if (side.empty() || side == "unspecified") side = isometric_ ? "bottom" : "bottomleft";
    return {side.ends_with("left")    ? 0
            : side.ends_with("right") ? 1
                                      : 0.5,
            side.starts_with("top")      ? 0
            : side.starts_with("bottom") ? 1
                                         : 0.5};
  }

  // An isometric map measures along both of its axes in tile heights, but offsets, turns and
  // pictures as they are on the screen.
  Vec2 middle(const TiledNode& object, Vec2 offset) {
    const Vec2 position{number(object, "x"), number(object, "y")};
    const Vec2 extent{number(object, "width"), number(object, "height")};
    const Vec2 held = anchor(object);
    Vec2 reach{(0.5 - held.x) * extent.x, (0.5 - held.y) * extent.y};
    const double aspect = pixels_.x / pixels_.y;
    if (isometric_ && object["gid"].empty())
      reach = {(reach.x - reach.y) * aspect / 2, (reach.x + reach.y) / 2};
    const Vec2 turn = unit_vector(-number(object, "rotation") / 360 * full_turn);
    const Vec2 shift =
        offset + Vec2{reach.x * turn.x - reach.y * turn.y, reach.x * turn.y + reach.y * turn.x};
    if (!isometric_)
      return {(position.x + shift.x) / pixels_.x, (position.y + shift.y) / pixels_.y};
    return {(position.x + shift.y + shift.x / aspect) / pixels_.y,
            (position.y + shift.y - shift.x / aspect) / pixels_.y};
  }

  bool isometric_;
  std::int64_t allowance_; // of tiles, so that a small file cannot inflate without bound
  std::int64_t decoded_ = 0;
  Coord size_;
  Vec2 pixels_;
  std::vector<TiledLayer> layers_; // each group before what it holds
  std::map<std::uint32_t, std::string_view, std::greater<>> alignments_; // by first id
  Validity validity_;
};

} // namespace mazelib::detail
