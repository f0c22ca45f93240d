// What differs between POSIX and Windows. Text is UTF-8 on both, and a file is a descriptor.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace common {

using Path = std::filesystem::path;

/// The words after the program's name. On Windows `main` gets them in a code page that lacks most
/// letters, so there they are asked for again.
std::vector<std::string> command_words(int count, char** words);

/// Makes the console show UTF-8 until the program ends.
void show_utf8();

/// Between names and paths. The standard library's own conversions follow the code page, or throw.
Path path_of(const std::string& name);
std::string name_of(const Path& path);

/// As `open` does, in binary mode.
int open_file(const Path& path, int flags);
/// A copy of standard input (0) or output (1), in binary mode.
int open_standard_stream(int number);
/// Waits until what was written is on the disk.
bool flush_to_disk(int file);
/// Takes a lock that ends with the descriptor, unless another process has it.
bool try_lock(int file);
bool is_pipe(int file);

/// The same for every name of one file, and nothing for a device or a pipe.
using FileIdentity = std::optional<std::array<std::uint64_t, 2>>;
FileIdentity identity_of(int file);

/// `errno`.
std::error_code last_error();

} // namespace common
