// The save as a file in the platform's usual place for a user's data.
#pragma once

#include "../save.hpp"

#include <common/files.hpp>

#include <chrono>
#include <cstdlib>
#include <thread>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace game {

// Empty if the environment names no home.
inline common::Path usual_save_path(const char* name = "progress.json") {
  const auto under = [name](const auto* base, const char* rest) {
    const common::Path folder = base != nullptr ? base : common::Path{};
    return folder.is_absolute() ? folder / rest / "mazegame" / name : common::Path{};
  };
#ifdef _WIN32
  return under(_wgetenv(L"APPDATA"), "");
#elif defined(__APPLE__)
  return under(std::getenv("HOME"), "Library/Application Support");
#else
  const common::Path chosen = under(std::getenv("XDG_DATA_HOME"), "");
  return chosen.empty() ? under(std::getenv("HOME"), ".local/share") : chosen;
#endif
}

class SaveFile : public Storage {
public:
  explicit SaveFile(common::Path path) : path_(std::move(path)) {}

  // The system drops the lock when its holder dies, so a kill leaves nothing to clean up.
  Validity lock() override {
    if (path_.empty()) return Error{"there is no home folder"};
    std::error_code error;
    std::filesystem::create_directories(path_.parent_path(), error);
    lock_ = common::open_file(beside(".lock"), O_RDWR | O_CREAT);
    if (lock_ < 0) return failure("write", error ? error : common::last_error());
    for (int attempt = 0; attempt < 200; ++attempt) {
      if (common::try_lock(lock_)) return {};
      std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    unlock();
    return Error{"another game keeps the save locked"};
  }

  void unlock() override { close(lock_); }

  Result<std::optional<std::string>> read() override {
    std::error_code error;
    if (!std::filesystem::exists(path_, error) && !error) return std::optional<std::string>{};
    Result<std::string> text = common::read_file(path_);
    if (!text) return text.error();
    return std::optional{*std::move(text)};
  }

  Validity write(std::string_view text) override { return common::write_file(path_, text); }

  Result<std::string> set_aside() override {
    std::error_code error;
    int number = 1;
    while (std::filesystem::exists(beside(join(".damaged-", number)), error)) ++number;
    const common::Path aside = beside(join(".damaged-", number));
    std::filesystem::rename(path_, aside, error);
    if (error) return failure("move", error);
    return common::shown(aside);
  }

private:
  [[nodiscard]] common::Path beside(const std::string& ending) const {
    return common::Path{path_} += ending;
  }
  [[nodiscard]] Error failure(const char* verb, std::error_code error) const {
    return Error{join("cannot ", verb, " ", common::shown(path_), ": ",
                      error.default_error_condition().message())};
  }

  common::Path path_;
  int lock_ = -1;
};

} // namespace game
