// Drives the real program. Every step waits for what it expects, never for a fixed time.
#include "rig.hpp"

#include <fstream>
#include <game/terminal/save_file.hpp>

#include <csignal>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>

namespace pseudo_terminal_test {

using namespace rig;
namespace fs = std::filesystem;

struct Home {
  fs::path folder;

  Home() {
    std::string name = fs::temp_directory_path() / "mazegame-XXXXXX";
    folder = mkdtemp(name.data());
    setenv("HOME", folder.c_str(), 1);
    unsetenv("XDG_DATA_HOME");
  }
  ~Home() { fs::remove_all(folder); }
};

Progress saved_progress() {
  SaveFile file{usual_save_path()};
  Progress progress;
  CHECK(synchronise(progress, file).empty());
  return progress;
}

class Program {
public:
  // With `piped`, its standard output is not the terminal.
  explicit Program(std::vector<const char*> arguments = {}, bool piped = false) {
    REQUIRE((grantpt(master_) == 0 && unlockpt(master_) == 0));
    terminal_ = open(ptsname(master_), O_RDWR | O_NOCTTY);
    set_size(80, 24);
    arguments.insert(arguments.begin(), MAZEGAME);
    arguments.push_back(nullptr);
    pid_ = fork();
    if (pid_ != 0) return;
    setpgid(0, 0); // a group with a parent outside it, as a shell makes, so that it can be stopped
    for (const int stream : {0, 1, 2}) dup2(terminal_, stream);
    if (piped) dup2(open("/dev/null", O_WRONLY), 1);
    close(master_);
    execv(MAZEGAME, const_cast<char**>(arguments.data()));
    _exit(127);
  }
  Program(const Program&) = delete;
  ~Program() {
    if (pid_ > 0 && kill(pid_, SIGKILL) == 0) waitpid(pid_, nullptr, 0);
    close(master_);
    close(terminal_);
  }

  void send(std::string_view keys) const {
    REQUIRE(write(master_, keys.data(), keys.size()) == std::ssize(keys));
  }
  void signal(int number) const { kill(pid_, number); }
  void set_size(unsigned short columns, unsigned short rows) {
    const winsize size{rows, columns, 0, 0};
    ioctl(master_, TIOCSWINSZ, &size);
    screen.assign(rows, std::string(columns, ' '));
  }

  template <class Condition>
  void until(const Condition& met, int patience = 5) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds{60};
    while (!met()) {
      if (std::chrono::steady_clock::now() > limit) FAIL("the screen stays at\n" << text());
      read_some(patience);
    }
  }
  [[nodiscard]] bool shows(std::string_view wanted) const {
    return text().find(wanted) != std::string::npos;
  }
  void expect(std::string_view wanted) {
    until([&] { return shows(wanted); });
  }
  // Its status, once it has ended or stopped.
  int status() {
    int found = 0;
    until([&] { return waitpid(pid_, &found, WNOHANG | WUNTRACED) == pid_; });
    if (!WIFSTOPPED(found)) pid_ = 0;
    return found;
  }
  void expect_restored() {
    until([&] { return !on_other_screen_; });
    termios mode{};
    tcgetattr(terminal_, &mode);
    CHECK((mode.c_lflag & (ICANON | ECHO)) == (ICANON | ECHO));
  }

  std::vector<std::string> screen; // with '?' for what is not ASCII
  std::string requests;            // for the title and the clipboard

private:
  [[nodiscard]] std::string text() const {
    std::string all;
    for (const std::string& line : screen) all += line + "\n";
    return all;
  }

  void read_some(int patience) {
    pollfd output{master_, POLLIN, 0};
    char block[1 << 14];
    const ssize_t count = poll(&output, 1, patience) > 0 ? read(master_, block, sizeof block) : 0;
    for (ssize_t i = 0; i < count; ++i) show(block[i]);
  }

  void show(char byte) {
    if (sequence_.starts_with("\33]")) {
      sequence_ += byte;
      if (byte == '\a') requests += std::exchange(sequence_, "");
    } else if (byte == '\33' || !sequence_.empty()) {
      sequence_ += byte;
      if (sequence_.size() < 3 || byte < '@') return;
      if (byte == 'H') {
        row_ = std::stoul(sequence_.substr(2)) - 1;
        column_ = std::stoul(sequence_.substr(sequence_.find(';') + 1)) - 1;
      }
      if (sequence_.starts_with("\33[?1049")) on_other_screen_ = byte == 'h';
      sequence_.clear();
    } else if (byte == '\n') {
      ++row_;
      column_ = 0;
    } else if ((byte & 0xC0) != 0x80 && row_ < screen.size() && column_ < screen[row_].size()) {
      screen[row_][column_++] = (byte & 0x80) != 0 ? '?' : byte;
    }
  }

  int master_ = posix_openpt(O_RDWR | O_NOCTTY), terminal_ = -1;
  pid_t pid_ = 0;
  std::string sequence_;
  std::size_t row_ = 0, column_ = 0;
  bool on_other_screen_ = false;
};

// Opens one of the first levels from the main menu, and types the keys that win it.
void start_winning(Program& program, std::size_t number) {
  const Level level = build_level(built_in_campaigns()[0].levels[number].recipe);
  program.expect("Free play");
  program.send("\r" + std::string(number, 'd') + "\r");
  program.until([&] { return program.shows("Tab Step") || program.shows("Tab Path"); });
  if (!program.shows("Tab Path")) program.send("\t");
  program.expect("Tab Path");
  std::string keys;
  for (const Passage move : solution(level, Gait::path)) keys += letter_for(level, move);
  program.send(keys);
}

