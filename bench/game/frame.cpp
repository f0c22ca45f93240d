// A whole frame of the terminal game at 200x50 characters, while the player runs along the route:
// rules, shapes, pixels and the bytes to send.
#include "../harness.hpp"

#include <game/arcade/cabinets.hpp>
#include <game/play.hpp>
#include <game/terminal/painter.hpp>

namespace frame_bench {

using namespace game;

struct NoStorage : Storage {
  Result<std::optional<std::string>> read() override { return std::optional<std::string>{}; }
  Validity write(std::string_view /*text*/) override { return {}; }
  Result<std::string> set_aside() override { return std::string{}; }
};

// The same kind of maze, from enough seeds that no predictor learns them.
Campaign campaign_of(Recipe recipe) {
  Campaign campaign;
  for (recipe.seed = 0; recipe.seed < 256; ++recipe.seed) campaign.levels.push_back({recipe});
  return campaign;
}

struct Running {
  NoStorage storage;
  Game game;
  Painter painter{true};
  std::u32string_view zoom;
  const CampaignLevel* zoomed = nullptr;

  Running(const Recipe& recipe, std::u32string_view keys)
      : game{{campaign_of(recipe)}, {storage, storage, storage, 1}}, zoom(keys) {
    painter.reset(200, 50);
    game.resize(terminal_display(200, 50));
    frame();
  }

  std::size_t frame() {
    if (game.depth() == 0) play_demo(game);
    if (std::exchange(zoomed, game.last_opened) != game.last_opened)
      for (const char32_t key : zoom) game.handle({Event::typed, key});
    game.advance(16);
    return painter.paint(game.draw()).size();
  }
};

// An arcade game, with a key pressed four times a second, and begun again when it ends.
struct Arcade {
  NoStorage storage;
  Game game{{}, {storage, storage, storage, 1}};
  Painter painter{true};
  Random random{1};

  Arcade() {
    painter.reset(200, 50);
    game.resize(terminal_display(200, 50));
  }

  std::size_t frame(const arcade::Cabinet& cabinet) {
    if (!game.animated()) {
      game.back();
      open_round(game, cabinet, true);
    }
    if (random.below(16) == 0) game.handle({Event::typed, U"wasd←↑→↓"[random.below(8)]});
    game.advance(16);
    return painter.paint(game.draw()).size();
  }
};

// At the usual zoom a 10x10 maze stands still and leaves half of the screen empty. Zoomed in, both
// sizes fill the screen and scroll, so only the maze's size differs.
const bench::Suite suite{[] {
  for (const GridShape shape : {GridShape::rect, GridShape::hex})
    for (const bool zoomed : {false, true})
      for (const int side : {10, 100, 1000}) {
        const std::string name = join(zoomed ? "game_frame_zoomed/" : "game_frame/",
                                      shape == GridShape::rect ? "rect/" : "hex/");
        bench::add_prepared(
            join(name, side), side == 10 ? std::vector<std::string>{} : std::vector{name + "10"},
            [=] {
              const auto running =
                  std::make_shared<Running>(Recipe{.shape = shape, .width = side, .height = side},
                                            zoomed ? U"++++++++++" : U"");
              return [running](Seed) { return running->frame(); };
            });
      }
  for (const arcade::Cabinet* const cabinet : arcade::cabinets)
    bench::add_prepared(join("game_frame/arcade/", plain_name(cabinet->title)), {}, [=] {
      return [cabinet, playing = std::make_shared<Arcade>()](Seed) {
        return playing->frame(*cabinet);
      };
    });
}};

} // namespace frame_bench
