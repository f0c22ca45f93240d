// Whole files in and out, for the example programs, on POSIX and Windows. The path "-" is standard
// input or output. A failed write leaves the old file as it was.
#pragma once

#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/quote.hpp>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

namespace common {

using Path = std::filesystem::path;

namespace detail {

#ifdef _WIN32
inline int open_file(const Path& path, int flags) {
  return _wopen(path.c_str(), flags | O_BINARY, S_IREAD | S_IWRITE);
}
inline int standard_stream(int number) {
  _setmode(number, O_BINARY);
  return dup(number);
}
inline int flush_to_disk(int file) { return _commit(file); }
#else
inline int open_file(const Path& path, int flags) { return open(path.c_str(), flags, 0666); }
inline int standard_stream(int number) { return dup(number); }
inline int flush_to_disk(int file) { return fsync(file); }
#endif

inline std::error_code last_error() { return {errno, std::generic_category()}; }

// Writes everything and closes the file.
inline std::error_code write_and_close(int file, std::string_view bytes, bool flush = false) {
  if (file < 0) return last_error();
  std::error_code error;
  while (!bytes.empty() && !error) {
    const auto wanted = static_cast<unsigned>((std::min<std::size_t>)(bytes.size(), 1U << 30));
    if (const auto count = write(file, bytes.data(), wanted); count >= 0)
      bytes.remove_prefix(static_cast<std::size_t>(count));
    else if (errno != EINTR)
      error = last_error();
  }
  if (!error && flush && flush_to_disk(file) != 0) error = last_error();
  if (close(file) != 0 && !error) error = last_error();
  return error;
}

// Whether the path stands for a file that a process has open, as /dev/stdout does.
inline bool names_open_file(const Path& path) {
  const std::string text = path.generic_string();
  return text.starts_with("/dev/fd/") || text.starts_with("/proc/");
}

// Where a chain of links ends, which need not exist yet.
inline Path follow_links(Path path) {
  std::error_code not_a_link;
  for (int links = 0; links < 64 && !names_open_file(path); ++links) {
    const Path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

inline std::error_code write_beside_and_rename(const Path& target, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::file_status old = fs::status(target, ignored);
  Path draft;
  int file = -1;
  for (int attempt = 0; file < 0; ++attempt) {
    draft = target.parent_path() /
            (".mazelib-" + std::to_string(getpid()) + "-" + std::to_string(attempt) + ".tmp");
    file = open_file(draft, O_WRONLY | O_CREAT | O_EXCL);
    if (file < 0 && errno != EEXIST) return last_error();
  }
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  // Waiting for the disk is slow, and only worth it when there is an old file to lose.
  std::error_code error = write_and_close(file, bytes, fs::exists(old));
  if (!error) fs::rename(draft, target, error);
  if (error) fs::remove(draft, ignored);
  return error;
}

inline std::error_code write_path(const Path& path, std::string_view bytes) {
  // Opening without truncating shows what is there, and whether we may change it.
  const int file = open_file(path, O_WRONLY | O_APPEND);
  if (file < 0 && errno != ENOENT) return last_error();
  const Path target = follow_links(path);
  if (file >= 0) {
    struct stat about{};
    if (fstat(file, &about) != 0 || (about.st_mode & S_IFMT) != S_IFREG || names_open_file(target))
      return write_and_close(file, bytes);
    close(file);
  }
  return write_beside_and_rename(target, bytes);
}

} // namespace detail

/// A path as messages name it; `dash` is the name of "-".
inline std::string shown(const Path& path, const char* dash = "standard input") {
  return path == "-" ? dash : mazelib::printable(path.string(), 200);
}

/// The bytes of a file. One over the size limit is refused, unread if its size is known.
inline mazelib::Result<std::string> read_file(const Path& path) {
  const auto refusal = [&](const std::string& cause) {
    return mazelib::Error{"cannot read " + shown(path) + ": " + cause};
  };
  const int file = path == "-" ? detail::standard_stream(0) : detail::open_file(path, O_RDONLY);
  if (file < 0) return refusal(detail::last_error().message());

  struct stat about{};
  const auto size = static_cast<std::uint64_t>(fstat(file, &about) == 0 ? about.st_size : 0);
  mazelib::Validity validity = mazelib::validate_file_size(size);
  std::string bytes;
  if (validity) bytes.reserve(static_cast<std::size_t>(size));
  while (validity) {
    char block[1 << 14];
    const auto count = read(file, block, sizeof block);
    if (count == 0) break;
    if (count < 0) {
      if (errno != EINTR) validity = mazelib::Error{detail::last_error().message()};
      continue;
    }
    validity = mazelib::validate_file_size(bytes.size() + static_cast<std::size_t>(count));
    if (validity) bytes.append(block, static_cast<std::size_t>(count));
  }
  close(file);
  if (!validity) return refusal(validity.error().message());
  return bytes;
}

/// Writes a file beside its target and renames it, keeping the old one's permissions. Links are
/// followed, and devices and pipes are written directly.
inline mazelib::Validity write_file(const Path& path, std::string_view bytes) {
  const std::error_code error = path == "-"
                                    ? detail::write_and_close(detail::standard_stream(1), bytes)
                                    : detail::write_path(path, bytes);
  if (!error) return {};
  return mazelib::Error{"cannot write " + shown(path, "standard output") + ": " + error.message()};
}

} // namespace common
