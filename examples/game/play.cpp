#include "play.hpp"

namespace game {
namespace {

Result<std::unique_ptr<Stage>> open_stage(CampaignLevel& level, bool autoplay) {
  return level.adventure ? tomb_stage(level, autoplay) : maze_stage(level, autoplay);
}

std::string level_name(const Campaign& campaign, std::size_t index) {
  return join(plain_name(campaign.title), "-", index + 1);
}

template <class Test>
std::optional<Match> find_match(const Game& game, Test is_wanted) {
  for (const Campaign& campaign : game.campaigns)
    for (std::size_t index = 0; index < campaign.levels.size(); ++index)
      if (is_wanted(campaign, index)) return campaign_match(game, campaign, index);
  return {};
}

std::optional<Match> match_of(const Game& game, const LevelInProgress& kept) {
  if (!kept.free)
    return find_match(game, [&](const Campaign& campaign, std::size_t index) {
      return progress_key(campaign.levels[index]) == kept.key;
    });
  const std::string_view recipe = std::string_view{kept.key}.substr(0, kept.key.find(' '));
  Result<CampaignLevel> level = parse_level(recipe, kept.key.ends_with(" dark"));
  if (!level) return {};
  return free_match(*std::move(level));
}

} // namespace

Match free_match(CampaignLevel level) { return {"Free play", std::move(level)}; }

Match campaign_match(const Game& game, const Campaign& campaign, std::size_t index) {
  const Score* best = game.best_of(campaign.levels[index]);
  return {join(&campaign == game.campaigns.data() ? "Level" : campaign.title, " ", index + 1),
          campaign.levels[index], &campaign, index,
          best != nullptr ? std::optional{*best} : std::nullopt};
}

std::optional<Match> match_in_progress(const Game& game) {
  for (const LevelInProgress& kept : game.place.levels())
    if (std::optional<Match> match = match_of(game, kept)) return match;
  return {};
}

Result<Match> match_named(const Game& game, std::string_view name) {
  const auto has_name = [wanted = plain_name(name)](const Campaign& campaign, std::size_t index) {
    return level_name(campaign, index) == wanted;
  };
  if (std::optional<Match> match = find_match(game, has_name)) return *std::move(match);
  const Campaign& last = game.campaigns.back();
  return Error{join("there is no level ", in_quotes(name), ": they go from ",
                    level_name(game.campaigns.front(), 0), " to ",
                    level_name(last, last.levels.size() - 1))};
}

std::optional<std::size_t> next_level(const Game& game, const Campaign& campaign,
                                      std::size_t from) {
  const std::size_t count = campaign.levels.size();
  for (std::size_t index = from; index < from + count; ++index)
    if (game.best_of(campaign.levels[index % count]) == nullptr) return index % count;
  return {};
}

std::optional<Match> match_after(Game& game, const Match& match) {
  if (match.free()) {
    CampaignLevel level = match.level;
    level.recipe.seed = game.fresh_seed();
    if (level.adventure) level.adventure->recipe = {level.recipe, level.adventure->recipe.rules};
    return free_match(std::move(level));
  }
  const Campaign& campaign = *match.campaign;
  const std::optional<std::size_t> next =
      match.index + 1 < campaign.levels.size() ? match.index + 1 : next_level(game, campaign, 0);
  if (!next || next == match.index) return {};
  return campaign_match(game, campaign, *next);
}

void play(Game& game, Match match, Entry entry) {
  const CampaignLevel* listed = match.free() ? nullptr : &match.campaign->levels[match.index];
  Result<std::unique_ptr<Stage>> opened = open_stage(match.level, match.demo);
  const std::string key = progress_key(listed != nullptr ? *listed : match.level);
  game.place.refresh();
  const LevelInProgress* kept =
      match.demo || entry == Entry::restarted ? nullptr : game.place.find(key, match.free());
  if (!opened) {
    if (kept != nullptr) game.place.forget(key, match.free());
    return game.tell(join(match.title, " cannot be played: ", opened.error().message()));
  }
  std::unique_ptr<Stage> stage = *std::move(opened);
  const Validity restored = kept != nullptr ? stage->restore(kept->state) : Validity{};
  if (!restored || (entry == Entry::restarted && !match.demo)) game.place.forget(key, match.free());
  const bool paused = entry == Entry::paused && stage->status().score.moves > 0;

  Address address = address_of(match.level);
  if (listed != nullptr) address.level = level_name(*match.campaign, match.index);
  game.last_opened = listed;
  open_pause_menu(game, {std::move(match), std::move(stage), key, std::move(address)}, paused);
  if (!restored) game.tell(join("The level starts anew, as ", restored.error().message(), "."));
}

void enter(Game& game, Match match, Entry entry) {
  const std::string news = game.notice();
  game.open(match.free() ? free_play_menu(game) : campaign_menu(game, *match.campaign));
  play(game, std::move(match), entry);
  if (game.notice().empty() && entry != Entry::resumed) game.tell(news);
}

// A blocked level ends the demo, in the menu, which says why.
void play_demo(Game& game, std::size_t campaign, std::size_t level) {
  if (level == game.campaigns[campaign].levels.size()) {
    level = 0;
    if (++campaign == game.campaigns.size()) {
      game.request = Game::Request::quit;
      return;
    }
  }
  Match match = campaign_match(game, game.campaigns[campaign], level);
  match.title = join("Demo ", level + 1);
  match.demo = true;
  play(game, std::move(match));
}

Result<std::string> play_unseen(CampaignLevel level) {
  constexpr Millis a_month = Millis{30} * 24 * 3'600'000;
  const bool unproved = level.adventure && !level.adventure->recipe.attempt;
  const Result<std::unique_ptr<Stage>> stage = open_stage(level, true);
  if (!stage) return stage.error();
  std::string news;
  (*stage)->advance(a_month, news);
  const Status end = (*stage)->status();
  if (!end.won) return Error{"the exit was not reached"};
  const std::optional<int> attempt = unproved ? level.adventure->recipe.attempt : std::nullopt;
  return join("won in ", end.score.moves, " moves, ", Clock{end.score.time, true},
              attempt ? join(", as attempt ", *attempt) : "");
}

} // namespace game
