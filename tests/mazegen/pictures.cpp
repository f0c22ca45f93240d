#include "shell.hpp"

#include <nlohmann/json.hpp>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <cstdint>
#include <utility>
#include <vector>

namespace pictures_test {

using namespace shell;

struct Rgba {
  std::uint8_t r, g, b, a = 255;
  friend bool operator==(Rgba, Rgba) = default;
};
constexpr Rgba black{0, 0, 0};
constexpr Rgba white{255, 255, 255};
constexpr Rgba clear{0, 0, 0, 0};

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Rgba> pixels;

  explicit Image(const std::string& png) {
    stbi_uc* const data =
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                              static_cast<int>(png.size()), &width, &height, nullptr, 4);
    REQUIRE(data != nullptr);
    pixels.assign(reinterpret_cast<Rgba*>(data),
                  reinterpret_cast<Rgba*>(data + 4L * width * height));
    stbi_image_free(data);
  }
  Image(const std::vector<std::string>& rows, std::size_t side, Rgba wall, Rgba floor)
      : width(static_cast<int>(rows[0].size() * side)),
        height(static_cast<int>(rows.size() * side)) {
    for (std::size_t y = 0; y < rows.size() * side; ++y)
      for (std::size_t x = 0; x < rows[0].size() * side; ++x)
        pixels.push_back(rows[y / side][x / side] == '#' ? wall : floor);
  }

  Image& paint(int left, int top, int side, Rgba colour) {
    for (int y = top; y < top + side; ++y)
      std::fill_n(pixels.begin() + std::ptrdiff_t{y} * width + left, side, colour);
    return *this;
  }

  [[nodiscard]] std::string file(bool jpeg = false) const {
    std::string bytes;
    const auto add = [](void* to, void* data, int size) {
      static_cast<std::string*>(to)->append(static_cast<char*>(data),
                                            static_cast<std::size_t>(size));
    };
    jpeg ? stbi_write_jpg_to_func(add, &bytes, width, height, 4, pixels.data(), 70)
         : stbi_write_png_to_func(add, &bytes, width, height, 4, pixels.data(), 0);
    return bytes;
  }
};

// The way round the outside is 6 steps.
const std::vector<std::string> hairpin{".........", //
                                       ".#.###.#.", //
                                       ".#.###.#.", //
                                       ".#.###.#.", //
                                       ".#.###.#.", //
                                       ".#.###.#.", //
                                       ".#.....#.", //
                                       ".#######.", //
                                       "........."};

TEST_CASE("a picture of blocks is a tile for each, whatever its colours") {
  const Shell sh;
  for (const std::size_t side : {1U, 5U})
    for (const auto& [wall, floor] : {std::pair{black, white}, std::pair{white, black},
                                      std::pair{black, clear}, std::pair{white, clear}})
      for (const bool jpeg : {false, true}) {
        if (jpeg && (floor == clear || side == 1)) continue;
        sh.write("a", Image{hairpin, side, wall, floor}.file(jpeg));
        CHECK(has(sh.run("mazegen solve a").err,
                  "the gap at 2,1 for the start, the gap at 6,1 for the goal\nroute: 14 steps\n"));
      }
  CHECK(has(sh.run("mazegen solve a --from 2,0 --to 6,0").err, "route: 16 steps"));
  sh.refused("mazegen solve a --from 0,0 --to 2,0", "same gap");
  sh.refused("mazegen solve a --wall 1", "dark or light");
}

TEST_CASE("a margin on one side of a picture of blocks is no gap") {
  const Shell sh;
  sh.write("a", Image{{".#.#########", ".#.........#", ".#########.#"}, 1, black, white}.file());
  CHECK(has(sh.run("mazegen solve a").err, "at 2,0 for the start, the gap at 10,2 for the goal"));
}

