// Files and standard streams. Paths are UTF-8. A failure throws `mazelib::Error`, which names the
// file.
#pragma once

#include <mazelib/core/error.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace mazegen {

/// The bytes of a file, or of standard input for "-".
std::string read(const std::string& path);

/// An input as messages name it.
std::string input_name(const std::string& path);

/// The value of a result that came from a file.
template <class Value>
Value from_file(const std::string& path, mazelib::Result<Value> result) {
  if (!result) throw mazelib::Error{input_name(path) + ": " + result.error().message()};
  return *std::move(result);
}

/// Replaces a file, or leaves it as it was.
void write(const std::string& path, std::string_view bytes);

/// Throws if writing to `output` would change `input`.
void refuse_overwriting(const std::string& input, const std::string& output);

/// A pipe has no name, so its source is known by its bytes.
void refuse_overwriting_copy(std::string_view input, const std::string& output);

/// Where a file that goes with `path` belongs: "maps/a.tmj" and "_b.png" give "maps/a_b.png".
/// It is empty if `path` is standard output, a device or a pipe.
std::string companion(const std::string& path, const std::string& ending);

/// The last part of a path.
std::string file_name(const std::string& path);

/// Whether a path leads to an ordinary file.
bool is_file(const std::string& path);

/// Whether standard output (1) or standard error (2) is a terminal.
bool is_terminal(int stream);

/// Writes a line to standard error.
void tell(const std::string& line);

} // namespace mazegen
