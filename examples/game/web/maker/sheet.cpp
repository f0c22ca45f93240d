#include "sheet.hpp"
#include "../../tomb/open.hpp"

#include <mazelib/adventure/shapes.hpp>
#include <mazelib/adventure/solver.hpp>
#include <mazelib/draw/svg.hpp>
#include <mazelib/navigate/statistics.hpp>

namespace game::maker {
namespace {

class MazeSheet : public Sheet {
public:
  MazeSheet(const Recipe& made, Look look) : level_(build_level(made)), gaps_(look.gaps) {
    const AnyGrid& grid = level_.maze.topology();
    const Statistics found = statistics(level_.maze, level_.ends);
    if (look.route) route_ = shortest_path(level_.maze, level_.ends.start, level_.ends.exit);
    recipe = to_string(made);
    figures = join(Count{found.cells, "cell"}, ", ", Count{found.dead_ends, "dead end"},
                   ". The route has ", Count{found.route_length, "step"}, " and ",
                   Count{found.route_junctions, "junction"}, ".");
    places = grid.index_count();
    const std::size_t wanted = made.endpoints.placement == Placement::centre ? 1 : 2;
    lacks_gaps = gaps_ && outer_gaps(grid, level_.ends).size() < wanted;
  }

  [[nodiscard]] Result<std::string> svg() const override {
    return write_svg(level_.maze, options(PictureOptions::usual_cell_size));
  }
  [[nodiscard]] Result<Picture> pixels(std::int64_t cell_size) const override {
    return render_picture(level_.maze, options(cell_size));
  }

private:
  [[nodiscard]] PictureOptions options(std::int64_t cell_size) const {
    return {.ends = level_.ends,
            .route = route_,
            .gaps = gaps_,
            .cell_size = cell_size,
            .first_floor = 1};
  }

  Level level_;
  std::vector<Cell> route_;
  bool gaps_;
};

// The game's first frame, on paper.
class AdventureSheet : public Sheet {
public:
  AdventureSheet(const adventure::LevelRecipe& made, adventure::Game game, Look look)
      : game_(std::move(game)) {
    std::vector<Cell> route = solve(game_.level()).route;
    recipe = to_string(made);
    figures = join("An adventure of ", Count{statistics(game_.maze(), game_.ends()).cells, "cell"},
                   ". The shortest win takes ", Count{std::ssize(route) - 1, "step"}, ".");
    places = grid().index_count();
    if (look.route) route_ = std::move(route);
  }

  [[nodiscard]] Result<std::string> svg() const override {
    SvgWriter writer{size(PictureOptions::usual_cell_size), paper};
    draw(writer, PictureOptions::usual_cell_size);
    return std::move(writer).finish();
  }
  [[nodiscard]] Result<Picture> pixels(std::int64_t cell_size) const override {
    const Vec2 extent = size(cell_size);
    Picture picture =
        Picture::filled(static_cast<int>(extent.x), static_cast<int>(extent.y), paper);
    Rasteriser rasteriser;
    rasteriser.start(picture.pixels());
    draw(rasteriser, cell_size);
    return picture;
  }

private:
  static constexpr Colour paper = Palette::print().background;

  [[nodiscard]] const AnyGrid& grid() const { return game_.maze().topology(); }
  [[nodiscard]] double scale(std::int64_t cell_size) const {
    return static_cast<double>(cell_size) / cell_breadth(grid());
  }
  [[nodiscard]] Vec2 size(std::int64_t cell_size) const {
    const Vec2 exact = grid().bounds().grown(cell_breadth(grid()) / 2).size() * scale(cell_size);
    return {std::ceil(exact.x), std::ceil(exact.y)};
  }

  void draw(Canvas auto& canvas, std::int64_t cell_size) const {
    Style style{.palette = Palette::print(), .route_width = 0.18, .crisp = false};
    style.palette.floor = Colour::from_hex(0xB9C3D6); // some things are white, and some yellow
    style.palette.background = style.palette.wall;    // eyes and keyholes
    const Pen pen{
        grid(), {{{}, size(cell_size)}, grid().bounds().centre(), scale(cell_size)}, style};
    ShapeList shapes;
    draw_game(shapes, pen, game_);
    draw_route(shapes, pen, game_.maze(), route_);
    for (const bool ground : {true, false})
      for (const Shape& shape : shapes)
        if ((shape.layer <= Layer::route) == ground) canvas.add(shape);
  }

  adventure::Game game_;
  std::vector<Cell> route_;
};

} // namespace

Result<std::unique_ptr<Sheet>> make_sheet(CampaignLevel level, Look look) {
  using Made = std::unique_ptr<Sheet>;
  if (!level.adventure) return Made{std::make_unique<MazeSheet>(level.recipe, look)};
  Result<adventure::Game> game = open_adventure(level, false);
  if (!game) return game.error();
  return Made{std::make_unique<AdventureSheet>(level.adventure->recipe, *std::move(game), look)};
}

} // namespace game::maker