// Lines of 2 pixels between corridors of 14.
Image drawing(const std::vector<std::string>& blocks) {
  std::vector<std::string> rows;
  for (std::size_t y = 0; y < blocks.size(); ++y) {
    std::string row;
    for (std::size_t x = 0; x < blocks[y].size(); ++x) row.append(x % 2 == 1 ? 7 : 1, blocks[y][x]);
    rows.insert(rows.end(), y % 2 == 1 ? 7 : 1, row);
  }
  return {rows, 2, black, white};
}

const std::vector<std::string> closed{"#########", //
                                      "#.......#", //
                                      "#.#####.#", //
                                      "#...#.#.#", //
                                      "###.#.#.#", //
                                      "#...#...#", //
                                      "#########"};

std::vector<std::string>
with_gaps(std::initializer_list<std::pair<std::size_t, std::size_t>> gaps) {
  std::vector<std::string> rows = closed;
  for (const auto& [x, y] : gaps) rows[y][x] = '.';
  return rows;
}

TEST_CASE("places in a drawing are pixels, as are those that lie beyond the blocks") {
  const Shell sh;
  sh.write("a", drawing(closed).file());
  CHECK(has(sh.run("mazegen solve a --from 8,8 --to 24,8").err, "a pixel for a tile\nroute: 16 "));
  sh.write("a", Image{closed, 8, black, white}.file());
  CHECK(has(sh.run("mazegen solve a --from 1,1 --to 3,1").err, "8 pixels for a tile\nroute: 2 "));
  CHECK(has(sh.run("mazegen solve a --from 12,12 --to 28,12").err, "route: 16 "));
  sh.refused("mazegen solve a --from 1,1 --to 28,12", "a block of 8 pixels");
}

TEST_CASE("the only gap is the end that is not given") {
  const Shell sh;
  sh.write("a", drawing(with_gaps({{1, 0}})).file());
  CHECK(has(sh.run("mazegen solve a --to 40,24").err, "for the start\nroute: "));
  CHECK(has(sh.run("mazegen solve a --from 40,24").err, "for the goal\nroute: "));
  sh.refused("mazegen solve a", "give --from");
}

TEST_CASE("markers are the ends, in any vivid colours and with either tone for walls") {
  const Shell sh;
  constexpr Rgba green{0, 200, 0};
  for (const auto& [wall, floor] : {std::pair{black, white}, std::pair{white, black}})
    for (const Rgba goal : {Rgba{255, 0, 0}, Rgba{255, 255, 0}}) {
      sh.write("a",
               Image{closed, 4, wall, floor}.paint(4, 20, 4, green).paint(20, 12, 4, goal).file());
      CHECK(has(sh.run("mazegen solve a").err, "route: 22 steps"));
    }
  sh.write("a", drawing(with_gaps({{1, 0}, {7, 6}}))
                    .paint(21, 21, 8, green)
                    .paint(37, 21, 8, {255, 0, 0})
                    .file());
  CHECK(has(sh.run("mazegen solve a").err, "spot at 25,25 for the start, the spot at 41,25"));
}

TEST_CASE("a dark frame that closes the gaps does not make the corridors walls") {
  const Shell sh;
  std::vector<std::string> rows = with_gaps({{1, 0}, {7, 6}});
  for (std::string& row : rows) row.insert(0, "##").append("##");
  rows.insert(rows.begin(), 2, std::string(13, '#'));
  rows.insert(rows.end(), 2, std::string(13, '#'));
  sh.write("a", Image{rows, 5, black, white}.file());
  sh.refused("mazegen solve a", "give --from");
}

TEST_CASE("lines that touch a drawing's edge twice are not the gaps of light walls") {
  const Shell sh;
  const std::vector<std::string> rows{"....#......", "....#......", "..#######..", //
                                      "..#.....#..", "..#.....#..", "..#.....#..", //
                                      "..#######..", "...........", "......#...."};
  sh.write("a", drawing(rows).file());
  sh.refused("mazegen solve a", "took dark for walls");
}

