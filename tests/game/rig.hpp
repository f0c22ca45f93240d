// A game with its save in memory, worked as a player works it: by events, and by what is on screen.
#pragma once

#include "support/catch.hpp"

#include <game/menu.hpp>
#include <game/play.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/recipe/recipe_string.hpp>

namespace rig {

using namespace game;

struct Memory : Storage {
  std::optional<std::string> text, aside;
  bool full = false;

  Result<std::optional<std::string>> read() override { return text; }
  Validity write(std::string_view saved) override {
    if (full) return Error{"the disk is full"};
    text = saved;
    return {};
  }
  Result<std::string> set_aside() override {
    aside = std::exchange(text, std::nullopt);
    return std::string{"aside"};
  }
};

// The passages from the start to the exit; with `path`, only those where a move must begin.
inline std::vector<Passage> solution(const Level& level, Gait gait) {
  const std::vector<Cell> route = shortest_path(level.maze, level.ends.start, level.ends.exit);
  std::vector<Passage> moves;
  for (std::size_t i = 0; i + 1 < route.size(); ++i)
    for (const Direction way : level.maze.passages(route[i]))
      if (level.maze.follow(route[i], way) == route[i + 1] &&
          (gait == Gait::step || i == 0 || level.maze.passages(route[i]).size() > 2))
        moves.push_back({route[i], way});
  return moves;
}

inline char letter_for(const Level& level, Passage move) {
  return (level.maze.topology().shape() == GridShape::rect ? "dwas" : "ewqasd")[move.direction];
}

struct Rig {
  Memory memory, place, records;
  Game game;

  explicit Rig(std::vector<Campaign> campaigns = built_in_campaigns(), Memory saved = {},
               Memory kept = {}, Memory recorded = {})
      : memory(std::move(saved)), place(std::move(kept)), records(std::move(recorded)),
        game(std::move(campaigns), {memory, place, records, 1}) {}
  // The game as it starts after this one is killed.
  [[nodiscard]] Rig restarted() const { return Rig{game.campaigns, memory, place, records}; }

  void type(std::u32string_view keys) {
    for (const char32_t key : keys) game.handle({Event::typed, key});
    game.keep();
  }
  void wait(Millis time) {
    for (; time > 0; time -= 200) {
      game.advance(std::min<Millis>(time, 200));
      game.keep();
    }
  }
  void drag(Vec2 from, Vec2 to) {
    game.handle({Event::pointer_down, 0, from});
    for (int i = 1; i <= 4; ++i) game.handle({Event::pointer_move, 0, between(from, to, i / 4.0)});
    game.handle({Event::pointer_up, 0, to});
  }

  // Each label, between bars.
  std::string text() {
    const Frame& frame = game.draw();
    std::string all = "|";
    for (const Label& label : frame.labels) all += join(frame.text(label), "|");
    return all;
  }
  Vec2 place_of(std::string_view wanted) {
    const Frame& frame = game.draw();
    for (const Label& label : frame.labels)
      if (frame.text(label) == wanted) return label.at;
    FAIL("no " << wanted << " in " << text());
    return {};
  }
  // After long enough that it is no double tap.
  void click(std::string_view label) {
    wait(InputGate::double_tap_time);
    drag(place_of(label), place_of(label));
    game.keep();
  }
  std::vector<Box> shapes_in(Colour colour) {
    std::vector<Box> found;
    for (const Shape& shape : game.draw().shapes)
      if (shape.colour == colour) found.push_back({shape.points.front(), shape.points.back()});
    return found;
  }

  void win(const Level& level) {
    for (const Passage move : solution(level, Gait::step)) {
      game.handle({Event::typed, static_cast<char32_t>(letter_for(level, move))});
      wait(140);
    }
    wait(1400);
  }
};

// A browser's display, with three pixels to the point.
inline Display phone(double width, double height) {
  const double unit = std::floor(3 * std::min({9.0, width / 40, height / 36}));
  return {Vec2{width, height} * 3, unit, 3 * 34, 3 * 14, true};
}

// A campaign of one hand-drawn row.
inline std::vector<Campaign> row_campaign(const std::string& row, const std::string& rest = "") {
  std::string wall = "+";
  for (std::size_t cell = 0; cell <= row.size() / 2; ++cell) wall += "-+";
  return {*parse_campaign(join(R"({"levels": [{"map": [")", wall, R"(", "|)", row, R"(|", ")", wall,
                               "\"]", rest, "}]}"))};
}

inline auto has(const std::string& part) {
#ifdef CATCH_VERSION_MACROS_HPP_INCLUDED
  return Catch::Matchers::ContainsSubstring(part);
#else
  return Catch::Matchers::Contains(part);
#endif
}

} // namespace rig
