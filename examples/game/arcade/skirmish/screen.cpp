// Skirmish on screen: the player's orders, by keys, mouse and touch, and the words that guide them.
#include "../cabinets.hpp"
#include "lookout.hpp"
#include "opponent.hpp"

namespace game::skirmish {
namespace {

using arcade::Drag;
using arcade::Input;

constexpr const char* record = "skirmish.level";

class SkirmishRound : public arcade::Round {
public:
  explicit SkirmishRound(Game& game) : Round(20), game_(game) {}

  void step(const Input& input) override {
    battle_.advance(step_time);
    opponent_.play();
    if (battle_.over()) afterglow_ += step_time;
    if (by_keys_) {
      lookout_.keep_in_view(cursor_, 2.5, 0.2);
    } else if (input.mouse && lookout_.on_field(*input.mouse)) {
      lookout_.keep_in_view(cursor_ = lookout_.place_at(*input.mouse), 0.7, 0.18);
    }
  }

  void handle(const Event& event, const Input& input) override {
    const Vec2 pixel = event.at * game_.display.unit;
    // A pause or a second finger may have ended the drag that began a box.
    if (event.is_stroke() && !by_keys_ && !input.drag) corner_.reset();
    if (event.is_stroke()) return handle_key(event);
    if (event.kind == Event::right_click && (lookout_.on_field(pixel) || lookout_.on_map(pixel)))
      placing_ ? switch_placing() : send(lookout_.place_at(pixel));
    if (event.kind == Event::pinch && pinch_)
      lookout_.pan((*pinch_ - pixel) / lookout_.view().scale);
    if (event.kind == Event::pinch) pinch_ = pixel;
    if (event.kind == Event::pointer_cancel) pinch_.reset();
    if (!event.is_pointer()) return;
    by_keys_ = false;
    cursor_ = lookout_.view().to_world(pixel);
    if (!input.drag) return;
    if (event.kind == Event::pointer_down && lookout_.on_field(pixel)) corner_ = cursor_;
    if (lookout_.on_map(input.drag->from) && lookout_.on_map(pixel))
      lookout_.look_at(lookout_.place_at(pixel));
  }

  void release(const Drag& drag) override {
    if (!drag.moved) corner_.reset();
    if (lookout_.on_field(drag.from)) click();
  }

  void lay_out(Bars& bars, Widgets& widgets) override {
    lookout_.fit(bars.area());
    bars.add_button(widgets, "B",
                    {.text = join("Base ", army_.base_price()),
                     .action = [this] { switch_placing(); },
                     .chosen = placing_,
                     .idle = army_.gold < army_.base_price()});
    bars.add_button(widgets, "U",
                    {.text = join("Unit ", unit_price),
                     .action = [this] { buy_unit(); },
                     .idle = !battle_.objection_to_unit(blue).empty()});
    bars.add_button(widgets, "G", {{}, "Gather", [this] { gather(); }});
    bars.add_button(widgets, "Tab", {{}, "Army", [this] { select_army(); }});
  }

  void draw(Frame& frame, const Input& input, Millis ahead) override {
    const AnyGrid& grid = battle_.grid();
    const Pen pen{grid, lookout_.view(), look};
    draw_battle(frame.shapes, pen, battle_, ahead);
    if (placing_)
      for (const Cell cell : army_.fog.view())
        if (battle_.objection_to_site(blue, cell).empty())
          draw_cell(frame.shapes, pen, grid, cell, site_tint);
    if (placing_ && cursor_cell() != no_cell) {
      const bool allowed = battle_.objection_to_base(blue, cursor_cell()).empty();
      const Vec2 site = grid.centre(cursor_cell());
      draw_outline(frame.shapes, pen, Box{site, site}.grown(0.5),
                   allowed ? gatherer_colour : team_colours[red]);
    } else if (by_keys_ || (corner_ && input.drag && input.drag->moved)) {
      draw_outline(frame.shapes, pen, marked_box(), ink::text);
    }
    lookout_.draw_map(frame.shapes);
  }

