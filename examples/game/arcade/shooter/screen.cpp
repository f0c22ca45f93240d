// Shooter on screen: the controls, the words and the save.
#include "../cabinets.hpp"
#include "picture.hpp"

#include <numeric>

namespace game::shooter {
namespace {

constexpr const char* level_record = "shooter.level";
// Both by `Prize`.
constexpr const char* upgrade_records[] = {"shooter.guns", "shooter.rate", "shooter.hull",
                                           "shooter.engine"};
constexpr std::string_view prize_news[] = {"Upgrade: one more gun.",    "Upgrade: faster fire.",
                                           "Upgrade: a stronger hull.", "Upgrade: a faster engine.",
                                           "The hull is mended.",       "One more bomb."};

Sortie next_sortie(const Records& records, Seed seed) {
  Upgrades upgrades;
  for (std::size_t prize = 0; prize < upgrades.size(); ++prize)
    upgrades[prize] = std::min(top_rank, records[upgrade_records[prize]]);
  const int level = std::max(1, records[level_record]);
  return {make_arena(level, seed), level, upgrades, seed};
}

class ShooterRound : public arcade::Round {
public:
  explicit ShooterRound(Game& game)
      : Round(Sortie::step_time), game_(game),
        sortie_(next_sortie(game.records, game.fresh_seed())) {}

  void handle(const Event& event, const arcade::Input& input) override {
    if (event.is_pointer()) by_mouse_ = input.mouse.has_value();
    if (event.strikes(U"←↑→↓")) by_mouse_ = false;
    if (event.kind == Event::pointer_down && by_mouse_) helm_.fire = true;
    if (event.kind == Event::right_click ||
        (event.strikes(U"be") && event.kind != Event::key_repeat))
      helm_.bomb = true;
  }

  void step(const arcade::Input& input) override {
    helm_.thrust = input.left_thumb ? input.left_thumb->tilt : input.keys.wasd();
    has_flown_ = has_flown_ || helm_.thrust != Vec2{};
    take_aim(input);
    sortie_.step(std::exchange(helm_, {}));
  }

  void lay_out(Bars& bars, Widgets& widgets) override {
    const Vec2 size = bars.area().size();
    const double scale = std::max(game_.display.cell, std::sqrt(size.x * size.y) / 12);
    view_ = {.screen = bars.area(), .scale = std::floor(scale)};
    bars.add_button(widgets, "B", {{}, "Bomb", [this] { helm_.bomb = true; }});
  }

  void draw(Frame& frame, const arcade::Input& input, Millis ahead) override {
    draw_sortie(frame.shapes, view_, sortie_, ahead);
    input.draw_thumbs(frame.shapes, game_.display);
  }

  void write_status(Line& line) const override {
    const Craft& me = sortie_.craft(sortie_.player);
    line.write(me.health <= 3 ? ink::alarm : ink::text, "Hull ", me.health, "/", me.full_health);
    line.write(ink::focus, "Bases ", sortie_.bases);
    line.write(ink::text, "Bombs ", sortie_.bombs);
    line.write(ink::faint, "Level ", sortie_.level);
    line.write(ink::faint, "Kills ", sortie_.kills);
  }

  [[nodiscard]] std::string_view message() const override {
    if (sortie_.now - sortie_.picked_up.time < 2500) return prize_news[sortie_.picked_up.prize];
    if (sortie_.kills == 0) return controls();
    return "Destroy the yellow bases. A bomb opens the inner wall that it hits.";
  }

  void explain(Guide& guide) const override {
    const auto craft = [](const char* text, Kind kind) {
      return GuideEntry{text, ink::text, [kind](ShapeList& shapes, const Pen& pen) {
                          draw_craft(shapes, pen, {kind, 1, 1}, {}, 0);
                        }};
    };
    const auto prize = [](const char* text, Prize which) {
      return GuideEntry{text, ink::text, [which](ShapeList& shapes, const Pen& pen) {
                          draw_prize(shapes, pen, which, {}, 0);
                        }};
    };
    guide.entries = {
        {join("Level ", sortie_.level, ": destroy every base. The arrow points to the nearest."),
         ink::focus},
        {std::string{controls()}},
        craft("You", ship),
        craft("A base: it launches enemies", base),
        craft("A dart: it rams you", dart),
        prize("An upgrade, yours for good", guns),
        prize("A repair", repair),
        prize("A bomb: it opens an inner wall", bomb)};
    if (sortie_.level >= first_gunners)
      guide.entries.push_back(craft("A gunner: dodge its shots", gunner));
    if (sortie_.level >= first_brutes)
      guide.entries.push_back(craft("A brute: slow, but it rams hard", brute));
  }

  void keep() override {
    for (std::size_t prize = 0; prize < sortie_.upgrades.size(); ++prize)
      game_.records.raise(upgrade_records[prize], sortie_.upgrades[prize]);
    if (sortie_.won()) game_.records.raise(level_record, sortie_.level + 1);
  }

  [[nodiscard]] bool over() const override { return sortie_.over(); }

  arcade::Outcome finish() override {
    const Upgrades& ranks = sortie_.upgrades;
    const int kept = std::accumulate(ranks.begin(), ranks.end(), 0);
    const std::string remark =
        join(Count{sortie_.kills, "kill"}, " in ", Clock{sortie_.now}, ". You have ", kept, " of ",
             top_rank * ranks.size(), " upgrades.");
    if (!sortie_.won()) return {false, "Your ship is lost", remark};
    return {true, join("Level ", sortie_.level, " is clear"), remark, "Next"};
  }

private:
  // The coarser the control, the more its aim is helped.
  void take_aim(const arcade::Input& input) {
    helm_.fire = helm_.fire || input.keys.space() || (by_mouse_ && input.drag);
    if (input.right_thumb || input.keys.arrows() != Vec2{}) {
      helm_.aim = input.right_thumb ? input.right_thumb->tilt : input.keys.arrows();
      helm_.assist = input.right_thumb ? 0.35 : 0.85;
      helm_.fire = true;
    } else if (by_mouse_ && input.mouse) {
      helm_.aim = *input.mouse - view_.screen.centre();
      helm_.assist = 0.15;
      if (!has_flown_ && input.drag && length(helm_.aim) > 1.5 * view_.scale)
        helm_.thrust = helm_.aim / length(helm_.aim);
    } else {
      helm_.aim = helm_.thrust;
      helm_.assist = helm_.fire ? 0.85 : 0;
    }
  }

  [[nodiscard]] std::string_view controls() const {
    return game_.display.touch
               ? "Your left thumb flies. Your right thumb aims and fires."
               : "WASD flies. The arrows or the mouse aim and fire. B throws a bomb.";
  }

  Game& game_;
  Sortie sortie_;
  View view_;
  Helm helm_;              // it holds a click or a stroke until the next step
  bool by_mouse_ = false;  // rather than by the arrows, whichever came last
  bool has_flown_ = false; // by keys or a thumb; until then a held mouse leads the ship
};

} // namespace
} // namespace game::shooter

const game::arcade::Cabinet game::arcade::shooter_cabinet{
    "Shooter", make_round<shooter::ShooterRound>,
    [](const Records& records) { return level_result(records[shooter::level_record]); }};
