#include "console.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

namespace game::console {
namespace {

termios original;
bool has_keyboard = false;
sigset_t while_waiting;
volatile std::sig_atomic_t entered = 0, suspending = 0, resumed = 0;

void take_terminal() {
  termios raw = original;
  raw.c_lflag &= ~tcflag_t{ICANON | ECHO | IEXTEN};
  raw.c_iflag &= ~tcflag_t{IXON | ICRNL};
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  entered = 1;
  if (has_keyboard) tcsetattr(0, TCSANOW, &raw);
  write(entering);
}

void die(int number) {
  leave();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void note(int number) {
  if (number == SIGTSTP) suspending = 1;
  if (number == SIGCONT) resumed = 1;
}

void on(int number, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  sigaction(number, &action, nullptr);
}

void suspend() {
  leave();
  sigset_t blocked;
  on(SIGTSTP, SIG_DFL);
  sigprocmask(SIG_SETMASK, &while_waiting, &blocked);
  std::raise(SIGTSTP);
  sigprocmask(SIG_SETMASK, &blocked, nullptr);
  on(SIGTSTP, note);
}

} // namespace

bool is_terminal(int stream) { return isatty(stream) != 0; }

bool has_true_colour() {
  const char* const value = std::getenv("COLORTERM");
  const std::string_view kind = value != nullptr ? value : "";
  return kind == "truecolor" || kind == "24bit";
}

Size size() {
  winsize window{};
  if (ioctl(1, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) return {};
  return {window.ws_col, window.ws_row};
}

void enter() {
  has_keyboard = tcgetattr(0, &original) == 0;
  for (const int number :
       {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS,
        SIGPIPE, SIGALRM, SIGVTALRM, SIGUSR1, SIGUSR2, SIGXCPU})
    on(number, die);
  on(SIGXFSZ, SIG_IGN); // the save fails with an error instead
  // These arrive only while waiting, so none is missed, and none stops the game inside a save.
  sigset_t noted;
  sigemptyset(&noted);
  for (const int number : {SIGWINCH, SIGTSTP, SIGCONT}) {
    on(number, note);
    sigaddset(&noted, number);
  }
  sigprocmask(SIG_BLOCK, &noted, &while_waiting);
  take_terminal();
}

void leave() {
  if (entered == 0) return;
  write(leaving);
  // Flushing drops the mouse reports that the shell would otherwise get.
  if (has_keyboard) tcsetattr(0, TCSAFLUSH, &original);
  entered = 0;
}

Wake wait(std::string& input, std::optional<Millis> timeout) {
  fd_set keyboard;
  FD_ZERO(&keyboard);
  if (has_keyboard) FD_SET(0, &keyboard);
  timespec limit{};
  limit.tv_sec = timeout.value_or(0) / 1000;
  limit.tv_nsec = static_cast<long>(timeout.value_or(0) % 1000 * 1'000'000);
  const int ready =
      pselect(1, &keyboard, nullptr, nullptr, timeout ? &limit : nullptr, &while_waiting);
  if (ready == 0) return Wake::plain;
  if (ready < 0) {
    if (errno != EINTR) return Wake::closed;
    if (suspending != 0) suspend();
    const bool was_away = suspending != 0 || resumed != 0;
    if (was_away) take_terminal();
    suspending = 0;
    resumed = 0;
    return was_away ? Wake::resumed : Wake::resized;
  }
  char block[1024];
  const ssize_t count = read(0, block, sizeof block);
  if (count > 0) input.append(block, static_cast<std::size_t>(count));
  return count > 0 || (count < 0 && errno == EAGAIN) ? Wake::plain : Wake::closed;
}

bool write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(1, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR && errno != EAGAIN) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

} // namespace game::console
