#include "game.hpp"
#include "menu.hpp"
#include "tomb/open.hpp"

namespace game {

Game::Game(std::vector<Campaign> all, Host back_end)
    : campaigns(std::move(all)), host(std::move(back_end)) {
  // Room for a full screen, so that nothing is allocated as the fog lifts.
  frame_.shapes.reserve(8192, 32768);
  frame_.labels.reserve(64);
  frame_.letters.reserve(1024);
  const std::string news = synchronise_save();
  open(main_menu(*this));
  tell(news);
}

void Game::open(std::unique_ptr<Screen> screen) {
  screens_.push_back(std::move(screen));
  screen_changed();
}

void Game::back() {
  if (depth() == 0) return;
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
  closed_.back()->closed();
  screen_changed();
  screens_.back()->uncovered();
  lay_out();
}

void Game::screen_changed() {
  gate_.screen_changed(!advancing_);
  screens_.back()->widgets.handle({Event::pointer_cancel});
  tell("");
}

void Game::tell(std::string_view text) {
  notice_ = text;
  lay_out();
}

void Game::lay_out() {
  Widgets& widgets = screens_.back()->widgets;
  widgets.list.clear();
  screens_.back()->lay_out();
  if (widgets.focus) widgets.focus = std::min(*widgets.focus, widgets.list.size() - 1);
}

Vec2 Game::room() const {
  const Vec2 size = display.size();
  if (notice_.empty()) return size;
  return {size.x, size.y - std::min(2 * lines_of(notice_, size.x - 2), whole_lines(size.y / 3))};
}

std::string Game::save(const CampaignLevel& level, Score score) {
  keep_best(progress, progress_key(level), score);
  follow_edits(progress, level);
  return synchronise_save();
}

std::string Game::synchronise_save() {
  std::string news = synchronise(progress, host.progress);
  if (!news.empty() || trouble.starts_with(not_saved)) trouble = news;
  return news;
}

const Score* Game::best_of(const CampaignLevel& level) const {
  const auto best = progress.find(progress_key(level));
  return best == progress.end() ? nullptr : &best->second;
}

std::size_t Game::levels_done(const Campaign& campaign) const {
  std::size_t done = 0;
  for (const CampaignLevel& level : campaign.levels) done += best_of(level) != nullptr ? 1 : 0;
  return done;
}

void Game::keep() {
  screens_.back()->keep();
  if (settings != kept_settings_) place.keep(kept_settings_ = settings);
  if (!records.news.empty()) tell(trouble = std::exchange(records.news, {}));
  if (place.stored() || !trouble.empty()) return;
  tell(trouble = join(not_saved, place.stored().error().message()));
}

bool Game::cramped() const { return display.size().x < 36 || display.size().y < 32; }

void Game::resize(const Display& resized) {
  if (resized == display) return;
  display = resized;
  hold_clock(200);
  lay_out();
}

void Game::handle(const Event& event) {
  if (const auto earlier = gate_.take_settled(gate_.is_other_input(event))) deliver(*earlier);
  if (gate_.admits(event)) deliver(event);
}

void Game::deliver(const Event& event) {
  if (event.is_stroke() || event.is_press()) {
    if (cramped() && !event.strikes(U"\33")) return; // the player cannot see what it would do
    hold_clock(0);
  }
  if (event.kind == Event::focus) place.refresh();
  Screen& screen = *screens_.back();
  if ((event.kind == Event::back || event.strikes(U"\33")) && depth() > 0)
    back();
  else if (!screen.widgets.handle(event))
    screen.handle(event);
  lay_out();
  closed_.clear();
}

void Game::advance(TimeSpan frame) {
  const Millis passed = remainder_.carry(frame);
  gate_.advance(passed);
  if (const auto event = gate_.take_settled()) return deliver(*event);
  if (!running()) return;
  // A longer gap means that the program was stopped, or the machine asleep.
  const Millis elapsed = std::min<Millis>(passed, 250);
  const Millis waited = std::min(elapsed, settling_);
  settling_ -= waited;
  advancing_ = true;
  screens_.back()->advance(elapsed - waited);
  advancing_ = false;
  lay_out();
  closed_.clear();
}

const Frame& Game::draw() {
  frame_.shapes.clear();
  frame_.labels.clear();
  frame_.letters.clear();
  const Vec2 size = display.size();
  if (cramped()) {
    draw_message(frame_, {{}, size}, "Make the window larger", ink::focus);
    return frame_;
  }
  Screen& screen = *screens_.back();
  screen.draw(frame_);
  screen.widgets.draw(frame_, display);
  if (notice_.empty()) return frame_;
  draw_box(frame_.shapes, {{0, room().y * display.unit}, display.pixels}, ink::focus);
  draw_message(frame_, {{0, room().y}, size}, notice_, ink::bar);
  return frame_;
}

} // namespace game
