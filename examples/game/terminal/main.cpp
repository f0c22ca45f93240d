// mazegame: the game in a terminal.
#include "../menu.hpp"
#include "../play.hpp"
#include "console.hpp"
#include "decoder.hpp"
#include "options.hpp"
#include "painter.hpp"
#include "save_file.hpp"

#include <cstdio>
#include <random>

namespace game {
namespace {

Millis clock_now() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
}

// The sequence that asks a terminal to put a text on the clipboard, in base 64.
std::string to_clipboard(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string sequence = "\33]52;c;";
  for (std::size_t at = 0; at < text.size(); at += 3) {
    const std::string_view three = text.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t byte = 0; byte < three.size(); ++byte)
      bits |= std::uint32_t{static_cast<unsigned char>(three[byte])} << (16 - 8 * byte);
    for (std::size_t digit = 0; digit < 4; ++digit)
      sequence += digit <= three.size() ? digits[bits >> (18 - 6 * digit) & 63] : '=';
  }
  return sequence + '\a';
}

// Returns the last command that the player copied, since not every terminal has a clipboard.
std::string run(Game& game) {
  constexpr Millis frame_time = 16, sequence_time = 40;
  Painter painter{console::has_true_colour()};
  Decoder decoder;
  std::optional<Address> titled;
  std::string copied;
  const auto command = [&] {
    return join("mazegame", game.address().empty() ? "" : " ", game.address().command());
  };
  Millis last = clock_now(), frame_due = last, input_at = last;
  for (auto wake = console::Wake::resized; wake != console::Wake::closed;) {
    const Millis now = clock_now();
    if (wake != console::Wake::plain) {
      const console::Size size = console::size();
      painter.reset(size.columns, size.rows);
      game.resize(terminal_display(size.columns, size.rows));
      titled.reset();
      last = now;
    }
    if (wake == console::Wake::resumed) game.handle({Event::blur});
    game.advance(now - std::exchange(last, now));
    while (const std::optional<Event> event = decoder.next(now - input_at >= sequence_time))
      if (game.request != Game::Request::quit) game.handle(*event);
    if (game.request == Game::Request::quit) break;
    if (std::exchange(game.request, {}) == Game::Request::copy_address) {
      console::write(to_clipboard(copied = command()));
      game.tell("Sent to the clipboard. It is also printed when you quit.");
    }
    if (titled != game.address()) console::write(join("\33]2;", command(), "\a"));
    titled = game.address();
    game.keep();
    if (!game.animated() || now >= frame_due) {
      if (!console::write(painter.paint(game.draw()))) break;
      frame_due = now + frame_time;
    }

    std::optional<Millis> timeout;
    if (!decoder.bytes.empty()) timeout = sequence_time;
    if (game.animated()) timeout = std::max<Millis>(0, frame_due - clock_now());
    const std::size_t had = decoder.bytes.size();
    wake = console::wait(decoder.bytes, timeout);
    if (decoder.bytes.size() > had) input_at = clock_now();
  }
  game.handle({Event::blur});
  game.keep();
  return copied;
}

int check_levels(const std::vector<Campaign>& campaigns) {
  int status = 0;
  for (const Campaign& campaign : campaigns)
    for (std::size_t level = 0; level < campaign.levels.size(); ++level) {
      const CampaignLevel& entry = campaign.levels[level];
      const Result<std::string> won = play_unseen(entry);
      if (!won) status = 1;
      const std::string line =
          join(campaign.title, " ", level + 1, ": ", description_of(entry),
               is_hand_drawn(entry) ? ", hand-drawn" : join(", seed ", entry.recipe.seed), ": ",
               won ? *won : "BLOCKED: " + won.error().message(), "\n");
      common::write_file("-", line).or_fail();
    }
  return status;
}

int run_command(const std::vector<std::string>& words) {
  Random random{std::random_device{}()};
  const Options options = read_options(words, random.below(100'000'000));
  if (!options.help.empty()) {
    common::write_file("-", options.help).or_fail();
    return 0;
  }
  std::vector<Campaign> campaigns = built_in_campaigns();
  if (options.campaign) {
    const common::Path path = common::path_of(*options.campaign);
    Result<Campaign> campaign = parse_campaign(*common::read_file(path));
    if (!campaign) fail(Error{common::shown(path) + ": " + campaign.error().message()});
    campaigns = {*std::move(campaign)};
  }
  if (options.check) return check_levels(campaigns);
  for (const int stream : {1, 0})
    if (!options.demo && !console::is_terminal(stream))
      fail(Error{join("standard ", stream == 0 ? "input" : "output",
                      " is not a terminal; --check plays every level without one")});

  SaveFile progress{usual_save_path()}, place{usual_save_path("place.json")},
      records{usual_save_path("arcade.json")};
  Game game{std::move(campaigns), {progress, place, records, random.next()}};
  if (options.level) enter(game, free_match(*options.level));
  if (options.named_level) enter(game, *match_named(game, *options.named_level));
  if (options.demo) play_demo(game);
  if ((options.level || options.named_level || options.demo) && game.address().empty())
    fail(Error{game.notice()});
  std::string copied;
  {
    struct Takeover {
      Takeover() { console::enter(); }
      ~Takeover() { console::leave(); }
    } const takeover;
    copied = run(game);
  }
  if (!copied.empty()) common::write_file("-", copied + "\n").or_fail();
  if (!game.trouble.empty()) std::fprintf(stderr, "mazegame: %s\n", game.trouble.c_str());
  return 0;
}

} // namespace
} // namespace game

int main(int argc, char** argv) {
  common::show_utf8();
  try {
    return game::run_command(common::command_words(argc, argv));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "mazegame: %s\n", error.what());
    return 2;
  }
}