TEST_CASE("our puzzles are solved on their pixels, through the maze and through no wall") {
  const Shell sh;
  for (const std::string shape : {"rect --size 7x6", "hex --size 6x6", "polar --size 1x4"})
    for (const std::string look : {"--title Sunday", "--wall-width 1", "--palette screen"}) {
      const std::string make = "mazegen --seed 2 --on-border --shape " + shape;
      INFO(make << ' ' << look);
      const auto cells =
          nlohmann::json::parse(sh.ok(make + " --solve --format json"))["solution"].size();
      sh.ok((make + " --format json | mazegen convert - --gaps --cell-size 16 -o a.png ")
                .append(look));
      sh.write("a.jpg", Image{sh.read("a.png")}.file(true));
      for (const std::string file : {"a.png", "a.jpg"}) {
        const Outcome solved = sh.run("mazegen solve " + file);
        REQUIRE(has(solved.err, "for the goal\nroute: "));
        const auto steps = std::stoul(solved.err.substr(solved.err.find("route: ") + 7));
        CHECK((steps > 8 * cells && steps < 24 * cells));
      }
    }
}

TEST_CASE("the answer is the picture with a line that leaves its walls alone") {
  const Shell sh;
  sh.ok("mazegen --shape polar --size 1x4 --seed 1 -o a.png");
  CHECK(has(sh.run("mazegen solve a.png --colours route=ff00ff -o b.png").err, "the spot at"));
  const Image before{sh.read("a.png")};
  const Image after{sh.read("b.png")};
  sh.ok("mazegen solve a.png -o c.png");
  CHECK(has(sh.run("mazegen solve c.png").err, "red or yellow lines for floor"));
  REQUIRE((after.width == before.width && after.height == before.height));
  CHECK(std::count(after.pixels.begin(), after.pixels.end(), Rgba{255, 0, 255}) > 500);
  CHECK(std::equal(before.pixels.begin(), before.pixels.end(), after.pixels.begin(),
                   [](Rgba was, Rgba is) { return was.g > 64 || was == is; }));
}

TEST_CASE("a maze that is cut in two has no route, though its gaps are joined outside") {
  const Shell sh;
  sh.write("a.txt", "+---+---+---+---+\n| S     |     G |\n+---+   +   +---+\n"
                    "|       |       |\n+---+---+---+---+\n");
  sh.ok("mazegen convert a.txt --gaps -o a.png");
  CHECK(sh.run("mazegen solve a.png").status == 1);
  sh.ok("mazegen --size 12x12 --floors 2 --seed 4 --gaps -o a.png"); // only stairs join its ends
  CHECK(sh.run("mazegen solve a.png").status == 1);
}

TEST_CASE("the route over a drawing's lanes is as short as one over all its pixels") {
  const Shell sh;
  for (const std::string size : {"3x9", "5x4", "11x7"})
    for (const std::string look : {"--shape rect --loops 0.4", "--shape hex --braid 1"}) {
      sh.ok(("mazegen --seed 5 --cell-size 31 -o a.png --size " + size).append(" ").append(look));
      const Outcome quick = sh.run("mazegen solve a.png -o b.png");
      CHECK(has(quick.err, "a pixel for a tile"));
      CHECK(quick.err == sh.ok("mazegen solve a.png -o b.svg 2>&1"));
    }
}

TEST_CASE("an answer keeps the picture's pixels, and is grey if they and its route are") {
  const Shell sh;
  Image picture{with_gaps({{1, 0}, {7, 6}}), 15, black, white};
  for (std::uint8_t shade = 0; shade < 15; ++shade)
    picture.paint(shade, 0, 1, {shade, shade, shade});
  sh.write("a.png", picture.file());
  for (const auto& [name, route] :
       {std::pair{"ff00ff", Rgba{255, 0, 255}}, {"808080", {128, 128, 128}}}) {
    sh.ok(std::string{"mazegen solve a.png -o b.png --colours route="} + name);
    constexpr std::size_t colour_type = 25;
    CHECK(sh.read("b.png")[colour_type] == (route.r == route.g ? 0 : 2));
    const Image answer{sh.read("b.png")};
    CHECK(std::equal(picture.pixels.begin(), picture.pixels.end(), answer.pixels.begin(),
                     answer.pixels.end(),
                     [](Rgba was, Rgba is) { return was == is || was == white; }));
    CHECK(std::count(answer.pixels.begin(), answer.pixels.end(), route) > 1000);
  }
}

