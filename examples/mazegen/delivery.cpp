#include "delivery.hpp"

#include "codecs.hpp"
#include "files.hpp"

#include "common/files.hpp"

#include <utility>

namespace mazegen {
namespace {

using namespace mazelib;
using common::path_of;

// Whether someone has painted the tile set at `path`, which then serves in place of ours. It throws
// if it cannot.
bool is_repainted(const std::string& path, std::string_view ours) {
  if (!is_file(path)) return false;
  const std::string theirs = read(path);
  if (theirs.empty() || theirs == ours || is_untouched_tile_set(theirs)) return false;
  const Coord size = *picture_size(ours);
  if (picture_size(theirs) == size) return true;
  throw Error{input_name(path) + " has been changed, and this map needs a tile set of " +
              std::to_string(size.x) + "x" + std::to_string(size.y) +
              " pixels in its place: move it away, or give the map another name"};
}

} // namespace

Output with_seed(Output output, const std::optional<Recipe>& recipe) {
  constexpr std::string_view mark = "{seed}";
  for (std::string* text : {&output.path, &output.picture.title})
    for (std::size_t at = 0; (at = text->find(mark, at)) != std::string::npos;) {
      if (!recipe) throw Error{"{seed} cannot be filled in: the file has no recipe, or was edited"};
      text->replace(at, mark.size(), std::to_string(recipe->seed));
    }
  return output;
}

void deliver(const Scene& scene, const Output& output, const std::optional<std::string>& input,
             std::vector<std::string> news) {
  const bool tiled = is_tiled_map(output.format);
  const std::string image = tiled ? companion(output.path, "_tiles.png") : "";
  for (const std::string& path : {output.path, image})
    if (input) refuse_overwriting(*input, path);
  if (!news.empty() && !scene.route_cells().empty() && !shows_places(output.format))
    news.emplace_back("the route was not written: this format has none");

  const Rendered rendered =
      tiled ? render_tiled(scene, output, file_name(image)) : Rendered{render(scene, output), {}};
  std::vector<common::NewFile> files;
  if (tiled && image.empty())
    news.emplace_back("the tile set was not written: -o FILE puts it beside the map");
  else if (tiled && is_repainted(image, rendered.tile_set))
    news.push_back("kept " + input_name(image) + ", which has been repainted");
  else if (tiled)
    files.push_back({path_of(image), rendered.tile_set});
  files.push_back({path_of(output.path), rendered.bytes});

  const auto tell_news = [&] {
    for (const std::string& line : std::exchange(news, {})) tell(line);
  };
  // A pipe may end the program in mid-write, so there the news comes first.
  if (output.path == "-" && common::is_pipe(1)) tell_news();
  common::write_files(files).or_fail();
  tell_news();
}

} // namespace mazegen
