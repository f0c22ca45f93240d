// A libFuzzer target for every parser of users' text. Each input goes to all of them, and what one
// accepts must be sound and must survive being written and read again. tests/fuzz/run runs it.
#include "support/oracles.hpp"

#include <mazelib/adventure/map.hpp>
#include <mazelib/adventure/rules.hpp>
#include <mazelib/io/campaign.hpp>
#include <mazelib/io/progress_json.hpp>
#include <mazelib/io/read_maze.hpp>
#include <mazelib/io/text_mask.hpp>
#include <mazelib/io/write_json.hpp>
#include <mazelib/recipe/typed_values.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace {

using namespace mazelib;

// Keeps each run short; the limits themselves have tests of their own.
constexpr std::int64_t cell_limit = 1 << 16;

void demand(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", what);
  std::abort();
}

template <class Value>
bool accepted(const Result<Value>& result) {
  if (result) return true;
  const std::string& message = result.error().message();
  demand(printable(message) == message, "a message is one line of plain text");
  demand(message.size() < 2000, "a message is short");
  return false;
}

void try_maze(const Result<MazeFile>& file) {
  if (!accepted(file) || file->maze.topology().index_count() > cell_limit) return;
  demand(support::is_consistent(file->maze), "passages lead to cells and are open both ways");
  const Result<std::string> json = write_json(*file);
  demand(static_cast<bool>(json), "what was read can be written");
  const Result<MazeFile> again = read_json(*json);
  demand(again && *again == *file, "JSON reads back equal");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text{reinterpret_cast<const char*>(data), size};
  try_maze(read_maze(text));
  try_maze(read_maze(text, {.wall = "0,x", .goal = "."}));
  try_maze(read_maze(text, {.start = "1", .goal = "$"}));
  for (const auto reader : {read_post_text, read_block_map, read_csv, read_moving_ai})
    try_maze(reader(text));
  accepted(read_mask(text));
  accepted(parse_seed(text));
  if (const Result<std::int32_t> share = parse_share(text); accepted(share))
    demand(*share >= 0 && *share <= whole_share, "a share is in range");
  if (const Result<Recipe> recipe = parse_recipe(text, cell_limit); accepted(recipe)) {
    const Result<Recipe> again = parse_recipe(to_string(*recipe));
    demand(again && *again == *recipe, "a recipe reads back equal");
  }
  if (const Result<Campaign> campaign = read_campaign(text); accepted(campaign))
    demand(!campaign->levels.empty(), "a campaign has levels");
  if (const Result<SavedProgress> saved = read_progress(text); accepted(saved))
    demand(read_progress(write_progress(saved->best))->best == saved->best,
           "a save reads back equal");
  accepted(adventure::parse_level_recipe(text, cell_limit));
  accepted(adventure::read_map(text));
  return 0;
}
