#include "console.hpp"

#include <csignal>

#include <windows.h>

namespace game::console {
namespace {

HANDLE keyboard() { return GetStdHandle(STD_INPUT_HANDLE); }
HANDLE screen() { return GetStdHandle(STD_OUTPUT_HANDLE); }

DWORD keyboard_mode = 0, screen_mode = 0;

// Both let the program end as it would have.
BOOL WINAPI on_control(DWORD /*event*/) {
  leave();
  return FALSE;
}
void on_crash(int number) {
  leave();
  std::raise(number);
}

} // namespace

bool is_terminal(int stream) {
  DWORD mode = 0;
  return GetConsoleMode(stream == 0 ? keyboard() : screen(), &mode) != 0;
}

bool has_true_colour() { return true; }

Size size() {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (GetConsoleScreenBufferInfo(screen(), &info) == 0) return {};
  const SMALL_RECT window = info.srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

void enter() {
  GetConsoleMode(keyboard(), &keyboard_mode);
  GetConsoleMode(screen(), &screen_mode);
  SetConsoleCtrlHandler(on_control, TRUE);
  for (const int number : {SIGABRT, SIGSEGV, SIGFPE, SIGILL}) std::signal(number, on_crash);
  SetConsoleMode(keyboard(), ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_PROCESSED_INPUT |
                                 ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS);
  SetConsoleMode(screen(),
                 screen_mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  write(entering);
}

void leave() {
  write(leaving);
  FlushConsoleInputBuffer(keyboard());
  SetConsoleMode(keyboard(), keyboard_mode);
  SetConsoleMode(screen(), screen_mode);
}

Wake wait(std::string& input, std::optional<Millis> timeout) {
  const DWORD limit = timeout ? static_cast<DWORD>(*timeout) : INFINITE;
  if (!is_terminal(0)) Sleep(limit);
  if (!is_terminal(0) || WaitForSingleObject(keyboard(), limit) == WAIT_TIMEOUT) return Wake::plain;
  INPUT_RECORD records[256];
  DWORD count = 0;
  if (ReadConsoleInputW(keyboard(), records, 256, &count) == 0) return Wake::closed;
  Wake wake = Wake::plain;
  for (const INPUT_RECORD& record : std::span{records, count}) {
    if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) wake = Wake::resized;
    const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
    if (record.EventType != KEY_EVENT || key.bKeyDown == 0 || key.uChar.UnicodeChar == 0) continue;
    char bytes[4];
    const int length =
        WideCharToMultiByte(CP_UTF8, 0, &key.uChar.UnicodeChar, 1, bytes, 4, nullptr, nullptr);
    input.append(bytes, static_cast<std::size_t>(length));
  }
  return wake;
}

bool write(std::string_view bytes) {
  DWORD count = 0;
  return bytes.empty() ||
         WriteFile(screen(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) != 0;
}

} // namespace game::console
