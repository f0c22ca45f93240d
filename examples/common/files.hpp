// Whole files in and out. The path "-" is standard input or output.
#pragma once

#include "system.hpp"

#include <mazelib/core/error.hpp>

#include <span>
#include <string>
#include <string_view>

namespace common {

/// A path as messages name it; `dash` is the name of "-".
std::string shown(const Path& path, const char* dash = "standard input");

/// The bytes of a file. One over the size limit is refused, unread if its size is known.
mazelib::Result<std::string> read_file(const Path& path);

/// Whether writing to `output` would change the file that `input` reads, under whatever names.
bool same_file(const Path& input, const Path& output);

struct NewFile {
  Path path;
  std::string_view bytes;
};

/// Writes each file beside its target, and renames them once all are whole, so that a failure or an
/// interruption leaves the old ones as they were. Permissions are kept, links are followed, and
/// devices and pipes are written directly.
mazelib::Validity write_files(std::span<const NewFile> files);

inline mazelib::Validity write_file(const Path& path, std::string_view bytes) {
  const NewFile only[] = {{path, bytes}};
  return write_files(only);
}

} // namespace common
