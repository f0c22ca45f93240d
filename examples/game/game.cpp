#include "game.hpp"
#include "menu.hpp"
#include "tomb/open.hpp"

namespace game {

Game::Game(std::vector<Campaign> all, Storage& storage, Seed entropy, std::string quit_text)
    : campaigns(std::move(all)), quit_label(std::move(quit_text)), storage_(storage),
      random_(entropy) {
  // Room for a full screen, so that nothing is allocated as the fog lifts.
  frame_.shapes.reserve(8192, 32768);
  frame_.labels.reserve(64);
  frame_.letters.reserve(1024);
  open(main_menu(*this));
  synchronise_save();
}

void Game::open(std::unique_ptr<Screen> screen) {
  screens_.push_back(std::move(screen));
  notice.clear();
  paused_ = false;
  lay_out();
}

void Game::back() {
  if (depth() == 0) return;
  closed_ = std::move(screens_.back());
  screens_.pop_back();
  paused_ = false;
  lay_out();
}

void Game::lay_out() {
  Widgets& widgets = screens_.back()->widgets;
  widgets.list.clear();
  screens_.back()->lay_out();
  if (widgets.focus) widgets.focus = std::min(*widgets.focus, widgets.list.size() - 1);
}

bool Game::save(const CampaignLevel& level, Score score) {
  const bool best = keep_best(progress, progress_key(level), score);
  follow_edits(progress, level);
  synchronise_save();
  return best;
}

void Game::synchronise_save() {
  notice = synchronise(progress, storage_);
  if (!notice.empty() || trouble.starts_with(not_saved)) trouble = notice;
}

bool Game::cramped() const { return display.size().x < 36 || display.size().y < 32; }
bool Game::paused() const { return screens_.back()->animated() && (paused_ || cramped()); }

void Game::resize(const Display& resized) {
  if (resized == display) return;
  display = resized;
  settling_ = 200;
  lay_out();
}

void Game::handle(const Event& event) {
  const bool was_paused = paused_;
  if (event.is_stroke() || event.kind == Event::pointer_down || event.kind == Event::focus) {
    paused_ = false;
    settling_ = 0;
  }
  if (event.kind == Event::blur || (event.strikes(U"p") && !was_paused)) paused_ = true;

  Screen& screen = *screens_.back();
  if (event.is_stroke() && event.key == escape_key && depth() > 0) {
    if (notice != trouble) notice.clear();
    back();
  } else if (!screen.widgets.handle(event)) {
    screen.handle(event);
  }
  lay_out();
  closed_.reset();
}

void Game::advance(TimeSpan frame) {
  // A longer gap means that the program was stopped, or the machine asleep.
  const Millis elapsed = std::min<Millis>(remainder_.carry(frame), 250);
  const Millis waited = std::min(elapsed, settling_);
  settling_ -= waited;
  if (!paused()) screens_.back()->advance(elapsed - waited);
  closed_.reset();
}

const Frame& Game::draw() {
  frame_.shapes.clear();
  frame_.labels.clear();
  frame_.letters.clear();
  const double foot = 2 * std::floor(display.size().y / 2);
  if (cramped()) {
    draw_message(frame_, display, "Make the window larger", foot);
    return frame_;
  }
  Screen& screen = *screens_.back();
  screen.draw(frame_);
  screen.widgets.draw(frame_, display);
  const double above_bar = foot - (display.touch ? 8 : 4);
  if (paused())
    draw_message(frame_, display, "Paused", above_bar);
  else if (!notice.empty())
    draw_message(frame_, display, notice, screen.animated() ? above_bar : foot);
  return frame_;
}

} // namespace game
