#include "files.hpp"

#include "common/files.hpp"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mazegen {

using common::path_of;

std::string read(const std::string& path) { return *common::read_file(path_of(path)); }

std::string input_name(const std::string& path) { return common::shown(path_of(path)); }

void write(const std::string& path, std::string_view bytes) {
  common::write_file(path_of(path), bytes).or_fail();
}

void refuse_overwriting(const std::string& input, const std::string& output) {
  if (common::same_file(path_of(input), path_of(output)))
    throw mazelib::Error{common::shown(path_of(output), "standard output") +
                         " is the input, and would be lost: write to another file"};
}

void refuse_overwriting_copy(std::string_view input, const std::string& output) {
  std::error_code missing;
  if (output != "-" && std::filesystem::file_size(path_of(output), missing) == input.size() &&
      read(output) == input)
    refuse_overwriting(output, output);
}

std::string companion(const std::string& path, const std::string& ending) {
  std::error_code missing;
  if (path == "-" || path.starts_with("/dev/") || std::filesystem::is_other(path_of(path), missing))
    return {};
  return common::name_of(path_of(path).replace_extension()) + ending;
}

std::string file_name(const std::string& path) { return common::name_of(path_of(path).filename()); }

bool is_file(const std::string& path) {
  std::error_code missing;
  return std::filesystem::is_regular_file(path_of(path), missing);
}

bool is_terminal(int stream) { return isatty(stream) != 0; }

void tell(const std::string& line) { std::fputs((line + '\n').c_str(), stderr); }

} // namespace mazegen
