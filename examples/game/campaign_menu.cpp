// A campaign's levels, in pages, with the best result of each.
#include "menu.hpp"
#include "play.hpp"
#include "tomb/open.hpp"

namespace game {
namespace {

class CampaignMenu : public Menu {
public:
  CampaignMenu(Game& game, const Campaign& campaign)
      : Menu(game, campaign.title), levels_(campaign.levels) {
    for (const CampaignLevel& level : levels_) follow_edits(game.progress, level);
    std::size_t next = 0;
    while (next + 1 < levels_.size() && game.progress.contains(progress_key(levels_[next]))) ++next;
    wanted_ = next;
  }

  void lay_out() override {
    const std::size_t columns = size().x >= 75 ? 5 : size().x >= 39 ? 3 : 2;
    const auto rows = static_cast<std::size_t>(std::max(1.0, (size().y - 8) / 8));
    const std::size_t page = columns * rows;
    const std::size_t total = levels_.size();
    first_ = wanted_.value_or(first_) / page * page;
    if (wanted_) widgets.focus = *std::exchange(wanted_, std::nullopt) - first_;
    for (std::size_t level = first_; level < std::min(first_ + page, total); ++level) {
      const CampaignLevel& entry = levels_[level];
      const auto best = game_.progress.find(progress_key(entry));
      const bool done = best != game_.progress.end();
      widgets.list.push_back(
          {place(level - first_, columns, std::min(page, total), {18, 10}),
           join(done ? "✓ " : "", level + 1, entry.dark ? " dark" : ""),
           [this, level] { play(level); }, done,
           entry.name.empty() ? caption_of(entry) : entry.name,
           done ? join(Clock{best->second.time, true}, " · ", best->second.moves) : ""});
    }
    add_back_arrow();
    if (total <= page) return;
    const Box arrow = widgets.list.back().box;
    widgets.list.push_back({{{size().x - 8, arrow.low.y}, {size().x - 1, arrow.high.y}},
                            "More",
                            [=, this] { wanted_ = first_ + page < total ? first_ + page : 0; }});
  }

private:
  void play(std::size_t level) {
    const CampaignLevel& entry = levels_[level];
    const auto won = [this, level, &entry](Score score) {
      const bool again = game_.progress.contains(progress_key(entry));
      const bool best = game_.save(entry, score) && again;
      game_.notice =
          join("Level ", level + 1, " done: ", text_of(score), ".", best ? " A new best!" : "",
               game_.notice.empty() ? "" : " ", game_.notice);
      wanted_ = std::min(level + 1, levels_.size() - 1);
    };
    play_match(game_, {.title = join("Level ", level + 1), .level = entry, .won = won});
  }

  const std::vector<CampaignLevel>& levels_;
  std::size_t first_ = 0;             // the first level of the page
  std::optional<std::size_t> wanted_; // a level to bring into focus
};

} // namespace

std::unique_ptr<Screen> campaign_menu(Game& game, const Campaign& campaign) {
  return std::make_unique<CampaignMenu>(game, campaign);
}

} // namespace game
