#include "play_screen.hpp"
#include "tomb/open.hpp"

namespace game {
namespace {

Result<Session<AnyGrid>> open_maze(const CampaignLevel& level) {
  if (const Validity quick = level.recipe.validate(max_level_cells); !quick) return quick.error();
  Level built = build_level(level.recipe);
  return Session{std::move(built.maze), built.ends, {.dark = level.dark}};
}

} // namespace

void play_match(Game& game, Match match) {
  const auto open = [&]<class Played>(Result<Played> played) {
    if (!played) {
      game.notice = join(match.title, " cannot be played: ", played.error().message());
      return;
    }
    game.open(std::make_unique<PlayScreen<Played>>(game, match, *std::move(played)));
    game.notice = match.autoplay ? "" : match.level.hint;
  };
  if (match.level.adventure)
    open(open_adventure(match.level, match.autoplay));
  else
    open(open_maze(match.level));
}

void play_freely(Game& game, const CampaignLevel& level) {
  const auto won = [&game](Score score) { game.notice = join("Done: ", text_of(score), "."); };
  const auto over = [&game, next = level](bool has_won) mutable {
    const std::string result = game.notice;
    if (has_won) next.recipe.seed = game.fresh_seed();
    if (has_won && next.adventure)
      next.adventure->recipe = {next.recipe, next.adventure->recipe.rules};
    play_freely(game, next);
    if (game.notice.empty()) game.notice = result;
  };
  play_match(game, {.title = "Free play", .level = level, .won = won, .over = over});
}

void play_demo(Game& game, std::size_t campaign, std::size_t level) {
  if (level == game.campaigns[campaign].levels.size()) {
    level = 0;
    game.quit = ++campaign == game.campaigns.size();
    if (game.quit) return;
  }
  // A blocked level ends the demo, in the menu, which says why.
  play_match(game, {.title = join("Demo ", level + 1),
                    .level = game.campaigns[campaign].levels[level],
                    .autoplay = true,
                    .over = [=, &game](bool) { play_demo(game, campaign, level + 1); }});
}

Result<std::string> play_unseen(CampaignLevel level) {
  constexpr Millis a_month = Millis{30} * 24 * 3'600'000;
  const auto report = [](const auto& played, const std::string& more) -> Result<std::string> {
    if (!played.won()) return Error{"the exit was not reached"};
    return join("won in ", played.moves(), " moves, ", Clock{played.play_time(), true}, more);
  };
  if (!level.adventure) {
    Result<Session<AnyGrid>> session = open_maze(level);
    if (!session) return session.error();
    autoplay(*session, distances(session->maze(), session->ends().exit), a_month);
    return report(*session, "");
  }
  const std::optional<int>& attempt = level.adventure->recipe.attempt;
  const bool stored = attempt.has_value();
  Result<adventure::Game> played = open_adventure(level, true);
  if (!played) return played.error();
  played->advance(a_month);
  return report(*played, attempt && !stored ? join(", as attempt ", *attempt) : "");
}

} // namespace game
