#include "files.hpp"

#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/quote.hpp>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <iterator>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

namespace common {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
constexpr int stop_signals[] = {SIGINT, SIGTERM, SIGBREAK};
#else
constexpr int stop_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#endif

volatile std::sig_atomic_t held_signal = 0;

// While one exists, a signal to stop is only noted. It takes effect when this goes.
class SignalHold {
public:
  SignalHold() {
    for (std::size_t at = 0; at < std::size(stop_signals); ++at) {
      handlers_[at] = std::signal(stop_signals[at], [](int number) { held_signal = number; });
      if (handlers_[at] == SIG_IGN) std::signal(stop_signals[at], SIG_IGN);
    }
  }
  SignalHold(const SignalHold&) = delete;
  SignalHold& operator=(const SignalHold&) = delete;
  ~SignalHold() {
    for (std::size_t at = 0; at < std::size(stop_signals); ++at)
      std::signal(stop_signals[at], handlers_[at]);
    const int number = held_signal;
    held_signal = 0;
    if (number != 0) std::raise(number);
  }

private:
  void (*handlers_[std::size(stop_signals)])(int){};
};

// Writes everything, in blocks so that a held signal is seen soon, and closes the file.
std::error_code write_and_close(int file, std::string_view bytes, bool flush = false) {
  if (file < 0) return last_error();
  std::error_code error;
  while (!bytes.empty() && !error && held_signal == 0) {
    const auto wanted = static_cast<unsigned>((std::min<std::size_t>)(bytes.size(), 1U << 22));
    if (const auto count = write(file, bytes.data(), wanted); count >= 0)
      bytes.remove_prefix(static_cast<std::size_t>(count));
    else if (errno != EINTR)
      error = last_error();
  }
  if (!error && held_signal == 0 && flush && !flush_to_disk(file)) error = last_error();
  if (close(file) != 0 && !error) error = last_error();
  return held_signal != 0 ? std::make_error_code(std::errc::interrupted) : error;
}

// Whether the path stands for a file that a process has open, as /dev/stdout does.
bool names_open_file(const Path& path) {
  const std::string name = name_of(path);
  return name.starts_with("/dev/fd/") || name.starts_with("/proc/");
}

// Where a chain of links ends, which need not exist yet.
Path follow_links(Path path) {
  std::error_code not_a_link;
  for (int links = 0; links < 64 && !names_open_file(path); ++links) {
    const Path target = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

// A file on its way to its target. If it does not get there, nothing is left of it.
class Draft {
public:
  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
  }

  // Finds the target. A device or a pipe cannot be replaced, so it is written at once.
  std::error_code aim(const NewFile& file) {
    if (file.path == "-") return write_and_close(open_standard_stream(1), file.bytes);
    // Opening without truncating shows what is there, and whether we may change it.
    const int old = open_file(file.path, O_WRONLY | O_APPEND);
    if (old < 0 && errno != ENOENT) return last_error();
    const Path target = follow_links(file.path);
    if (old >= 0 && (!identity_of(old) || names_open_file(target)))
      return write_and_close(old, file.bytes);
    if (old >= 0) close(old);
    target_ = target;
    return {};
  }

  std::error_code write(std::string_view bytes) {
    if (!target_) return {};
    int file = -1;
    for (int attempt = 0; file < 0; ++attempt) {
      const Path path = target_->parent_path() / (".mazelib-" + std::to_string(getpid()) + "-" +
                                                  std::to_string(attempt) + ".tmp");
      file = open_file(path, O_WRONLY | O_CREAT | O_EXCL);
      if (file < 0 && errno != EEXIST) return last_error();
      if (file >= 0) draft_ = path;
    }
    std::error_code ignored;
    const fs::file_status old = fs::status(*target_, ignored);
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), ignored);
    // Waiting for the disk is slow, and only worth it when there is an old file to lose.
    return write_and_close(file, bytes, fs::exists(old));
  }

  std::error_code rename() {
    std::error_code error;
    if (target_) fs::rename(draft_, *target_, error);
    if (!error) draft_.clear();
    return error;
  }

private:
  std::optional<Path> target_;
  Path draft_;
};

FileIdentity identity_at(const Path& path, int stream) {
  if (path == "-") return identity_of(stream);
  // Opening a pipe would wait for its other end.
  if (std::error_code missing; !fs::is_regular_file(path, missing)) return std::nullopt;
  const int file = open_file(path, O_RDONLY);
  if (file < 0) return std::nullopt;
  const FileIdentity identity = identity_of(file);
  close(file);
  return identity;
}

} // namespace

std::string shown(const Path& path, const char* dash) {
  return path == "-" ? dash : mazelib::printable(name_of(path), 200);
}

mazelib::Result<std::string> read_file(const Path& path) {
  const auto refusal = [&](const std::string& cause) {
    return mazelib::Error{"cannot read " + shown(path) + ": " + cause};
  };
  const int file = path == "-" ? open_standard_stream(0) : open_file(path, O_RDONLY);
  if (file < 0) return refusal(last_error().message());

  std::error_code unknown;
  std::uintmax_t size = path == "-" ? 0 : fs::file_size(path, unknown);
  if (unknown) size = 0;
  mazelib::Validity validity = mazelib::validate_file_size(size);
  std::string bytes;
  if (validity) bytes.reserve(static_cast<std::size_t>(size));
  while (validity) {
    char block[1 << 14];
    const auto count = read(file, block, sizeof block);
    if (count == 0) break;
    if (count < 0) {
      if (errno != EINTR) validity = mazelib::Error{last_error().message()};
      continue;
    }
    validity = mazelib::validate_file_size(bytes.size() + static_cast<std::size_t>(count));
    if (validity) bytes.append(block, static_cast<std::size_t>(count));
  }
  close(file);
  if (!validity) return refusal(validity.error().cause());
  return bytes;
}

bool same_file(const Path& input, const Path& output) {
  const FileIdentity identity = identity_at(input, 0);
  return identity && identity == identity_at(output, 1);
}

mazelib::Validity write_files(std::span<const NewFile> files) {
  std::optional<SignalHold> hold; // outlives the drafts, which a signal must not leave behind
  std::vector<Draft> drafts(files.size());
  const auto for_each_file = [&](auto step) -> mazelib::Validity {
    for (std::size_t at = 0; at < files.size(); ++at)
      if (const std::error_code error = step(drafts[at], files[at]))
        return mazelib::Error{"cannot write " + shown(files[at].path, "standard output") + ": " +
                              error.default_error_condition().message()};
    return {};
  };
  mazelib::Validity done =
      for_each_file([](Draft& draft, const NewFile& file) { return draft.aim(file); });
  hold.emplace(); // not before, since a pipe may keep us waiting for ever
  if (done)
    done = for_each_file([](Draft& draft, const NewFile& file) { return draft.write(file.bytes); });
  if (done) done = for_each_file([](Draft& draft, const NewFile&) { return draft.rename(); });
  return done;
}

} // namespace common
