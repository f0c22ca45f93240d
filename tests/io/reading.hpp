// What the tests of readers share.
#pragma once

#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/io/read_maze.hpp>
#include <mazelib/io/write_json.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace reading {

using namespace mazelib;

// The steps from the start to the nearest goal, or -1.
inline int steps(const MazeFile& file) {
  const std::vector<int> all = support::oracle_distances(file.maze, file.start);
  int fewest = -1;
  for (const Cell goal : file.goals)
    if (all[goal] >= 0 && (fewest < 0 || all[goal] < fewest)) fewest = all[goal];
  return fewest;
}

inline MazeFile accepted(std::string_view text, const Legend& legend = {}) {
  Result<MazeFile> file = read_maze(text, legend);
  if (!file) FAIL(file.error().message() << "\n" << text);
  if (!support::is_consistent(file->maze)) FAIL("a passage is open from one side\n" << text);
  return *std::move(file);
}

struct Refusal {
  std::string text;
  std::int64_t line;
  std::string cause;
};

inline void expect(const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals) {
    INFO(refusal.text);
    const Result<MazeFile> file = read_maze(refusal.text);
    REQUIRE(!file);
    INFO(file.error().message());
    CHECK(file.error().line() == refusal.line);
    CHECK(file.error().message().find(refusal.cause) != std::string::npos);
  }
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

// The file must read the same in each of the ways that people save or type it.
inline void expect_same_however_saved(const std::string& clean) {
  const MazeFile expected = accepted(clean);
  for (const std::string& saved :
       {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "\n", "\r\r\n"),
        "\xEF\xBB\xBF" + clean, clean.substr(0, clean.size() - 1), "\n\n" + clean + "\n \n\n",
        replaced(clean, "\n", "  \n"), replaced(clean, "\n", "\t\n"), replaced(clean, "\n", "\n\n"),
        "    " + replaced(clean, "\n", "\n    "), "Hedge maze, week 3\n" + clean,
        "# The long way round\n\n" + clean + "\nsolved in 9.5 s (Tuesday)\n",
        replaced(replaced(clean, "S", "s"), "G", "g")}) {
    INFO(saved);
    CHECK((accepted(saved) == expected));
  }
}

} // namespace reading
