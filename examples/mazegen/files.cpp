#include "files.hpp"

#include "common/files.hpp"

#include <cstdio>

namespace mazegen {

std::string read(const std::string& path) { return *common::read_file(path); }

std::string input_name(const std::string& path) { return common::shown(path); }

void write(const std::string& path, std::string_view bytes) {
  common::write_file(path, bytes).or_fail();
}

std::string companion(const std::string& path, const std::string& ending) {
  std::error_code missing;
  if (path == "-" || path.starts_with("/dev/") || std::filesystem::is_other(path, missing))
    return {};
  return common::Path{path}.replace_extension().string() + ending;
}

std::string file_name(const std::string& path) { return common::Path{path}.filename().string(); }

bool same_file(const std::string& one, const std::string& other) {
  std::error_code missing;
  return one != "-" && other != "-" && std::filesystem::is_regular_file(one, missing) &&
         std::filesystem::equivalent(one, other, missing);
}

bool is_terminal(int stream) { return isatty(stream) != 0; }

bool is_pipe(int stream) {
  struct stat about{};
  return fstat(stream, &about) == 0 && (about.st_mode & S_IFMT) == S_IFIFO;
}

void tell(const std::string& line) { std::fputs((line + '\n').c_str(), stderr); }

} // namespace mazegen
