// Some warnings come only from the optimiser, as when it unrolls a loop past a grid's directions.
#include <mazelib/mazelib.hpp>

using namespace mazelib;

template <class T>
Endpoints symmetric_ends(Maze<T>& maze, const Mirror& mirror) {
  make_symmetric(maze, 1, mirror);
  return place_endpoints(maze, {}, mirror);
}

template Endpoints symmetric_ends(Maze<Masked<HexGrid>>&, const Mirror&);
template Endpoints symmetric_ends(Maze<Wrapped<RectGrid>>&, const Mirror&);

Endpoints woven_ends(const Maze<Woven<RectGrid>>& maze) { return place_endpoints(maze); }