TEST_CASE("a tile set is as stb alone writes it, so that of any release is known as untouched") {
  const Shell sh;
  sh.ok("mazegen --size 3x3 -o a.tmj");
  constexpr int up = 2;
  const int usual = std::exchange(stbi_write_force_png_filter, up);
  CHECK((Image{sh.read("a_tiles.png")}.file() == sh.read("a_tiles.png")));
  stbi_write_force_png_filter = usual;
}

TEST_CASE("a JPEG is read the way up that its Exif data say") {
  using namespace std::literals;
  const Shell sh;
  const std::string jpeg = Image{with_gaps({{1, 0}, {8, 3}}), 8, black, white}.file(true);
  const char* const first_gaps[] = {"1,0", "7,0", "0,3", "8,3", "0,1", "6,1", "3,0", "3,0"};
  const char* const last_gaps[] = {"8,3", "0,3", "7,6", "1,6", "3,8", "3,8", "6,7", "0,7"};
  for (char turn = 1; turn <= 8; ++turn)
    for (const std::string& tiff : {"MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0"s + turn,
                                    "II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0"s + turn + '\0'}) {
      sh.write("a", std::string{jpeg}.insert(2, "\xFF\xE1\0\34Exif\0\0"s + tiff));
      CHECK(has(sh.run("mazegen solve a").err,
                first_gaps[turn - 1] + " for the start, the gap at "s + last_gaps[turn - 1]));
    }
}

TEST_CASE("padding, a film at the end and broken Exif data do not stop a JPEG") {
  using namespace std::literals;
  const Shell sh;
  const std::string jpeg = Image{with_gaps({{1, 0}, {8, 3}}), 8, black, white}.file(true);
  const auto solved = [&](const std::string& before, const std::string& tiff) {
    const std::string exif =
        "\xFF\xE1\0"s + static_cast<char>(8 + tiff.size()) + "Exif\0\0"s + tiff;
    sh.write("a", std::string{jpeg}.insert(2, before + exif) + "film\xFF\xDA");
    return sh.run("mazegen solve a").err;
  };
  const std::string mirrored = "MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\2"s;
  CHECK(has(solved("\xFF\xFF", mirrored), "7,0 for the start"));
  for (std::size_t size = 0; size < mirrored.size(); ++size)
    CHECK(has(solved("", mirrored.substr(0, size)), "1,0 for the start"));
  CHECK(has(solved("", "II*\0\xFF\xFF\xFF\xFF"s), "1,0 for the start"));
}

TEST_CASE("a mask may be a JPEG, or a white shape on nothing") {
  const Shell sh;
  const std::string make = "mazegen --seed 1 --size 9x9 --format stats --mask a";
  for (const std::string& file :
       {Image{hairpin, 8, black, white}.file(true), Image{hairpin, 8, white, clear}.file()}) {
    sh.write("a", file);
    CHECK(has(sh.ok(make), "cells: 34\n"));
  }
}

TEST_CASE("what is no whole PNG or JPEG is refused by name") {
  const Shell sh;
  const std::string jpeg = Image{hairpin, 8, black, white}.file(true);
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {jpeg.substr(0, jpeg.size() - 50), "cut short"},
           {Image{hairpin, 8, white, white}.file(), "one colour"},
           {"GIF89a\n#S#\n#G#\n", "PNG or JPEG"},
           {"%PDF-1.4\n%%%%%\n%S.G%\n%%%%%\n", "PDF"}}) {
    sh.write("a.png", bytes);
    sh.refused("mazegen solve a.png", cause);
  }
}

} // namespace pictures_test
