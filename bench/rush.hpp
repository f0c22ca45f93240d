// Two seconds of a crowd that heads for the middle of a braided maze, with about one agent a cell:
// for our `Crowd`, and for DetourCrowd where it is installed.
#pragma once

#include <mazelib/crowd/crowd.hpp>
#include <mazelib/generate/braid.hpp>
#include <mazelib/generate/generate.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <cmath>
#include <memory>
#include <vector>

#ifdef MAZELIB_BENCH_DETOUR
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#endif

namespace bench {
using namespace mazelib;

template <class T = RectGrid>
struct Rush {
  static constexpr int steps = 120;
  static constexpr double step_seconds = 1 / 60.0;
  static constexpr AgentOptions body{.radius = 0.15, .speed = 3};

  explicit Rush(Cell agents)
      : count(agents), side(std::lround(std::ceil(std::sqrt(agents)))),
        maze(generate(T{side, side}, 1)) {
    braid(maze, 1, Share{500});
    field.update(maze, maze.topology().cell(side / 2, side / 2));
  }

  // Each in a cell of its own.
  [[nodiscard]] Position start(Cell index, Random& random) const {
    const Vec2 shift{random.below(400) / 1000.0 - 0.2, random.below(400) / 1000.0 - 0.2};
    return {index, maze.topology().centre(index) + shift};
  }

  [[nodiscard]] Crowd run(Seed seed) const {
    Crowd crowd;
    crowd.reserve(count);
    Random random{seed};
    for (Cell index = 0; index < count; ++index) crowd.add(start(index, random), body);
    for (int step = 0; step < steps; ++step) crowd.advance(maze, field, step_seconds);
    return crowd;
  }

  Cell count;
  std::int64_t side;
  Maze<T> maze;
  FlowField field;
};

#ifdef MAZELIB_BENCH_DETOUR
// Its mesh is made ahead of the timing, each agent is handed its route, and of its four grades of
// avoidance it uses the cheapest.
class DetourRush {
public:
  explicit DetourRush(const Rush<>& rush) : rush_(rush) { build_mesh(); }

  [[nodiscard]] std::unique_ptr<dtCrowd> run(Seed seed, bool avoids = true) const {
    auto crowd = std::make_unique<dtCrowd>();
    crowd->init(static_cast<int>(rush_.count), radius, mesh_.get());
    dtObstacleAvoidanceParams grade = *crowd->getObstacleAvoidanceParams(0);
    grade.adaptiveDivs = 5;
    grade.adaptiveRings = 2;
    grade.adaptiveDepth = 1;
    crowd->setObstacleAvoidanceParams(0, &grade);
    Random random{seed};
    for (Cell index = 0; index < rush_.count; ++index)
      add(*crowd, rush_.start(index, random), avoids);
    for (int step = 0; step < Rush<>::steps; ++step)
      crowd->update(static_cast<float>(Rush<>::step_seconds), nullptr);
    return crowd;
  }

private:
  using Index = unsigned short;
  static constexpr auto radius = static_cast<float>(Rush<>::body.radius);
  static constexpr int voxels = 20, margin = 3; // a cell, and the radius

  void add(dtCrowd& crowd, Position at, bool avoids) const {
    dtCrowdAgentParams body{};
    body.radius = radius;
    body.height = 1;
    body.maxSpeed = static_cast<float>(Rush<>::body.speed);
    body.maxAcceleration = 60;
    body.collisionQueryRange = 4 * radius;
    body.updateFlags = avoids ? DT_CROWD_OBSTACLE_AVOIDANCE : 0;
    const float point[3] = {static_cast<float>(at.point.x), 0, static_cast<float>(at.point.y)};
    dtCrowdAgent& agent = *crowd.getEditableAgent(crowd.addAgent(point, &body));

    const dtPolyRef base = mesh_->getPolyRefBase(mesh_->getTileAt(0, 0, 0));
    std::vector<dtPolyRef> route{base | at.cell};
    Cell cell = at.cell;
    while (route.size() < 40 && rush_.field.distance(cell) > 0) { // further than it will get
      route.push_back(base | passages_[4 * cell + *rush_.field.next_direction(cell)]);
      route.push_back(base | (cell = rush_.field.next_cell(rush_.maze, cell)));
    }
    agent.targetPos[0] = static_cast<float>(rush_.maze.topology().centre(cell).x);
    agent.targetPos[2] = static_cast<float>(rush_.maze.topology().centre(cell).y);
    agent.targetPos[1] = 0;
    agent.targetRef = route.back();
    agent.targetState = DT_CROWDAGENT_TARGET_VALID;
    agent.corridor.setCorridor(agent.targetPos, route.data(), static_cast<int>(route.size()));
  }

  // A square in each cell and a strip in each passage, which keep a radius from the walls. A
  // polygon is its four corners and then its four neighbours, starting with the west side.
  void build_mesh() {
    const RectGrid& grid = rush_.maze.topology();
    constexpr Index none = 0xFFFF;
    std::vector<Index> points;
    std::vector<Index> polygons;
    const auto append = [](std::vector<Index>& list, auto... items) {
      (list.push_back(static_cast<Index>(items)), ...);
    };
    for_each_cell(grid, [&](Cell cell) {
      const Coord low =
          Coord{grid.coord(cell).x * voxels + margin, grid.coord(cell).y * voxels + margin};
      const Coord high = low + Coord{voxels - 2 * margin, voxels - 2 * margin};
      append(points, low.x, 0, low.y, low.x, 0, high.y, high.x, 0, high.y, high.x, 0, low.y);
      append(polygons, 4 * cell, 4 * cell + 1, 4 * cell + 2, 4 * cell + 3, none, none, none, none);
    });
    passages_.resize(4 * std::size_t{grid.index_count()});
    for_each_passage(rush_.maze, [&](Passage passage, Cell to) {
      const Cell from = passage.cell;
      const auto strip = static_cast<Index>(polygons.size() / 8);
      const bool east = passage.direction == RectGrid::east;
      if (east)
        append(polygons, 4 * from + 3, 4 * from + 2, 4 * to + 1, 4 * to, from, none, to, none);
      else
        append(polygons, 4 * from + 1, 4 * to, 4 * to + 3, 4 * from + 2, none, to, none, from);
      polygons[8 * from + (east ? 6 : 5)] = polygons[8 * to + (east ? 4 : 7)] = strip;
      passages_[4 * from + passage.direction] = strip;
      passages_[4 * to + RectGrid::opposite(passage.direction)] = strip;
    });

    const std::vector<Index> flags(polygons.size() / 8, 1);
    const std::vector<unsigned char> areas(flags.size(), 0);
    dtNavMeshCreateParams plan{};
    plan.verts = points.data();
    plan.vertCount = static_cast<int>(points.size() / 3);
    plan.polys = polygons.data();
    plan.polyFlags = flags.data();
    plan.polyAreas = areas.data();
    plan.polyCount = static_cast<int>(flags.size());
    plan.nvp = 4;
    plan.bmax[0] = plan.bmax[2] = static_cast<float>(rush_.side);
    plan.bmax[1] = plan.walkableHeight = plan.walkableClimb = 1;
    plan.cs = plan.ch = 1.0F / voxels;
    plan.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&plan, &data, &size) ||
        dtStatusFailed(mesh_->init(data, size, DT_TILE_FREE_DATA)))
      fail(Error{"Detour refused the mesh"});
  }

  Rush<> rush_;
  std::shared_ptr<dtNavMesh> mesh_ = std::make_shared<dtNavMesh>();
  std::vector<Index> passages_; // the strip for each cell and direction
};
#endif

} // namespace bench
