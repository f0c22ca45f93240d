// Every option of mazegen, with its help.
#pragma once

#include <string_view>

namespace mazegen {

/// Options that are listed together, and that the same commands take.
enum class Group { maze, passes, search, places, ends, output, picture, engine };

struct Option {
  Group group;
  std::string_view name;
  /// What the value looks like; empty for a flag.
  std::string_view value;
  std::string_view help;
  /// When it has a meaning, if not always: the end of "--name is only for ...".
  std::string_view only_for{};
};

inline constexpr std::string_view for_pictures = "the formats svg and png";
inline constexpr std::string_view for_colours = "the formats svg, png, tiled and tmx";
inline constexpr std::string_view for_tiles = "the formats tiles, csv, tiled and tmx";
inline constexpr std::string_view for_rooms = "use with --rooms";
inline constexpr std::string_view for_ends = "solve, or a format that shows the start and the goal";
inline constexpr std::string_view for_search = "a search, which --target or --pick starts";

inline constexpr Option option_list[] = {
    {Group::maze, "shape", "NAME", "rect (default), hex, pointy-hex, triangle or polar"},
    {Group::maze, "size", "WxH", "in cells (18x10); polar: first ring by rings (1x8)"},
    {Group::maze, "seed", "NUMBER|WORD", "without it, one is picked and reported"},
    {Group::maze, "seeds", "FIRST..LAST", "a maze for each seed, or the seeds to search"},
    {Group::maze, "algorithm", "NAME",
     "dfs (default), kruskal, prim, wilson, eller,\naldous-broder, hunt-and-kill, growing-tree,\n"
     "sidewinder, binary-tree or division"},
    {Group::maze, "straightness", "0..1", "dfs: the share of steps that go straight on",
     "the algorithm dfs"},
    {Group::maze, "bias", "0..1", "dfs: the share of steps along one axis", "the algorithm dfs"},
    {Group::maze, "bias-direction", "N", "that axis, counter-clockwise from east (0)",
     "use with --bias"},
    {Group::maze, "newest", "0..1", "growing-tree: steps from the newest cell (0.5)",
     "the algorithm growing-tree"},
    {Group::maze, "mask", "FILE", "text, PNG or JPEG, whose ink becomes the maze"},
    {Group::maze, "invert-mask", "", "the ink becomes the holes", "use with --mask"},
    {Group::maze, "bridges", "", "join the parts of the mask by the shortest ways",
     "use with --mask"},
    {Group::maze, "wrap", "x|y|xy", "join opposite edges"},
    {Group::maze, "floors", "N", "stack floors, joined by stairs"},
    {Group::maze, "symmetry", "NAME", "mirror-x, mirror-y, mirror-xy or turn"},
    {Group::maze, "unicursal", "", "a labyrinth: one path through every cell"},
    {Group::maze, "placement", "NAME",
     "of start and exit: most-junctions (default),\nlongest-path, opposite-corners, or for a\n"
     "puzzle opposite-sides or centre"},
    {Group::maze, "on-border", "", "keep start and exit on the outer wall"},
    {Group::maze, "recipe", "STRING", "a whole maze in one word, as --format recipe gives"},
    {Group::maze, "solve", "", "show the route from start to exit"},

    {Group::passes, "rooms", "N", "set up to N rooms into the maze"},
    {Group::passes, "room-size", "MIN..MAX", "cells along a room's side (3..5)", for_rooms},
    {Group::passes, "doors", "N", "doors to each room (2)", for_rooms},
    {Group::passes, "prune", "0..1", "the share of cells to wall up"},
    {Group::passes, "weave", "0..1", "squares: passages cross; for svg, png or json"},
    {Group::passes, "braid", "0..1", "the share of dead ends to remove"},
    {Group::passes, "loops", "0..1", "the share of walls to open"},

    {Group::search, "target", "MIN..MAX", "the wanted figure; either end may be left out"},
    {Group::search, "pick", "NAME", "first (default), highest or lowest"},
    {Group::search, "measure", "NAME",
     "difficulty (default), route-length,\nroute-junctions, dead-ends or junctions", for_search},
    {Group::search, "threads", "N", "the answer is the same on any number", for_search},

    {Group::places, "from", "X,Y[,FLOOR]", "the start, in place of the maze's own", for_ends},
    {Group::places, "to", "X,Y[,FLOOR]", "the goal, in place of the maze's own", for_ends},

    {Group::ends, "wall", "SYMBOLS",
     "characters, or numbers parted by commas;\nin a picture, dark or light"},
    {Group::ends, "floor", "SYMBOLS", "likewise"},
    {Group::ends, "start", "SYMBOL", "what marks the start"},
    {Group::ends, "goal", "SYMBOL", "what marks a goal"},
    {Group::ends, "layer", "NAME", "the layer or group of a Tiled map that has the maze"},
    {Group::ends, "moves", "4|8", "on tiles: 4, or 8 for a map of type octile",
     "solve, and the formats json and stats"},
    {Group::ends, "unit-size", "N", "on tiles: who walks is N by N (1)", "solve"},
    {Group::ends, "nearest", "", "if no goal can be reached, go as near as possible", "solve"},
    {Group::ends, "scenario", "FILE", "a length for each row of a Moving AI .scen file", "solve"},

    {Group::output, "format", "NAME",
     "text (default), ascii, json, edges, stats, recipe,\ntiles, csv, svg, png, tiled, tmx or obj"},
    {Group::output, "output", "FILE", "its extension implies the format; may have {seed}"},
    {Group::output, "gaps", "", "open the outer wall at the start and the exit",
     "a format that draws the walls"},

    {Group::picture, "cell-size", "PIXELS", "a cell's breadth (24)", for_pictures},
    {Group::picture, "wall-width", "PIXELS", "an eighth of a cell by default", for_pictures},
    {Group::picture, "heat-map", "", "colour cells by their distance from the start", for_pictures},
    {Group::picture, "title", "TEXT", "above the maze; {seed} is filled in", for_pictures},
    {Group::picture, "palette", "print|screen", "dark on white (default), or light on dark",
     for_colours},
    {Group::picture, "colours", "PART=RRGGBB,...",
     "of background, floor, wall, route, start, exit\nand stairs", for_colours},

    {Group::engine, "wall-tiles", "N", "tiles through a wall (1)", for_tiles},
    {Group::engine, "corridor-tiles", "N", "tiles across a corridor (1)", for_tiles},
    {Group::engine, "tile-size", "PIXELS", "tiled, tmx: a multiple of 4 (32)",
     "the formats tiled and tmx"},
    {Group::engine, "wall-height", "CELLS", "obj: 0.9 by default", "the format obj"},
    {Group::engine, "wall-thickness", "CELLS", "obj: 0.125 by default", "the format obj"}};

} // namespace mazegen
