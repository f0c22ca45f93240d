// The everyday include: core/ to draw/. See recipe.hpp, adventure.hpp and io.hpp for the rest.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/cell_map.hpp>
#include <mazelib/core/config.hpp>
#include <mazelib/core/direction.hpp>
#include <mazelib/core/error.hpp>
#include <mazelib/core/maze.hpp>
#include <mazelib/core/planar.hpp>
#include <mazelib/core/random.hpp>
#include <mazelib/core/scratch.hpp>
#include <mazelib/core/topology.hpp>
#include <mazelib/core/vec2.hpp>

#include <mazelib/topology/adaptor.hpp>
#include <mazelib/topology/compass.hpp>
#include <mazelib/topology/floors.hpp>
#include <mazelib/topology/grid_size.hpp>
#include <mazelib/topology/heading.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/mask.hpp>
#include <mazelib/topology/masked.hpp>
#include <mazelib/topology/polar_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>
#include <mazelib/topology/rings.hpp>
#include <mazelib/topology/triangle_grid.hpp>
#include <mazelib/topology/wrapped.hpp>

#include <mazelib/generate/aldous_broder.hpp>
#include <mazelib/generate/algorithm.hpp>
#include <mazelib/generate/binary_tree.hpp>
#include <mazelib/generate/chambers.hpp>
#include <mazelib/generate/choice.hpp>
#include <mazelib/generate/depth_first.hpp>
#include <mazelib/generate/depth_first_carver.hpp>
#include <mazelib/generate/disjoint_sets.hpp>
#include <mazelib/generate/division.hpp>
#include <mazelib/generate/draws.hpp>
#include <mazelib/generate/eller.hpp>
#include <mazelib/generate/field.hpp>
#include <mazelib/generate/generate.hpp>
#include <mazelib/generate/growing_tree.hpp>
#include <mazelib/generate/hunt_and_kill.hpp>
#include <mazelib/generate/islands.hpp>
#include <mazelib/generate/kruskal.hpp>
#include <mazelib/generate/prim.hpp>
#include <mazelib/generate/random_walk.hpp>
#include <mazelib/generate/rows.hpp>
#include <mazelib/generate/sidewinder.hpp>
#include <mazelib/generate/square_rows.hpp>
#include <mazelib/generate/wilson.hpp>
#include <mazelib/generate/workspace.hpp>

#include <mazelib/navigate/chokepoints.hpp>
#include <mazelib/navigate/difficulty.hpp>
#include <mazelib/navigate/distances.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/flood.hpp>
#include <mazelib/navigate/path_search.hpp>
#include <mazelib/navigate/radix_queue.hpp>
#include <mazelib/navigate/route_index.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/navigate/spawn_points.hpp>
#include <mazelib/navigate/statistics.hpp>
#include <mazelib/navigate/tree_diameter.hpp>

#include <mazelib/geometry/curve.hpp>
#include <mazelib/geometry/walls.hpp>

#include <mazelib/play/bots.hpp>

#include <mazelib/draw/colour.hpp>
#include <mazelib/draw/markers.hpp>
#include <mazelib/draw/maze_shapes.hpp>
#include <mazelib/draw/rasteriser.hpp>
#include <mazelib/draw/shape.hpp>
#include <mazelib/draw/text.hpp>
#include <mazelib/draw/text_layout.hpp>
#include <mazelib/draw/text_sheet.hpp>
#include <mazelib/draw/view.hpp>
