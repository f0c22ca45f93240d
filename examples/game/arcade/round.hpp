// What a game of the arcade provides. The arcade gives it a clock, input, bars, and the cards for
// the pause and the result.
#pragma once

#include "../bars.hpp"
#include "../guide.hpp"
#include "input.hpp"

namespace game::arcade {

struct Outcome {
  bool won = false;
  std::string headline, remark;
  std::string again = "Retry"; // the button that starts another round
};

// One try at a game. Only `keep`, `finish` and `explain` may allocate.
class Round {
public:
  explicit Round(Millis step_length) : step_time(step_length) {}
  virtual ~Round() = default;

  // Plays `step_time` further.
  virtual void step(const Input& input) = 0;
  // Each event that no button took, with its place in units.
  virtual void handle(const Event& /*event*/, const Input& /*input*/) {}
  // A click, a tap or a drag has ended.
  virtual void release(const Drag& /*drag*/) {}

  // Comes before all else, and after each event and frame. The field is `bars.area()`.
  virtual void lay_out(Bars& bars, Widgets& widgets) = 0;
  // Paints the field, `ahead` of the last step. The bars cover whatever overhangs it.
  virtual void draw(Frame& frame, const Input& input, Millis ahead) = 0;
  // The figures in the upper bar, what matters most first.
  virtual void write_status(Line& line) const = 0;
  // The words under the field: 70 columns at most.
  [[nodiscard]] virtual std::string_view message() const = 0;
  // The goal, the controls and the pictures, for the card before the round and in a pause.
  virtual void explain(Guide& guide) const = 0;

  // Saves what a kill or leaving would lose, if anything has changed. It comes between frames.
  virtual void keep() {}
  [[nodiscard]] virtual bool over() const = 0;
  // Saves the result. It comes once, when the round is over.
  virtual Outcome finish() = 0;

  const Millis step_time;
  Millis played = 0;
};

template <class Kind>
std::unique_ptr<Round> make_round(Game& game) {
  return std::make_unique<Kind>(game);
}

// A game, as the arcade's menu lists it.
struct Cabinet {
  std::string_view title;
  std::unique_ptr<Round> (*start)(Game& game);
  // The saved result, in 12 columns at most; empty if there is none.
  std::string (*result)(const Records& records);
};

// Opens the card of the unfinished round, or of a new one. With `afresh`, a new one begins at once.
void open_round(Game& game, const Cabinet& cabinet, bool afresh);

} // namespace game::arcade
