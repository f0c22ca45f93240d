// Runs shell commands in an empty folder, with mazegen on the path.
#pragma once

#include "support/catch.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include <sys/wait.h>
#include <unistd.h>

namespace shell {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

inline bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

inline long count(const std::string& text, char letter) {
  return std::count(text.begin(), text.end(), letter);
}

class Shell {
public:
  Shell() : top_((std::filesystem::temp_directory_path() / "mazegen-test-XXXXXX").string()) {
    REQUIRE(mkdtemp(top_.data()) != nullptr);
    std::filesystem::create_directory(top_ + "/work");
  }
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell() { std::filesystem::remove_all(top_); }

  [[nodiscard]] Outcome run(const std::string& command) const {
    const std::string line = "cd '" + top_ + "/work' && PATH='" MAZEGEN_FOLDER "':$PATH && (" +
                             command + ") </dev/null >../out 2>../err";
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
  }

  // The output of a command that must succeed.
  std::string ok(const std::string& command) const { // NOLINT(modernize-use-nodiscard)
    const Outcome outcome = run(command);
    INFO(command << "\n" << outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
  }

  // The command must end with status 2, no output, and one line that has `cause` in it.
  void refused(const std::string& command, const std::string& cause) const {
    const Outcome outcome = run(command);
    INFO(command << "\n" << outcome.err);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK(count(outcome.err, '\n') == 1);
    CHECK(has(outcome.err, cause));
  }

  [[nodiscard]] std::string read(const std::string& name) const {
    std::ifstream file{top_ + "/work/" + name, std::ios::binary};
    return {std::istreambuf_iterator<char>{file}, {}};
  }

  void write(const std::string& name, const std::string& text) const {
    std::ofstream{top_ + "/work/" + name, std::ios::binary} << text;
  }

private:
  std::string top_;
};

} // namespace shell
