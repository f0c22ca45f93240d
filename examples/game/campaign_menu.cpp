// A campaign's levels, in pages, with the shape and the best result of each.
#include "menu.hpp"
#include "play.hpp"

namespace game {
namespace {

// One cell of the level's shape, unlit if the level is dark.
void draw_cell_shape(ShapeList& shapes, const CampaignLevel& level, Vec2 middle, double radius) {
  const auto cell = [&](double size, Colour colour) {
    const auto glyph = [&](Glyph outline, double turns) {
      draw_glyph(shapes, outline, middle, size, turns * full_turn, colour);
    };
    switch (level.recipe.shape) {
    case GridShape::hex: return glyph(Glyph::hexagon, 0);
    case GridShape::pointy_hex: return glyph(Glyph::hexagon, 0.25);
    case GridShape::triangle: return glyph(Glyph::triangle, 0.25);
    case GridShape::polar: return glyph(Glyph::disc, 0);
    default: return draw_box(shapes, Box{middle, middle}.grown(0.85 * size), colour);
    }
  };
  cell(radius, ink::maze.wall);
  cell(radius - std::max(1.0, radius / 5), level.dark ? ink::maze.background : ink::maze.start);
}

class CampaignMenu : public Menu {
public:
  CampaignMenu(Game& game, const Campaign& campaign)
      : Menu(game, campaign.title), campaign_(campaign), wanted_(next_level(game, campaign, 0)) {
    for (const CampaignLevel& level : levels())
      widest_ = std::clamp(columns_of(level.name), widest_, 14.0);
  }

  // The focus goes to the level that was played, or if it is done, to the next that is not.
  void uncovered() override {
    for (std::size_t level = 0; level < levels().size(); ++level)
      if (&levels()[level] == game_.last_opened)
        wanted_ = next_level(game_, campaign_, level).value_or(level);
  }

  void lay_out() override {
    const auto columns = static_cast<std::size_t>(std::clamp(size().x / (widest_ + 2), 1.0, 5.0));
    const auto rows = static_cast<std::size_t>(std::max(1.0, (size().y - 8) / 12));
    const std::size_t page = columns * rows;
    const std::size_t total = levels().size();
    if (page != page_ && !wanted_ && *widgets.focus < page_)
      wanted_ = std::min(first_ + *widgets.focus, total - 1);
    page_ = page;
    first_ = wanted_.value_or(first_) / page * page;
    if (wanted_) widgets.focus = *std::exchange(wanted_, std::nullopt) - first_;
    for (std::size_t level = first_; level < std::min(first_ + page, total); ++level)
      widgets.list.push_back(
          {.box = place(level - first_, columns, std::min(page, total), {18, 10}),
           .action = [=, this] { play(game_, campaign_match(game_, campaign_, level)); },
           .chosen = game_.best_of(levels()[level]) != nullptr,
           .face = [=, this](Frame& frame, const Box& box,
                             Colour colour) { draw_level(level, frame, box, colour); }});
    add_back_arrow();
    if (total > page)
      add_more_button([=, this] { wanted_ = first_ + page < total ? first_ + page : 0; });
  }

  void draw(Frame& frame) override {
    Menu::draw(frame);
    const std::size_t done = game_.levels_done(campaign_);
    if (done == levels().size()) return write_subtitle(frame, ink::focus, "★ Complete ★");
    write_subtitle(frame, ink::faint, done, " of ", levels().size(), " done");
  }

private:
  [[nodiscard]] const std::vector<CampaignLevel>& levels() const { return campaign_.levels; }

  // Its number, its name or size, and how it stands. Its shape is a picture, or else a word.
  void draw_level(std::size_t index, Frame& frame, const Box& box, Colour colour) const {
    const CampaignLevel& level = levels()[index];
    const Score* best = game_.best_of(level);
    const LevelInProgress* kept = game_.place.find(progress_key(level), false);
    const bool begun = kept != nullptr && kept->moves > 0, coarse = game_.display.coarse();
    const double rise = begun ? 2.4 : best != nullptr ? 3 : 1.4; // of the first line
    Vec2 at = box.centre() - Vec2{0, coarse ? 2 * std::ceil(rise / 2) : rise};
    const auto line = [&](Colour ink, const auto&... parts) {
      frame.write({at = at + Vec2{0, 2}, Align::centre, ink, false, box.size().x}, parts...);
    };
    const Colour plain = best != nullptr ? ink::text : ink::faint;
    const std::string number = join(index + 1, best != nullptr ? " ✓" : "");
    const std::string_view dark = level.dark ? " dark" : "";
    if (coarse) {
      frame.write({at, Align::centre, colour, true}, number, dark);
      if (!level.name.empty()) line(ink::text, level.name);
      line(plain, description_of({level.recipe}));
    } else {
      const double unit = game_.display.unit;
      draw_cell_shape(frame.shapes, level, (at - Vec2{2, 0}) * unit, 1.5 * unit);
      frame.write({at + Vec2{0.5, 0}, Align::left, colour, true}, number);
      at.y += best != nullptr ? 0.6 : 1.2;
      const Recipe& maze = level.recipe;
      line(plain, level.name.empty() ? join(maze.width, "x", maze.height, dark) : level.name);
    }
    if (begun) return line(ink::focus, "In progress");
    if (best == nullptr) return;
    line(ink::text, "Best ", Clock{best->time, best->time < 600'000});
    line(ink::text, Count{best->moves, "move"});
  }

  const Campaign& campaign_;
  double widest_ = game_.display.coarse() ? 12 : 11; // of the texts on a button
  std::size_t first_ = 0, page_ = 0;  // the first level of the page, and how many it holds
  std::optional<std::size_t> wanted_; // a level to bring into focus
};

} // namespace

std::unique_ptr<Screen> campaign_menu(Game& game, const Campaign& campaign) {
  return std::make_unique<CampaignMenu>(game, campaign);
}

} // namespace game