  void write_status(Line& line) const override {
    line.write(gold_colour, "Gold ", army_.gold);
    line.write(ink::text, "Units ", army_.units, "/", army_.most_units());
    line.write(gatherer_colour, "Gathering ", battle_.count(blue, Task::gather));
    line.write(ink::faint, Clock{battle_.now()});
    line.write(ink::faint, "Level ", level_);
    line.write(ink::faint, "Selected ", selected());
  }

  [[nodiscard]] std::string_view message() const override {
    if (battle_.now() < news_until_) return news_;
    if (placing_ && army_.gold < army_.base_price()) return "Not enough gold for a base yet.";
    if (placing_) return "Choose a green cell, near a unit. Press Base again to cancel.";
    if (army_.bases == 0) return "You have no base left. Build one!";
    if (under_attack()) return "Your base is under attack!";
    if (battle_.army(red).exposed)
      return "Their home has fallen, and the fog with it. Finish them!";
    if (battle_.count(blue, Task::gather) == 0)
      return has_sent_ ? "Gather sets a unit to fetch gold by itself." : first_steps();
    if (army_.bases < most_bases && army_.gold >= army_.base_price() &&
        army_.units >= army_.most_units())
      return "Build a base, to make room for more units.";
    if (army_.gold >= 3 * unit_price && battle_.objection_to_unit(blue).empty())
      return "Spend your gold on units.";
    return battle_.now() < opponent_.grace ? "Raise an army: the enemy will come soon."
                                           : "Send a large army to the red cell on the far right.";
  }

  void explain(Guide& guide) const override {
    const auto entry = [](const char* text, Piece piece) {
      piece.health = piece.kind->health;
      return GuideEntry{text, ink::text, [piece](ShapeList& shapes, const Pen& pen) {
                          draw_piece(shapes, pen, piece, {});
                        }};
    };
    guide.entries = {
        {"Gather gold, raise an army, and destroy every red base and unit.", ink::focus},
        {game_.display.touch
             ? "Tap a unit or drag a box round some, then tap where they should go. To look "
               "around, touch the map."
             : "Click a unit or drag a box, then click where to go. By keys: the arrows point, "
               "Space clicks and X starts a box. The map and + - move the view.",
         ink::faint},
        entry("Your unit: it fights by itself", {}),
        entry("A base makes units and gold", {.kind = &base}),
        {"Gold: walk over it", ink::text,
         [](ShapeList& shapes, const Pen& pen) { draw_pile(shapes, pen, {}); }},
        entry("A gatherer", {.task = Task::gather}),
        entry("An enemy, seen only in sight", {.team = red})};
  }

  void keep() override {
    if (battle_.over() && !army_.beaten()) game_.records.raise(record, level_ + 1);
  }

  [[nodiscard]] bool over() const override { return afterglow_ > 1000; }

  arcade::Outcome finish() override {
    if (army_.beaten())
      return {false, "Defeat", "Keep two or three units gathering, and the rest together."};
    return {true, "Victory", join("Level ", level_, " won in ", Clock{battle_.now()}), "Next"};
  }

private:
  void handle_key(const Event& event) {
    const auto axis = [&](std::u32string_view less, std::u32string_view more) {
      return double(event.strikes(more)) - double(event.strikes(less));
    };
    if (const Vec2 way{axis(U"a←", U"d→"), axis(U"w↑", U"s↓")}; way != Vec2{}) move_cursor(way);
    if (const double zoom = axis(U"-_", U"+="); zoom != 0) lookout_.zoom(1 + zoom / 4);
    if (event.kind == Event::key_repeat) return;
    if (event.strikes(U" \rx")) move_cursor({});
    if (event.strikes(U"x") && !corner_) {
      corner_ = cursor_;
      placing_ = false;
      say("Stretch the box with the arrows, and then press Space.");
    } else if (event.strikes(U" \rx")) {
      click();
    }
    if (event.strikes(U"\t")) select_army();
    if (event.strikes(U"g")) gather();
    if (event.strikes(U"u")) buy_unit();
    if (event.strikes(U"b")) switch_placing();
  }

  // From cell to cell, within the field.
  void move_cursor(Vec2 way) {
    const Vec2 centre{std::floor(cursor_.x) + 0.5, std::floor(cursor_.y) + 0.5};
    cursor_ = nearest_in(battle_.grid().bounds().grown(-0.5), centre + way);
    by_keys_ = true;
  }

