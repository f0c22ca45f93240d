#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <mazelib/io/campaign.hpp>
#include <mazelib/io/progress.hpp>

namespace campaign_test {

using namespace mazelib;

std::string refusal(std::string_view text) {
  const Result<Campaign> campaign = read_campaign(text);
  return campaign ? "none" : campaign.error().message();
}

// The error of a campaign whose second level, on line 3, has these fields.
std::string second_level(const std::string& fields) {
  return refusal("{\"levels\": [\n{\"recipe\": \"v1.rect.5x5.1\"},\n{" + fields + "}]}");
}

TEST_CASE("a campaign reads the same however it is typed") {
  const Campaign expected{
      "a // b, ]",
      {{{.shape = GridShape::hex, .width = 6, .height = 4, .seed = ~Seed{0}}, true, false},
       {{.width = 5, .height = 5, .seed = 1, .braid = 250}}}};
  const char* const clean = R"({"title": "a // b, ]", "levels": [
    {"cells": "H", "width": 6, "height": 4, "seed": 18446744073709551615, "dark": true,
     "show_exit": false}, {"recipe": "v1.rect.5x5.1.braid-250"}]})";
  const char* const typed =
      "\xEF\xBB\xBF// mine\r\n{\"Title\": \"a // b, ]\", \"LEVELS\": [ /* \" */\r\n"
      R"({"Cells": "h", "width": 6.0, "height": 4, "seed": "18446744073709551615",)"
      R"("dark": true, "show_exit": false,}, {"recipe": "v1.rect.5x5.1.braid-250"},)"
      " // the end\r\n],}\r\n\r\n// bye";
  CHECK((*read_campaign(clean) == expected));
  CHECK((*read_campaign(typed) == expected));
}

TEST_CASE("a campaign's error names the line, the level, the field and the cause") {
  const std::pair<const char*, std::string> cases[] = {
      {R"("cells": "R", "widht": 5, "height": 5, "seed": 1)",
       R"(level 2 has an unknown field "widht")"},
      {R"("cells": "R", "width": 5, "height": 5)", R"(level 2 has no "seed")"},
      {R"("cells": "Q", "width": 5, "height": 5, "seed": 1)",
       R"("cells" of level 2 is "Q", but must be "R" or "H")"},
      {R"("cells": "R", "width": 0, "height": 5, "seed": 1)",
       R"("width" of level 2 is 0, but must be)"},
      {R"("cells": "R", "width": 5000, "height": 5000, "seed": 1)",
       "level 2: size 5000x5000 is too large"},
      {R"("recipe": "v1.rect.5x5.1", "dark": 1)",
       R"("dark" of level 2 is 1, but must be true or false)"},
      {R"("recipe": "v1.rect.5x5.1", "seed": 2)",
       R"("seed" of level 2 is 2, but must be left out)"},
      {R"("recipe": "v1.rect.8192x4096.1.mask-r0gggggg2")", "level 2: size 8192x4096 is too large"},
      {R"("recipe": "x")", R"("recipe" of level 2: )"}};
  for (const auto& [fields, cause] : cases)
    CHECK(second_level(fields).substr(0, cause.size() + 8) == "line 3: " + cause);
  CHECK(refusal("{\"levels\": []}") == "line 1: the campaign has no levels");
  for (const char* broken : {"{\"levels\": [,]}", "/* open", "\"\\", "My levels\n{}"})
    CHECK(refusal(broken).starts_with("line 1: this is not valid JSON"));
  CHECK(refusal("{\xE2\x80\x9Clevels\xE2\x80\x9D: []}").find("curly") != std::string::npos);
}

TEST_CASE("a level that is slow to carve does not keep its campaign from opening") {
  const Campaign campaign = *read_campaign(R"({"levels": [{"recipe": "v1.rect.30000x2.1.wilson"},
                                                          {"recipe": "v1.rect.5x5.1"}]})");
  REQUIRE(campaign.levels.size() == 2);
  CHECK(!campaign.levels[0].recipe.validate(max_level_cells));
  CHECK(campaign.levels[1].recipe.validate(max_level_cells));
}

TEST_CASE("a campaign of huge masks takes memory only for its text") {
  std::string text = "{\"levels\": [";
  for (int seed = 0; seed < 20; ++seed)
    text += R"({"recipe": "v1.rect.4096x4096.)" + std::to_string(seed) + ".mask-r1vvvvvf\"},";
  std::string key;
  const auto used = support::allocations_in(
      [&] { key = progress_key(read_campaign(text + "]}")->levels.back()); });
  CHECK(key == "v1.rect.4096x4096.19.mask-r1vvvvvf");
  CHECK(used.bytes < 200'000);
}

} // namespace campaign_test
