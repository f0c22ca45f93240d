// A pause screen: paragraphs and labelled pictures, flowed into pages above its buttons.
#pragma once

#include "menu.hpp"

namespace game {

struct GuideEntry {
  std::string text;
  Colour colour = ink::text;
  // Draws a figure at the pen's (0, 0). Without one, the entry is a paragraph.
  std::function<void(ShapeList&, const Pen&)> picture{};
};

class Guide {
public:
  std::vector<GuideEntry> entries;

  [[nodiscard]] int pages(const Display& display, const Box& area) const {
    return flow(display, area, [](const GuideEntry&, const Box&, int) {}).pages;
  }
  // What it takes if it is not broken into pages.
  [[nodiscard]] double height(const Display& display, double width) const {
    return flow(display, {{}, {width, 1000}}, [](const GuideEntry&, const Box&, int) {}).foot;
  }

  void draw(Frame& frame, const Display& display, const Box& area, int page) const {
    flow(display, area, [&](const GuideEntry& entry, Box box, int on_page) {
      if (on_page != page) return;
      if (entry.picture) {
        const double side = picture_side(display);
        const Vec2 middle{box.low.x + side / 2, box.centre().y};
        draw_panel(frame, display,
                   Box{middle, middle}.grown(side / 2 - (display.coarse() ? 0 : 0.2)),
                   ink::maze.floor);
        entry.picture(frame.shapes, figure_pen(middle * display.unit, side * display.unit));
        box.low.x += side + 1;
      }
      const double lines = lines_of(entry.text, box.size().x);
      frame.write_lines(
          {{box.low.x, box.centre().y - lines + 1}, Align::left, entry.colour, false, box.size().x},
          entry.text);
    });
  }

private:
  struct Extent {
    int pages = 1;
    double foot = 0;
  };

  static double picture_side(const Display& display) { return display.coarse() ? 8 : 4; }

  // Calls `visit(entry, box, page)`. Pictures stand in columns.
  template <class Visit>
  Extent flow(const Display& display, const Box& area, Visit visit) const {
    const double side = picture_side(display), gap = display.coarse() ? 2 : 1;
    const double columns = std::max(1.0, std::floor(area.size().x / (display.coarse() ? 25 : 29)));
    Extent extent{1, area.low.y};
    for (std::size_t first = 0, end = 0; first < entries.size(); first = end) {
      const bool pictures = static_cast<bool>(entries[first].picture);
      const double pitch = pictures ? std::floor((area.size().x + 1) / columns) : area.size().x + 1;
      double height = pictures ? side : 0;
      do {
        height = std::max(height,
                          2 * lines_of(entries[end].text, pitch - 1 - (pictures ? side + 1 : 0)));
        ++end;
      } while (end < entries.size() && pictures && entries[end].picture &&
               double(end - first) < columns);
      double top = extent.foot + (first == 0 ? 0 : gap);
      if (first > 0 && top + height > area.high.y) {
        ++extent.pages;
        top = area.low.y;
      }
      extent.foot = top + height;
      for (std::size_t index = first; index < end; ++index) {
        const double left = area.low.x + pitch * double(index - first);
        visit(entries[index], Box{{left, top}, {left + pitch - 1, extent.foot}}, extent.pages - 1);
      }
    }
    return extent;
  }
};

// It lies under the screen that it pauses.
class GuideMenu : public Menu {
public:
  using Menu::Menu;

  virtual void resume() = 0;
  // It comes after this screen has closed.
  virtual void restart() = 0;

  void uncovered() override {
    widgets.focus = 0;
    page_ = 0;
    asking_ = false;
  }

  void handle(const Event& event) override {
    if (event.strikes(U"p")) resume();
  }

  void draw(Frame& frame) override {
    Menu::draw(frame);
    draw_panel(frame, game_.display, panel_, ink::bar);
    guide_.draw(frame, game_.display, text_, page_);
    if (pages_ > 1) write_subtitle(frame, ink::faint, "Page ", page_ + 1, " of ", pages_);
  }

protected:
  // Lays the whole screen out, once the guide is written.
  void add_guide_card(std::vector<Widget> buttons) {
    const double margin = game_.display.coarse() ? 0 : 1;
    panel_ =
        add_card(std::move(buttons), guide_.height(game_.display, card_width() - 2) + 2 * margin);
    text_ = {panel_.low + Vec2{1, margin}, panel_.high - Vec2{1, margin}};
    add_back_arrow();
    pages_ = guide_.pages(game_.display, text_);
    page_ %= pages_;
    if (pages_ > 1) add_more_button([&] { ++page_; });
  }

  // It lies beside Resume and cannot be undone, so it asks before it drops `much`.
  Widget restart_button(bool much) {
    return {.text = asking_ ? "Really?" : "Restart", .action = [this, much] {
              if (much && !std::exchange(asking_, true)) return;
              game_.back();
              restart();
            }};
  }

  Guide guide_;

private:
  Box panel_, text_;
  int page_ = 0, pages_ = 1;
  bool asking_ = false; // whether to restart
};

} // namespace game
