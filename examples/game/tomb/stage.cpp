// An adventure being played.
#include "../stage_of.hpp"
#include "open.hpp"
#include "words.hpp"

#include <mazelib/adventure/save.hpp>

namespace game {
namespace {

using adventure::Item;

class TombStage : public StageOf<adventure::Game> {
public:
  using StageOf::StageOf;

  [[nodiscard]] Status status() const override {
    Status now = StageOf::status();
    now.time_left = played_.time_left();
    now.ended = played_.outcome() != adventure::Outcome::playing;
    // While the exit is locked, its arrow would only mislead, and hide enemies.
    if (rules().keys_left() > 0) now.goal.reset();
    return now;
  }
  [[nodiscard]] bool armed() const override { return played_.level().outfit.armed; }

  void fire() override { played_.fire(); }
  void advance(Millis elapsed, std::string& news) override {
    played_.advance(elapsed, [&](const adventure::Event& event) { tell_of(event, rules(), news); });
  }

  // Sandstone walls and a faint trail leave the bright colours to what lies in the maze.
  void draw(ShapeList& shapes, const View& view) const override {
    constexpr Style style{.palette = {.wall = Colour::from_hex(0xB2A684),
                                      .trail = mix(ink::maze.floor, ink::maze.trail, 0.45)}};
    draw_game(shapes, Pen{grid(), view, style}, played_, show_exit_);
  }

  void write_tally(Line& line) const override {
    const adventure::Player& player = rules().player();
    const int keys = played_.level().count(Item::key);
    line.write(ink::alarm, "♥ ", player.lives);
    if (played_.level().outfit.hit_points > 1) line.write(ink::text, "HP ", player.hit_points);
    if (keys > 0) line.write(ink::focus, "Keys ", keys - rules().keys_left(), "/", keys);
    if (played_.level().count(Item::coin) > 0) line.write(ink::text, "Coins ", player.coins);
  }

  [[nodiscard]] std::string_view goal() const override {
    return rules().keys_left() > 0 ? "Find every key, and then go to the padlock." : Stage::goal();
  }

  void explain(Guide& guide) const override {
    StageOf::explain(guide);
    explain_level(guide, played_.level());
  }

  [[nodiscard]] Ending ending() const override {
    Ending words;
    if (const int coins = played_.level().count(Item::coin); coins > 0)
      words.coins = join(rules().player().coins, " of ", coins);
    if (played_.won()) return words;
    const bool died = played_.outcome() == adventure::Outcome::out_of_lives;
    words.loss = died ? "No lives left" : "Out of time";
    words.cause = died ? danger_named(rules().hurt_by()).harm : "The clock ran out.";
    return words;
  }

private:
  [[nodiscard]] const adventure::Simulation& rules() const { return played_.simulation(); }

  void mark_items(ShapeList& shapes, double radius) const override {
    for (const Item& item : played_.level().items) {
      if (rules().item_at(item.cell) == nullptr || rules().is_hidden(item.cell) ||
          !has_seen(played_, item.cell))
        continue;
      if (item.type == Item::key)
        minimap_.mark(shapes, item.cell, Glyph::diamond, radius, ink::text);
      if (item.type == Item::door_switch)
        minimap_.mark(shapes, item.cell, Glyph::triangle, 1.2 * radius,
                      adventure::channel_colour(item.channel));
    }
  }
};

} // namespace

Result<std::unique_ptr<Stage>> tomb_stage(CampaignLevel& level, bool autoplay) {
  Result<adventure::Game> played = open_adventure(level, autoplay);
  if (!played) return played.error();
  return std::unique_ptr<Stage>{std::make_unique<TombStage>(*std::move(played), level.show_exit)};
}

} // namespace game
