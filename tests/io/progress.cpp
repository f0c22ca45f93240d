#include "support/catch.hpp"

#include <mazelib/io/progress_json.hpp>

namespace progress_test {

using namespace mazelib;

TEST_CASE("progress keeps the best of each part under a level's recipe") {
  const std::string key =
      progress_key({{.width = 12, .height = 9, .seed = 8}, true, false, "Name"});
  CHECK(key == "v1.rect.12x9.8 dark no-exit");
  Progress progress;
  CHECK(keep_best(progress, key, {9, 100}));
  CHECK(keep_best(progress, key, {5, 700}));
  CHECK_FALSE(keep_best(progress, key, {5, 200}));
  CHECK((progress.at(key) == Score{5, 100}));
}

TEST_CASE("a save keeps its bytes, and tells a later version from damage") {
  const Progress progress{{"a \"b\"", {1, 2}}, {"c", {3, 4}}};
  const std::string text = "{\"version\": 1, \"best\": [\n"
                           "  {\"level\": \"a \\\"b\\\"\", \"moves\": 1, \"milliseconds\": 2},\n"
                           "  {\"level\": \"c\", \"moves\": 3, \"milliseconds\": 4}\n]}\n";
  CHECK(write_progress(progress) == text);
  CHECK((read_progress(text)->best == progress));
  CHECK(read_progress(write_progress({}))->best.empty());
  CHECK(read_progress("{\"version\": 2, \"other\": 1}")->too_new);
  for (const std::string& damaged : {text.substr(0, 40), std::string{"{\"version\": 1}"}})
    CHECK_FALSE(read_progress(damaged));
}

} // namespace progress_test
