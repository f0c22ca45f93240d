#include "system.hpp"

#include <cerrno>
#include <cstdlib>
#include <string_view>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#include <windows.h>
// This one needs windows.h before it.
#include <shellapi.h>
#else
#include <unistd.h>
#endif

namespace common {

std::error_code last_error() { return {errno, std::generic_category()}; }

#ifdef _WIN32

namespace {

HANDLE handle_of(int file) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(file)); // NOLINT(performance-no-int-to-ptr)
}

std::string utf8_of(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size =
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                          static_cast<int>(text.size()), nullptr, nullptr);
  text.resize(static_cast<std::size_t>(size));
  return text;
}

} // namespace

std::vector<std::string> command_words(int count, char** /*words*/) {
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  if (wide == nullptr) throw std::bad_alloc{};
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index) words.push_back(utf8_of(wide[index]));
  LocalFree(static_cast<void*>(wide));
  return words;
}

void show_utf8() {
  static const UINT before = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(before); });
}

Path path_of(const std::string& name) { return std::u8string{name.begin(), name.end()}; }
std::string name_of(const Path& path) { return utf8_of(path.native()); }

int open_file(const Path& path, int flags) {
  return _wopen(path.c_str(), flags | O_BINARY, S_IREAD | S_IWRITE);
}
int open_standard_stream(int number) {
  _setmode(number, O_BINARY);
  return _dup(number);
}
bool flush_to_disk(int file) { return _commit(file) == 0; }
bool try_lock(int file) { return _locking(file, _LK_NBLCK, 1) == 0; }
bool is_pipe(int file) { return GetFileType(handle_of(file)) == FILE_TYPE_PIPE; }

FileIdentity identity_of(int file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(handle_of(file)) != FILE_TYPE_DISK ||
      GetFileInformationByHandle(handle_of(file), &about) == 0)
    return std::nullopt;
  return {{about.dwVolumeSerialNumber,
           std::uint64_t{about.nFileIndexHigh} << 32 | about.nFileIndexLow}};
}

#else

std::vector<std::string> command_words(int count, char** words) {
  return {words + (count > 0 ? 1 : 0), words + count};
}

void show_utf8() {}

Path path_of(const std::string& name) { return name; }
std::string name_of(const Path& path) { return path.native(); }

int open_file(const Path& path, int flags) { return open(path.c_str(), flags, 0666); }
int open_standard_stream(int number) { return dup(number); }
bool flush_to_disk(int file) { return fsync(file) == 0; }
bool try_lock(int file) { return lockf(file, F_TLOCK, 0) == 0; }

bool is_pipe(int file) {
  struct stat about{};
  return fstat(file, &about) == 0 && S_ISFIFO(about.st_mode);
}

FileIdentity identity_of(int file) {
  struct stat about{};
  if (fstat(file, &about) != 0 || !S_ISREG(about.st_mode)) return std::nullopt;
  return {{static_cast<std::uint64_t>(about.st_dev), static_cast<std::uint64_t>(about.st_ino)}};
}

#endif

} // namespace common
