#include "game.hpp"

#include <algorithm>

namespace game {
namespace {

// Text on a panel, broken into lines at spaces where it can be. Its foot is at `bottom`.
void draw_message(Frame& frame, const Display& display, std::string_view text, double bottom) {
  const auto columns = static_cast<std::size_t>(std::max(display.size().x - 4, 8.0));
  std::string_view lines[8];
  std::size_t count = 0;
  std::size_t widest = 0;
  for (; !text.empty() && count < std::size(lines); ++count) {
    std::size_t length = text.size() <= columns ? text.size() : text.rfind(' ', columns);
    if (length > columns || length == 0)
      for (length = columns; (text[length] & 0xC0) == 0x80;) --length; // keep a character whole
    lines[count] = text.substr(0, length);
    widest = std::max(widest, length);
    text.remove_prefix(length + (text.substr(length).starts_with(' ') ? 1 : 0));
  }
  const double middle = std::floor(display.size().x / 2);
  const double half = std::ceil(static_cast<double>(widest) / 2) + 2;
  const Box box{{middle - half, bottom - 2 * static_cast<double>(count)}, {middle + half, bottom}};
  std::erase_if(frame.labels, [&](const Label& label) {
    return label.at.y > box.low.y && label.at.y < box.high.y; // text would show through
  });
  draw_panel(frame, display, box, ink::focus);
  for (std::size_t line = 0; line < count; ++line)
    frame.write({{middle, box.low.y + 1 + 2 * static_cast<double>(line)}, Align::centre, ink::bar},
                lines[line]);
}

} // namespace

Game::Game(std::vector<Series> all, Storage& storage, Seed entropy, std::string quit_text)
    : campaigns(std::move(all)), quit_label(std::move(quit_text)), storage_(storage),
      random_(entropy) {
  // Room for a full screen, so that nothing is allocated as the fog lifts.
  frame_.shapes.reserve(8192, 32768);
  frame_.labels.reserve(64);
  frame_.letters.reserve(1024);
  open(main_menu(*this));
  synchronise_save();
}

void Game::open_recipe(const Recipe& recipe, bool dark, const Extras& extras) {
  const auto on_slider = [](std::int64_t size) {
    return static_cast<int>(std::clamp<std::int64_t>(size / 5 * 5, 10, 100));
  };
  preferences = {on_slider(recipe.width), on_slider(recipe.height), recipe.shape == GridShape::hex,
                 dark};
  preferences.extras = extras;
  open(free_play_menu(*this));
  play_freely(*this, recipe, dark);
  if (notice.empty()) notice = trouble;
}

void Game::open_demo() { play_demo(*this, 0, 0); }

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

bool Game::save(const Entry& entry, Score score) {
  const bool best = record(progress, entry.key, score);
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
  const bool pause_key = event.is_stroke() && latin_key(event.key) == 'p';
  if (event.is_stroke() || event.kind == Event::pointer_down || event.kind == Event::focus) {
    paused_ = false;
    settling_ = 0;
  }
  if (event.kind == Event::blur || (pause_key && !was_paused)) paused_ = true;

  Screen& screen = *screens_.back();
  if (event.is_stroke() && event.key == escape_key && depth() > 0) {
    if (notice != trouble) notice.clear();
    back();
  } else if (!screen.widgets.handle(event)) {
    screen.handle(event);
  } else if (event.kind != Event::pointer_move) {
    lay_out();
  }
  closed_.reset();
}

void Game::advance(Millis elapsed) {
  // A longer gap means that the program was stopped, or the machine asleep.
  elapsed = std::min<Millis>(elapsed, 250);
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