  // Builds, closes a box, picks a unit or sends those selected, whichever is first to apply.
  void click() {
    news_until_ = 0;
    if (placing_) {
      const std::string_view objection = battle_.objection_to_base(blue, cursor_cell());
      battle_.buy_base(blue, cursor_cell());
      say(objection);
      placing_ = !objection.empty();
    } else if (corner_) {
      battle_.select(blue, [&](AgentId id) {
        return marked_box().contains(battle_.crowd().position(id).point);
      });
    } else if (const AgentId picked = unit_at_cursor()) {
      battle_.select(blue, [&](AgentId id) { return id == picked; });
    } else {
      send(cursor_);
    }
    corner_.reset();
  }

  // Beside a selection, a click is more likely meant to send it, so it must be closer.
  [[nodiscard]] AgentId unit_at_cursor() const {
    const auto unselected = [&](AgentId id) {
      return battle_[id].is(blue, unit) && !battle_[id].selected;
    };
    return battle_.crowd().nearest_in_sight(battle_.maze(), position_at(battle_.grid(), cursor_),
                                            selected() == 0 ? 1 : 0.35, unselected);
  }

  void send(Vec2 place) {
    if (selected() == 0) return say("Select some units first.");
    if (!battle_.send(blue, place)) return say("That is outside the maze.");
    has_sent_ = true;
  }
  void select_army() {
    battle_.select(blue, [&](AgentId id) { return battle_[id].task != Task::gather; });
    if (selected() == 0) battle_.select(blue, [](AgentId) { return true; });
    placing_ = false;
  }
  void gather() {
    if (!battle_.gather(blue)) say("No unit is free to gather.");
  }
  void buy_unit() {
    say(battle_.objection_to_unit(blue));
    battle_.buy_unit(blue);
  }
  void switch_placing() {
    placing_ = !placing_;
    say("");
  }
  void say(std::string_view words) {
    news_ = words;
    news_until_ = words.empty() ? 0 : battle_.now() + 2500;
  }

  [[nodiscard]] std::string_view first_steps() const {
    if (game_.display.touch)
      return selected() == 0 ? "Drag a box round your blue units."
                             : "Now tap some gold, to send them there.";
    return selected() == 0 ? "Drag a box round your blue units, or press Tab."
                           : "Now click some gold, or use the arrows and Space.";
  }
  [[nodiscard]] bool under_attack() const {
    return battle_.count(blue, [&](const Piece& it) {
      return it.kind == &base && battle_.now() - it.hurt_at < 2000;
    }) > 0;
  }
  [[nodiscard]] int selected() const {
    return battle_.count(blue, [](const Piece& it) { return it.selected; });
  }
  [[nodiscard]] Cell cursor_cell() const { return position_at(battle_.grid(), cursor_).cell; }
  // From the corner to the cursor; by keys, of whole cells.
  [[nodiscard]] Box marked_box() const {
    return Drag{corner_.value_or(cursor_), cursor_}.box().grown(by_keys_ ? 0.5 : 0.1);
  }

  Game& game_;
  int level_ = std::max(1, game_.records[record]);
  Seed seed_ = game_.fresh_seed();
  Battle battle_{battlefield(seed_), seed_};
  const Army& army_ = battle_.army(blue);
  Opponent opponent_{battle_, level_};
  Lookout lookout_{battle_, game_.display};
  Vec2 cursor_ = battle_.grid().centre(army_.home); // in the world
  std::optional<Vec2> corner_;                      // of a box that is being drawn
  std::optional<Vec2> pinch_;                       // where two fingers last were
  bool by_keys_ = false, placing_ = false, has_sent_ = false;
  std::string_view news_;
  Millis news_until_ = 0, afterglow_ = 0;
};

} // namespace
} // namespace game::skirmish

const game::arcade::Cabinet game::arcade::skirmish_cabinet{
    "Skirmish", make_round<skirmish::SkirmishRound>,
    [](const Records& records) { return level_result(records[skirmish::record]); }};
