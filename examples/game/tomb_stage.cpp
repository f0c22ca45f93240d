// Adventure levels: the Tomb campaign, and free play with extras.
#include "session_stage.hpp"

#include <mazelib/adventure/plan.hpp>
#include <mazelib/adventure/shapes.hpp>

namespace game {
namespace {

class TombStage : public SessionStage<adventure::Game> {
public:
  TombStage(adventure::Level level, bool dark, bool show_exit, std::optional<int> attempt)
      : SessionStage(adventure::Game{std::move(level), {.dark = dark}}, show_exit),
        attempt_(attempt) {}

  [[nodiscard]] Standing standing() const override {
    const adventure::Player& player = session_.state().player;
    const adventure::Outfit& outfit = session_.level().outfit;
    Standing now = SessionStage::standing();
    if (session_.outcome() > adventure::Outcome::won) now.outcome = Outcome::lost;
    now.tally = {.lives = player.lives,
                 .health = {player.hit_points, outfit.hit_points},
                 .keys = {keys_ - session_.simulation().keys_left(), keys_},
                 .coins = {player.coins, coins_},
                 .time_left = session_.time_left(),
                 .armed = outfit.armed};
    return now;
  }

  [[nodiscard]] Shade shade(Cell cell) const override {
    const Shade plain = SessionStage::shade(cell);
    const adventure::Item* item = session_.simulation().item_at(cell);
    const bool key =
        item && item->type == adventure::Item::key && !session_.simulation().is_hidden(cell);
    return key && plain != Shade::hidden ? Shade::key : plain;
  }

  [[nodiscard]] std::optional<int> new_attempt() const override { return attempt_; }
  void fire() override { session_.fire(); }

  Validity rehearse() override {
    Result<adventure::Replay> proof = prove_tomb(session_.level());
    if (!proof) return proof.error();
    session_.follow(*std::move(proof));
    return {};
  }

  void advance(Millis elapsed, bool /*autoplay*/) override { session_.advance(elapsed); }

  // Sandstone walls and a faint trail leave the bright colours to what lies in the maze.
  void draw(ShapeList& shapes, const Pen& pen) const override {
    Style style = pen.style();
    style.palette.wall = Colour::from_hex(0xB2A684);
    style.palette.trail = mix(style.palette.floor, style.palette.trail, 0.45);
    draw_game(shapes, Pen{maze().topology(), pen.view(), style}, session_, show_exit_);
  }

private:
  std::optional<int> attempt_;
  int keys_ = session_.level().count(adventure::Item::key);
  int coins_ = session_.level().count(adventure::Item::coin);
};

} // namespace

Entry tomb_entry(const adventure::Plan& plan, bool dark, bool show_exit) {
  // It is saved and shown as its maze would be, with the rules in front.
  Entry entry = maze_entry(plan.recipe.maze, dark, show_exit);
  if (plan.recipe.validate()) entry.key.replace(0, entry.key.find(' '), to_string(plan.recipe));
  if (!plan.map.empty()) {
    entry.key += join(" map-", seed_from_word(plan.map));
    entry.seed.reset();
  }
  entry.open = [=]() -> Result<std::unique_ptr<Stage>> {
    adventure::Plan built = plan;
    Result<adventure::Level> level = build_tomb(built);
    if (!level) return level.error();
    return std::unique_ptr<Stage>{
        std::make_unique<TombStage>(*std::move(level), dark, show_exit,
                                    plan.recipe.attempt ? std::nullopt : built.recipe.attempt)};
  };
  return entry;
}

Entry free_entry(const Recipe& recipe, bool dark, const Extras& extras) {
  if (extras == Extras{}) return maze_entry(recipe, dark);
  const auto cells = static_cast<int>(recipe.width * recipe.height);
  const int few = 1 + cells / 500,
            side =
                static_cast<int>(std::min<std::int64_t>((recipe.width + recipe.height) / 20, 10));
  const auto with = [&](std::string_view name, int count) {
    return extras[std::size_t(std::find(extra_names.begin(), extra_names.end(), name) -
                              extra_names.begin())]
               ? count
               : 0;
  };
  adventure::Rules rules{.keys = with("Keys", cells < 400 ? 2 : 3),
                         .coins = with("Coins", std::min(cells / 10, 1000)),
                         .switches = with("Doors", 1),
                         .pairs = with("Doors", cells >= 200),
                         .sticky = with("Hazards", few + 1),
                         .acid = with("Hazards", 3 * few),
                         .secrets = with("Secrets", side),
                         .clock = with("Clock", 8000 * (dark ? 2 + side / 2 : 1)),
                         .outfit = {.armed = with("Shooting", 1) != 0}};
  rules.set("wanderer", with("Ghosts", 2 * few));
  rules.set("runner", with("Runners", few));
  rules.set("hive", with("Hives", few));
  rules.set("turret", with("Turrets", 2 * few));
  if (!rules.actors.empty()) rules.outfit.hit_points = 2;
  if (!rules.actors.empty() || rules.acid > 0) rules.respawns = rules.extra_lives = side;
  return tomb_entry({{recipe, rules}}, dark);
}

} // namespace game
