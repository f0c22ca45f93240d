// Lanes on screen.
#include "../cabinets.hpp"

namespace game::lanes {
namespace {

class LanesRound : public arcade::Round {
public:
  explicit LanesRound(Game& game) : Round(10), game_(game) {}

  void step(const arcade::Input& input) override {
    at_ = at_ + (input.left_thumb ? input.left_thumb->tilt : input.keys.wasd()) * 0.002;
  }
  void handle(const Event& event, const arcade::Input& /*input*/) override {
    if (event.strikes(U" ")) ++hops_;
  }
  void release(const arcade::Drag& /*drag*/) override { ++hops_; }
  void lay_out(Bars& bars, Widgets& widgets) override {
    field_ = bars.area();
    bars.add_button(widgets, "Space", {{}, "Hop", [&] { ++hops_; }});
  }
  void draw(Frame& frame, const arcade::Input& input, Millis /*ahead*/) override {
    draw_disc(frame.shapes, field_.centre() + at_ * field_.size().y, 2 * game_.display.unit,
              ink::maze.player);
    input.draw_thumbs(frame.shapes, game_.display);
  }
  void write_status(Line& line) const override { line.write(ink::text, "Hops ", hops_); }
  [[nodiscard]] std::string_view message() const override { return "Hop five times."; }
  void explain(Guide& guide) const override { guide.entries.push_back({"Space hops."}); }
  [[nodiscard]] bool over() const override { return hops_ >= 5; }
  arcade::Outcome finish() override {
    game_.records.change([hops = hops_](Records::Figures& saved) {
      saved["lanes.best"] = std::max(saved["lanes.best"], hops);
    });
    return {true, "Done", join(Count{hops_, "hop"})};
  }

private:
  Game& game_;
  Box field_;
  Vec2 at_;
  int hops_ = 0;
};

} // namespace
} // namespace game::lanes

const game::arcade::Cabinet game::arcade::lanes_cabinet{
    "Lanes",
    [](Game& game) -> std::unique_ptr<Round> { return std::make_unique<lanes::LanesRound>(game); },
    [](const Records& records) {
      return records["lanes.best"] == 0 ? "" : join("Best ", records["lanes.best"]);
    }};
