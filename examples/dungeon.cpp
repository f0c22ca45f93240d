// A tile-based dungeon that fills a screen: rooms with doors (+) and monsters (M), treasure ($) in
// dead ends, the player (@) and the way down (>).
#include <mazelib/mazelib.hpp>

#include <fmt/core.h>

#include <string>
#include <vector>

int main() {
  using mazelib::Cell;

  const mazelib::Seed seed = 12;
  const mazelib::TileOptions screen{.size = mazelib::Coord{79, 25}};
  const mazelib::RectGrid grid = *mazelib::grid_for_tiles(screen);

  auto maze = mazelib::generate(grid, seed, mazelib::DepthFirst{.straightness = 600});
  const auto rooms = mazelib::add_rooms(maze, seed, {.count = 7, .min_size = 3, .max_size = 4});
  mazelib::prune(maze, seed, 300);
  const mazelib::Endpoints ends = mazelib::place_endpoints(maze);

  const mazelib::TileMap map = *mazelib::tile_map(maze, screen);
  std::string picture;
  for (const mazelib::Tile tile : map.tiles()) picture += tile == mazelib::Tile::wall ? '#' : ' ';
  const auto put = [&](auto cell_or_passage, char letter) {
    const mazelib::Coord tile = mazelib::tile_of(map, grid, cell_or_passage);
    picture[static_cast<std::size_t>(tile.y * map.width() + tile.x)] = letter;
  };

  mazelib::CellMap<bool> indoors{grid};
  for (const mazelib::Room& room : rooms) {
    for (const mazelib::Passage door : room.doors) put(door, '+');
    for (const Cell cell : room.cells) indoors[cell] = true;
  }

  // Each kind of thing has its own seed, so that more treasure moves no monster.
  const auto treasure = mazelib::spawn_points(maze, ends, 3, mazelib::derive_seed(seed, "treasure"),
                                              {.dead_ends_only = true});
  std::vector<Cell> lairs = mazelib::spawn_candidates(maze, ends, {.min_distance = 10});
  std::erase_if(lairs, [&](Cell cell) { return !indoors[cell]; });
  const auto monsters = mazelib::spawn_points(lairs, 10, mazelib::derive_seed(seed, "monsters"));
  if (!treasure || !monsters) { // too few cells fit the rule
    fmt::print("{}\n", (treasure ? monsters : treasure).error().message());
    return 1;
  }
  for (const Cell cell : *treasure) put(cell, '$');
  for (const Cell cell : *monsters) put(cell, 'M');
  put(ends.start, '@');
  put(ends.exit, '>');

  const auto width = static_cast<std::size_t>(map.width());
  for (std::size_t row = 0; row < picture.size(); row += width)
    fmt::print("{}\n", picture.substr(row, width));
}
