#include "scan.hpp"

#include "outline.hpp"
#include "tile_maze.hpp"

#include <mazelib/terrain/terrain_search.hpp>

#include <numeric>
#include <string>
#include <utility>

namespace mazegen {
namespace {

using namespace mazelib;

// The side of the largest equal squares that have every edge between them, or with noise nearly.
std::int64_t block_size(const Bitmap& walls, bool lossy) {
  const Coord size = walls.box().high;
  const std::int64_t most = std::gcd(size.x, size.y);
  // An edge after the first pixel fits no larger block.
  for (std::int64_t y = 0; y < size.y && !lossy; ++y)
    if (walls[{0, y}] != walls[{1, y}]) return 1;
  std::vector<std::int64_t> edges(static_cast<std::size_t>((std::max)(size.x, size.y)));
  walls.for_each_run([&](const CoordRange& run) {
    for (const std::int64_t x : {run.low.x, run.high.x})
      if (x > 0 && x < size.x) ++edges.begin()[x];
  });
  const Bitmap changes = walls.beside({0, -1}) ^ walls;
  for (std::int64_t y = 1; y < size.y; ++y)
    edges.begin()[y] += changes.count(row_of(walls.box(), y));
  const std::int64_t all = std::accumulate(edges.begin(), edges.end(), std::int64_t{0});
  for (std::int64_t side = most; side > 1; --side) {
    if (most % side != 0) continue;
    std::int64_t astray = all;
    for (std::int64_t at = 0; at < std::ssize(edges); at += side) astray -= edges.begin()[at];
    if (astray <= (lossy ? all / 16 : 0)) return side;
  }
  return 1;
}

Ink shrunk(const Ink& ink, std::int64_t side) {
  const auto tile = [&](Coord pixel) { return Coord{pixel.x / side, pixel.y / side}; };
  Ink tiles{Bitmap{{{}, tile(ink.walls.box().high)}}};
  for (std::int64_t y = 0; y < tiles.walls.box().high.y; ++y)
    tiles.walls.set_rows(y, y + 1, [&](std::size_t x) {
      return ink.walls[{static_cast<std::int64_t>(x) * side + side / 2, y * side + side / 2}];
    });
  if (ink.markers) tiles.markers = {tile(ink.markers->start), tile(ink.markers->goal)};
  tiles.has_answer = ink.has_answer;
  return tiles;
}

// The share of a border that must be wall for it to count as an outer wall.
constexpr double mostly = 0.7;

// A picture, if its walls are the one tone or the other.
struct Survey {
  bool light_walls;
  Ink ink;
  std::int64_t block = 0; // in pixels; 0 if it has none
  CoordRange box{};
  std::int64_t corridor = 0;
  Outline outline{Bitmap{}, {}};
};

bool is_floor(const Bitmap& walls, Coord at) { return holds(walls.box(), at) && !walls[at]; }

// Whether the user's ends lie beyond the blocks, and make sense as pixels.
bool names_pixels(const ScanHints& hints, const Bitmap& walls, std::int64_t side) {
  bool is_beyond = false;
  for (const std::optional<Coord> end : {hints.from, hints.to}) {
    if (!end) continue;
    if (!is_floor(walls, *end)) return false;
    is_beyond = is_beyond || !holds(walls.box(), {end->x * side, end->y * side});
  }
  return is_beyond;
}

Survey survey(const Image& image, Tones tones, bool light_walls, bool lossy,
              const ScanHints& hints) {
  Survey found{light_walls, light_walls ? ink_of(image, tones.dark, tones.light)
                                        : ink_of(image, tones.light, tones.dark)};
  const Bitmap& walls = found.ink.walls;
  std::int64_t side = found.ink.has_glyphs ? 1 : block_size(walls, lossy);
  if (names_pixels(hints, walls, side)) side = 1;
  const Ink pixels = side > 1 ? std::exchange(found.ink, shrunk(found.ink, side)) : Ink{Bitmap{}};
  CoordRange& box = found.box = maze_box(walls);
  found.corridor = corridor_width(walls, box);
  // Between wide corridors, small blocks are only the pen's width, and noise may hide a misfit.
  if (found.corridor <= 3 || (side > 3 && !lossy)) {
    found.block = side;
  } else if (side > 1) {
    found.ink = pixels;
    box = maze_box(walls);
    found.corridor = corridor_width(walls, box);
  }

  const double edge = walled_share(walls, walls.box());
  const double rim = walled_share(walls, box);
  const bool has_margin = rim > edge && walls.count(box) == walls.count(walls.box());
  if (found.block > 0 && edge > mostly && !has_margin)
    found.outline = outline_of_map(walls, walls.box());
  else if (found.block > 0 && rim > mostly)
    found.outline = outline_of_map(walls, box);
  else if (found.block > 0 && edge > 0)
    found.outline = {~walls, {}};
  else
    found.outline = outline_of(walls, box, found.corridor);
  return found;
}

// Whether two gaps are joined by most of the floor, which the wrong tone seldom gives.
bool is_through_maze(const Survey& found) {
  const std::vector<Coord>& gaps = found.outline.gaps;
  if (gaps.size() != 2) return false;
  Bitmap left = found.outline.inside;
  const std::int64_t floor = area_of(found.box) - found.ink.walls.count(found.box);
  return 2 * take_patch(left, gaps[0], Touch::sides).area > floor && !left[gaps[1]];
}

// Whether the picture's own border is a wall with two gaps.
bool fills_border(const Survey& found) {
  const double edge = walled_share(found.ink.walls, found.ink.walls.box());
  return found.outline.gaps.size() == 2 && edge > mostly && edge < 1;
}

// In a maze of blocks, every other tile of every other row is a cell. If the markers are the only
// such tiles that are open, the tones are mistaken.
bool has_markers_on_posts(const Survey& found) {
  const std::optional<Ends>& markers = found.ink.markers;
  if (found.block == 0 || !markers) return false;
  const auto is_in_step = [&](Coord at) {
    return (at.x - markers->start.x) % 2 == 0 && (at.y - markers->start.y) % 2 == 0;
  };
  std::int64_t walls = 0;
  std::int64_t others = 0;
  for_each_in(found.box, [&](Coord at) {
    if (is_in_step(at) && at != markers->start && at != markers->goal)
      ++(found.ink.walls[at] ? walls : others);
  });
  return is_in_step(markers->goal) && walls > 4 && others == 0;
}

// The walls are the dark tone, or light lines, unless the ends or the gaps say otherwise.
Survey best_survey(const Image& image, bool lossy, const ScanHints& hints) {
  const Tones tones = tones_of(image);
  const bool light = hints.light_walls ? *hints.light_walls : has_light_lines(image, tones);
  Survey likely = survey(image, tones, light, lossy, hints);
  const auto on_wall = [&](std::optional<Coord> end) { return end && likely.ink.walls[*end]; };
  if (hints.light_walls) return likely;
  if ((light && on_wall(hints.from) && on_wall(hints.to)) || has_markers_on_posts(likely))
    return survey(image, tones, !light, lossy, hints);
  if ((hints.from ? !on_wall(hints.from) : likely.ink.markers.has_value()) ||
      fills_border(likely) || is_through_maze(likely))
    return likely;

  Survey other = survey(image, tones, !light, lossy, hints);
  const bool is_better = is_through_maze(other)
                             ? fills_border(other) || likely.outline.gaps.size() != 2
                             : fills_border(other) && other.block > 0 && likely.block > 0;
  return is_better ? std::move(other) : std::move(likely);
}

// Of two gaps, the start is the one nearer to what is known of the ends, or else the higher.
Ends ends_at_gaps(const std::vector<Coord>& gaps, const std::optional<Ends>& markers,
                  const ScanHints& hints) {
  const auto misfit = [&](Coord start, Coord goal) {
    if (hints.from) return std::pair{squared(*hints.from - start), start.x};
    if (hints.to) return std::pair{squared(*hints.to - goal), start.x};
    if (!markers) return std::pair{start.y, start.x};
    return std::pair{squared(markers->start - start) + squared(markers->goal - goal), start.x};
  };
  if (misfit(gaps[1], gaps[0]) < misfit(gaps[0], gaps[1])) return {gaps[1], gaps[0]};
  return {gaps[0], gaps[1]};
}

// Markers come first, but one that is outside or beside a gap only says which gap is which.
std::optional<Ends> ends_of(const Survey& found, const ScanHints& hints) {
  const std::optional<Ends>& markers = found.ink.markers;
  const std::vector<Coord>& gaps = found.outline.gaps;
  const auto is_inside = [&](Coord at) { return found.outline.inside[at]; };
  if (gaps.size() == 1 && !markers && hints.from.has_value() != hints.to.has_value())
    return Ends{gaps[0], gaps[0]}; // the user's end replaces one of them
  if (gaps.size() != 2)
    return markers && is_inside(markers->start) && is_inside(markers->goal) ? markers
                                                                            : std::nullopt;
  const Ends ends = ends_at_gaps(gaps, markers, hints);
  if (!markers) return ends;
  const std::int64_t reach = found.block > 0 ? 0 : found.corridor;
  const auto end_of = [&](Coord marker) {
    const Coord gap = nearest_of(gaps, marker);
    return is_inside(marker) && squared(gap - marker) > reach * reach ? marker : gap;
  };
  const Ends marked{end_of(markers->start), end_of(markers->goal)};
  return marked.start != marked.goal ? marked : ends;
}

// Opens a lane to the nearest gap from each end that is outside.
void lead_in(Survey& found, const ScanHints& hints) {
  const Bitmap& walls = found.ink.walls;
  Outline& outline = found.outline;
  const auto is_outside = [&](std::optional<Coord> end) {
    return end && is_floor(walls, *end) && !outline.inside[*end];
  };
  if (outline.gaps.empty() || (!is_outside(hints.from) && !is_outside(hints.to))) return;
  if (is_outside(hints.from) && is_outside(hints.to) &&
      nearest_of(outline.gaps, *hints.from) == nearest_of(outline.gaps, *hints.to))
    throw Error{"--from and --to are both outside the maze, and nearest to the same gap"};
  const Terrain floor{walls.box().high.x,
                      walls.box().high.y,
                      [&](std::int64_t x, std::int64_t y) { return walls[{x, y}]; },
                      {.moves = Moves::four}};
  TerrainSearch search;
  for (const std::optional<Coord> end : {hints.from, hints.to})
    if (is_outside(end))
      search.find(floor, *end, nearest_of(outline.gaps, *end)).for_each_tile([&](Coord at) {
        outline.inside.set(box_at(at), true);
      });
}

std::string name_of_end(const Survey& found, Coord end) {
  const std::vector<Coord>& gaps = found.outline.gaps;
  return (std::count(gaps.begin(), gaps.end(), end) > 0 ? "the gap at " : "the spot at ") +
         std::to_string(end.x) + "," + std::to_string(end.y);
}

} // namespace

Scan scan_picture(Image image, bool lossy, const ScanHints& hints) {
  put_on_paper(image);
  Survey found = best_survey(image, lossy, hints);
  const std::optional<Ends> ends = ends_of(found, hints);
  lead_in(found, hints);

  MazeFile file{maze_of(found.outline.inside)};
  file.assumed =
      std::string{found.light_walls ? "light" : "dark"} + " for walls, " +
      (found.ink.has_answer ? "red or yellow lines for floor, " : "") +
      (found.block > 1 ? "a block of " + std::to_string(found.block) + " pixels" : "a pixel") +
      " for a tile";
  if (ends) {
    file.start = file.maze.topology().cell(ends->start);
    file.goals = {file.maze.topology().cell(ends->goal)};
    if (!hints.from) file.assumed += ", " + name_of_end(found, ends->start) + " for the start";
    if (!hints.to) file.assumed += ", " + name_of_end(found, ends->goal) + " for the goal";
  }
  // In a wide open space, a line to match would hide the picture.
  found.corridor = (std::min)(found.corridor, 4 + extent_of(found.ink.walls.box()) / 12);
  return {std::move(file),
          {std::move(image), std::move(found.ink.walls), std::move(found.outline.inside),
           found.corridor, found.block > 0}};
}

} // namespace mazegen
