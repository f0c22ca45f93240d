// The whole campaign in one file. Type some keys and press Enter: tiny_game [LEVEL]
#include <mazelib/io.hpp>
#include <mazelib/mazelib.hpp>

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

namespace {

// The columns and rows of maze that leave room for the other lines in an 80x24 terminal.
constexpr mazelib::Coord window{79, 20};

// One level in progress. The walker borrows the maze, and keeps the trail and the count of moves.
class Game {
public:
  explicit Game(const mazelib::CampaignLevel& plan)
      : plan_(plan), level_(*mazelib::build(plan.recipe)), walker_(level_.maze, level_.ends),
        fog_(level_.maze.topology()) {
    fog_.look(level_.maze, walker_.cell());
  }
  Game(const Game&) = delete;

  // Goes the way that a key points: one cell, or along the corridor to the next junction.
  void move(mazelib::Key key, bool by_path) {
    const auto way = mazelib::Aim{key}.resolve(level_.maze, walker_.cell());
    if (!way) return; // a wall
    const auto look = [&](mazelib::Cell cell) { fog_.look(level_.maze, cell); };
    if (by_path)
      walker_.move(*way, mazelib::PathMove{}, look);
    else
      walker_.move(*way, mazelib::StepMove{}, look);
  }

  [[nodiscard]] bool won() const { return walker_.at_exit(); }
  [[nodiscard]] auto moves() const { return walker_.state().moves; }

  [[nodiscard]] const char* keys() const {
    return plan_.recipe.shape == mazelib::GridShape::hex ? "Q W E lead up, A S D lead down"
                                                         : "W up, A left, S down, D right";
  }

  [[nodiscard]] std::string picture() const {
    mazelib::Endpoints ends = level_.ends;
    if (plan_.dark && !plan_.show_exit && !fog_.is_revealed(ends.exit))
      ends.exit = mazelib::no_cell;
    return mazelib::to_text(level_.maze, {.ends = ends,
                                          .player = walker_.cell(),
                                          .trail = walker_.trail().cells(),
                                          .fog = plan_.dark ? &fog_ : nullptr,
                                          .window = window});
  }

  // Where the exit lies, since a large maze shows only the part round the player.
  [[nodiscard]] std::string bearing() const {
    if (plan_.dark && !plan_.show_exit) return "somewhere";
    const auto& grid = level_.maze.topology();
    const mazelib::Coord way = grid.coord(level_.ends.exit) - grid.coord(walker_.cell());
    return fmt::format("{} {}, {} {}", std::abs(way.x), way.x < 0 ? "left" : "right",
                       std::abs(way.y), way.y < 0 ? "up" : "down");
  }

private:
  mazelib::CampaignLevel plan_;
  mazelib::Level level_;
  mazelib::Walker<mazelib::AnyGrid> walker_;
  mazelib::Fog fog_;
};

// Plays one level. False if the player quits first, or the input ends.
bool play(const mazelib::Campaign& campaign, std::size_t number, bool& by_path) {
  Game game{campaign.levels[number - 1]};
  while (!game.won()) {
    fmt::print("Level {} of {}. You are @, and the exit G is {}. Moves: {}\n{}", number,
               campaign.levels.size(), game.bearing(), game.moves(), game.picture());
    fmt::print("{}; M step or path; X quit; then Enter\n{}> ", game.keys(),
               by_path ? "path" : "step");
    std::fflush(stdout);

    std::string line;
    if (!std::getline(std::cin, line)) return false;
    // An arrow key arrives as Escape and then letters, which must not steer.
    for (const unsigned char typed : line.substr(0, line.find('\033'))) {
      const char32_t letter = mazelib::latin_key(typed); // in lower case
      if (letter == 'x') return false;
      if (letter == 'm' || letter == '\t') by_path = !by_path;
      if (const auto key = mazelib::key_for(letter)) game.move(*key, by_path);
      if (game.won()) break;
    }
    fmt::print("\n");
  }
  fmt::print("You won level {} in {} moves.\n", number, game.moves());
  return true;
}

// The file lies beside this source, so the game runs from any folder.
mazelib::Result<mazelib::Campaign> load_campaign() {
  const auto path = std::filesystem::path{__FILE__}.replace_filename("game/campaign.json");
  std::ifstream file{path, std::ios::binary};
  if (!file) return mazelib::Error{"cannot open " + path.string()};
  return mazelib::read_campaign(std::string{std::istreambuf_iterator<char>{file}, {}});
}

} // namespace

int main(int argc, char** argv) {
  const mazelib::Result<mazelib::Campaign> campaign = load_campaign();
  if (!campaign) {
    fmt::print(stderr, "tiny_game: {}\n", campaign.error().message());
    return 1;
  }

  const std::size_t last = campaign->levels.size();
  std::size_t number = 1;
  while (argc > 1 && number <= last && argv[1] != std::to_string(number)) ++number;
  if (argc > 2 || number > last) {
    fmt::print(stderr, "usage: tiny_game [LEVEL], where LEVEL is a number from 1 to {}\n", last);
    return 2;
  }

  bool by_path = false;
  while (number <= last && play(*campaign, number, by_path)) ++number;
  fmt::print("\n{}\n", number > last ? "You have finished the campaign!" : "Goodbye.");
}
