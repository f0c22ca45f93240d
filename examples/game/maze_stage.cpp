// A plain maze being played.
#include "stage_of.hpp"

#include <mazelib/io/session_save.hpp>
#include <mazelib/play/autoplay.hpp>

namespace game {
namespace {

class MazeStage : public StageOf<Session<AnyGrid>> {
public:
  MazeStage(Level built, const CampaignLevel& level, bool autoplay)
      : StageOf({std::move(built.maze), built.ends, {.dark = level.dark}}, level.show_exit) {
    if (autoplay) to_exit_ = distances(played_.maze(), played_.ends().exit);
  }

  void advance(Millis elapsed, std::string& /*news*/) override {
    to_exit_ ? autoplay(played_, *to_exit_, elapsed) : played_.advance(elapsed);
  }

  void draw(ShapeList& shapes, const View& view) const override {
    draw_session(shapes, Pen{grid(), view}, played_, show_exit_);
  }

private:
  std::optional<CellMap<std::uint32_t>> to_exit_; // for a maze that plays itself
};

} // namespace

Result<std::unique_ptr<Stage>> maze_stage(const CampaignLevel& level, bool autoplay) {
  if (const Validity quick = level.recipe.validate(max_level_cells); !quick) return quick.error();
  return std::unique_ptr<Stage>{
      std::make_unique<MazeStage>(build_level(level.recipe), level, autoplay)};
}

} // namespace game
