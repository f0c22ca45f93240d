// Reading and writing maze files, against textbook carving of the same size.
#include "harness.hpp"

#include <mazelib/draw/text.hpp>
#include <mazelib/draw/tile_text.hpp>
#include <mazelib/io/read_maze.hpp>
#include <mazelib/io/write_json.hpp>

namespace io_bench {

using namespace mazelib;

using Writer = std::string (*)(const MazeFile&);

std::vector<MazeFile> file_pool(Coord size) {
  std::vector<MazeFile> files;
  for (Maze<RectGrid>& maze : bench::maze_pool(RectGrid{size.x, size.y}))
    files.push_back(to_maze_file(std::move(maze), {0, 1}));
  return files;
}

void add_writing(const std::string& name, const std::string& against, Coord size, Writer write) {
  bench::add_prepared(name, {against}, [=] {
    return [=, files = file_pool(size)](Seed seed) { return write(files[seed % files.size()]); };
  });
}

void add_reading(const std::string& name, const std::string& against, Coord size, Writer write) {
  bench::add_prepared(name, {against}, [=] {
    std::vector<std::string> texts;
    for (const MazeFile& file : file_pool(size)) texts.push_back(write(file));
    return [texts](Seed seed) { return *read_maze(texts[seed % texts.size()]); };
  });
}

std::string json(const MazeFile& file) { return *write_json(file); }
std::string edges(const MazeFile& file) { return to_edges(file.maze); }
std::string text(const MazeFile& file) { return to_text(file.maze); }
std::string ascii(const MazeFile& file) { return to_text(file.maze, {.charset = Charset::ascii}); }
std::string tiles(const MazeFile& file) { return *write_tiles(file.maze); }

const bench::Suite suite{[] {
  struct Case {
    const char* name;
    Coord size;
    const char* carving;
  };
  for (const Case& each : {Case{"100", {100, 100}, "100"}, Case{"1000", {1000, 1000}, "1000"},
                           Case{"2x5000", {2, 5000}, "100"}}) {
    const std::string size = std::string{"/"} + each.name;
    const std::string against = std::string{"textbook_carve/rect/"} + each.carving;
    add_writing("write_json" + size, against, each.size, json);
    add_writing("write_edges" + size, against, each.size, edges);
    add_reading("read_json" + size, against, each.size, json);
    add_reading("read_text" + size, against, each.size, text);
    add_reading("read_ascii" + size, against, each.size, ascii);
    add_reading("read_tiles" + size, against, each.size, tiles);
  }
}};

} // namespace io_bench