TEST_CASE("the program goes through menus, a resize, a suspension and a win") {
  const Home home;
  Program program;
  program.expect("Free play");
  program.send("\33[B\r");
  program.expect("Hexagonal");
  program.send("\33[<0;4;2M\33[<0;4;2m"); // the back arrow
  program.expect("Quit");
  program.send("\33[A");
  program.send("\r\r\tw");
  program.expect("Moves 1");

  program.signal(SIGTSTP);
  const int stopped = program.status();
  REQUIRE(WIFSTOPPED(stopped));
  program.expect_restored();
  program.set_size(120, 40);
  program.signal(SIGCONT);
  program.expect("Paused");
  program.send("\33xp\33qwad"); // Alt and a letter does nothing
  program.expect("You found the way out");
  program.set_size(100, 30);
  program.signal(SIGWINCH);
  program.until([&] { return program.screen[1].find("Level 1") == 46; });

  std::this_thread::sleep_for(std::chrono::milliseconds{InputGate::surprise_time + 50});
  program.send("\33\33");
  program.expect("Quit");
  program.send("\33[Z\r");
  CHECK(program.status() == 0);
  program.expect_restored();
  CHECK(saved_progress().at("v1.rect.5x5.1").moves == 4);
}

TEST_CASE("a signal that ends the program restores the terminal") {
  const Home home;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    Program program{{"--seed", "77", "--shape", "Hexagonal"}};
    program.expect("Seed 77  hex 15x10");
    program.signal(number);
    const int status = program.status();
    CHECK((WIFSIGNALED(status) && WTERMSIG(status) == number));
    program.expect_restored();
  }
}

TEST_CASE("a kill during a save loses nothing, and two games at once keep both results") {
  const Home home;
  Progress old; // enough that writing it takes a while
  for (int level = 0; level < 5000; ++level) old[join("level ", level)] = {level, level};
  SaveFile file{usual_save_path()};
  REQUIRE(synchronise(old, file).empty());
  const fs::path folder = usual_save_path().parent_path();
  const auto size = fs::file_size(usual_save_path());
  {
    Program program;
    start_winning(program, 0);
    program.until(
        [&] { // its draft is there or, on a busy machine, has just been renamed
          std::error_code gone;
          for (const fs::directory_entry& each : fs::directory_iterator{folder})
            if (each.path() != usual_save_path() && each.file_size(gone) > 10'000 && !gone)
              return true;
          return fs::file_size(usual_save_path()) != size;
        },
        0);
    program.signal(SIGKILL);
    CHECK(program.status() != 0);
  }
  Progress now = saved_progress();
  now.erase("v1.rect.5x5.1");
  CHECK(now == old);

  fs::remove_all(folder);
  Program one, two;
  one.expect("Free play");
  two.expect("Free play");
  start_winning(one, 0);
  start_winning(two, 4);
  one.expect("You found the way out");
  two.expect("You found the way out");
  CHECK(saved_progress().size() == 2);
}

TEST_CASE("the program names its maze, copies that, and continues it after a kill") {
  const Home home;
  {
    Program program{{"--seed", "1", "--size", "5x5", "--dark"}};
    program.expect("Find the way");
    program.send("w");
    program.expect("Moves 1");
    CHECK_THAT(program.requests, has("]2;mazegame --recipe v1.rect.5x5.1 --dark\a"));
    SaveFile file{usual_save_path("place.json")};
    program.until([&] {
      const Place place{file};
      return !place.levels().empty() && place.levels()[0].moves == 1;
    });
  }
  Program program;
  program.expect("Continue");
  program.send("\r");
  program.expect("Moves 1");
  program.send("pdd\r");
  program.expect("Sent to the clipboard");
  CHECK_THAT(program.requests, has("]52;c;bWF6ZWdhbWUgLS1yZWNpcGUgdjEucmVjdC41eDUuMSAtLWRhcms=\a"));
  program.send("\177\177\177\r");
  CHECK(program.status() == 0);
  program.expect_restored();
  program.expect("mazegame --recipe v1.rect.5x5.1 --dark");
}

TEST_CASE("the program shows a Japanese title") {
  const Home home;
  const std::string file = home.folder / "mine.json";
  std::ofstream{file} << R"({"title": "迷路の旅", "levels": [{"recipe": "v1.rect.5x5.1"}]})";
  Program program{{"--campaign", file.c_str()}};
  program.expect("? ? ? ?"); // each has two columns, and nothing is written over its second
}

TEST_CASE("the program checks levels without a screen, and refuses to play without one") {
  const Home home;
  Program checking{{"--check"}};
  checking.expect("Campaign 15: hex 38x28 dark, seed 39: won in 64 moves");
  checking.expect("Tomb 3: square 9x4, hand-drawn: won in");
  CHECK(checking.status() == 0);
  Program piped{{}, true};
  piped.expect("standard output is not a terminal");
  const int status = piped.status();
  CHECK(WEXITSTATUS(status) == 2);
}

TEST_CASE("the program says what blocks a hand-drawn level") {
  const Home home;
  const std::string file = home.folder / "mine.json";
  std::ofstream{file} << R"({"levels": [{"map": ["+-+-+-+", "|S ! G|", "+-+-+-+"]}]})";
  Program checking{{"--check", "--campaign", file.c_str()}};
  checking.expect("hand-drawn: BLOCKED: the exit at 2,0 is cut off");
  const int status = checking.status();
  CHECK(WEXITSTATUS(status) == 1);
}

} // namespace pseudo_terminal_test
