// The game, as its page's scripts see it.
#include "../play.hpp"

#include <emscripten/bind.h>

namespace game {
namespace {

using emscripten::val;

// A link must not be able to hang a phone.
constexpr std::int64_t max_played_cells = 1'000'000, max_adventure_cells = 10'000;

// Each of the script's functions answers with {text} or {error}.
class ScriptStorage : public Storage {
public:
  explicit ScriptStorage(val script) : script_(std::move(script)) {}

  Result<std::optional<std::string>> read() override { return ask("read"); }
  Validity write(std::string_view text) override {
    const auto answer = ask("write", std::string{text});
    return answer ? Validity{} : answer.error();
  }
  Result<std::string> set_aside() override {
    const auto answer = ask("setAside");
    if (!answer) return answer.error();
    return **answer;
  }

private:
  Result<std::optional<std::string>> ask(const char* name, const std::string& text = {}) {
    const val answer = script_.call<val>(name, text);
    if (answer["error"].isString()) return Error{answer["error"].as<std::string>()};
    if (!answer["text"].isString()) return std::optional<std::string>{};
    return std::optional{answer["text"].as<std::string>()};
  }

  val script_;
};

class WebGame {
public:
  WebGame(val progress, val place, val records, double entropy)
      : progress_(std::move(progress)), place_(std::move(place)), records_(std::move(records)),
        game_(built_in_campaigns(),
              {progress_, place_, records_, static_cast<Seed>(entropy), "Maze maker", true}) {}

  // A level that this build lacks, or has changed, is still played by its recipe.
  void open(const std::string& recipe, bool dark, const std::string& name) {
    const Result<Match> named = match_named(game_, name);
    if (named && (recipe.empty() || address_of(named->level) == Address{recipe, dark}))
      return enter(game_, *named);
    const auto level = parse_level(recipe, dark, max_played_cells, max_adventure_cells);
    if (level) return enter(game_, free_match(*level));
    const bool by_name = recipe.empty() && !name.empty();
    game_.tell("The link is wrong: " + (by_name ? named.error() : level.error()).message());
  }
  // Of the screen at a depth.
  [[nodiscard]] val address(unsigned at) const {
    const Address& address = game_.address(at);
    val parts = val::object();
    parts.set("recipe", address.recipe);
    parts.set("dark", address.dark);
    parts.set("level", address.level);
    return parts;
  }
  void resize(double width, double height, double unit, double cell, double least, bool touch) {
    game_.resize({{width, height}, unit, cell, least, touch});
  }
  // The place and the spread are in pixels.
  void handle(Event::Kind kind, unsigned key, double x, double y, double spread) {
    const double unit = game_.display.unit;
    game_.handle({kind, static_cast<char32_t>(key), Vec2{x, y} / unit, spread / unit});
  }
  void advance(int elapsed) { game_.advance(elapsed); }
  void keep() { game_.keep(); }
  void tell(const std::string& text) { game_.tell(text); }
  [[nodiscard]] bool animated() const { return game_.animated(); }
  [[nodiscard]] unsigned depth() const { return static_cast<unsigned>(game_.depth()); }
  Game::Request take_request() { return std::exchange(game_.request, {}); }

  // The frame as numbers, in pixels, which paint.js reads in this same order.
  val draw() {
    const Frame& frame = game_.draw();
    numbers_.clear();
    const auto put = [&](auto... values) {
      (numbers_.push_back(static_cast<double>(values)), ...);
    };
    const auto packed = [](Colour c) {
      return std::uint32_t{c.r} << 24 | c.g << 16 | c.b << 8 | c.a;
    };
    put(packed(frame.background), frame.shapes.size());
    for (const Shape& shape : frame.shapes) {
      const Curve arc{shape.points.front(), shape.points.back(), shape.bend};
      const unsigned pieces = shape.bend == 0 ? 0 : arc.pieces(0.1, 256);
      put(shape.kind, packed(shape.colour), shape.width,
          pieces > 0 ? pieces + 1 : shape.points.size());
      if (pieces == 0)
        for (const Vec2 point : shape.points) put(point.x, point.y);
      for (double piece = 0; pieces > 0 && piece <= pieces; ++piece)
        put(arc.at(piece / pieces).x, arc.at(piece / pieces).y);
    }
    put(game_.display.unit, frame.labels.size());
    for (const Label& label : frame.labels) {
      const Vec2 at = label.at * game_.display.unit;
      put(at.x, at.y, label.align, packed(label.colour), label.bold, columns_of(frame.text(label)),
          label.count);
      for (const char byte : frame.text(label)) put(static_cast<unsigned char>(byte));
    }
    return val{emscripten::typed_memory_view(numbers_.size(), numbers_.data())};
  }

private:
  ScriptStorage progress_, place_, records_;
  Game game_;
  std::vector<double> numbers_;
};

} // namespace

EMSCRIPTEN_BINDINGS(game) {
  emscripten::enum_<Event::Kind>("Kind")
      .value("typed", Event::typed)
      .value("keydown", Event::key_down)
      .value("keyrepeat", Event::key_repeat)
      .value("keyup", Event::key_up)
      .value("pointerdown", Event::pointer_down)
      .value("pointermove", Event::pointer_move)
      .value("pointerup", Event::pointer_up)
      .value("pointercancel", Event::pointer_cancel)
      .value("pinch", Event::pinch)
      .value("sidetap", Event::side_tap)
      .value("rightclick", Event::right_click)
      .value("fingerdown", Event::finger_down)
      .value("fingermove", Event::finger_move)
      .value("fingerup", Event::finger_up)
      .value("back", Event::back)
      .value("blur", Event::blur)
      .value("focus", Event::focus);
  emscripten::enum_<Game::Request>("Request")
      .value("none", Game::Request::none)
      .value("quit", Game::Request::quit)
      .value("copyAddress", Game::Request::copy_address);
  emscripten::class_<WebGame>("Game")
      .constructor<val, val, val, double>()
      .function("open", &WebGame::open)
      .function("address", &WebGame::address)
      .function("keep", &WebGame::keep)
      .function("tell", &WebGame::tell)
      .function("resize", &WebGame::resize)
      .function("handle", &WebGame::handle)
      .function("advance", &WebGame::advance)
      .function("animated", &WebGame::animated)
      .function("depth", &WebGame::depth)
      .function("takeRequest", &WebGame::take_request)
      .function("draw", &WebGame::draw);
}

} // namespace game
