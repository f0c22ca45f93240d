// What a stage does in the same way for a Session and for an adventure's Game.
#pragma once

#include "stage.hpp"

namespace game {

template <class Played>
class SessionStage : public Stage {
public:
  SessionStage(Played session, bool show_exit)
      : session_(std::move(session)), show_exit_(show_exit) {}

  [[nodiscard]] const Maze<AnyGrid>& maze() const override { return session_.maze(); }

  [[nodiscard]] Standing standing() const override {
    const Cell exit = session_.ends().exit;
    return {session_.cell(),
            session_.position(),
            {session_.moves(), session_.play_time()},
            session_.won() ? Outcome::won : Outcome::playing,
            session_.over(),
            show_exit_ || shade(exit) != Shade::hidden ? std::optional{exit} : std::nullopt};
  }

  [[nodiscard]] Shade shade(Cell cell) const override {
    if (session_.fog() != nullptr && !session_.fog()->is_revealed(cell)) return Shade::hidden;
    return session_.trail().contains(cell) ? Shade::trail : Shade::seen;
  }

  void steer(Stroke stroke, Intent intent) override {
    switch (stroke) {
    case Stroke::tap: return session_.tap(intent.aim, intent.gait);
    case Stroke::press: return session_.press(intent.aim, intent.gait);
    case Stroke::release: return session_.release(intent.aim);
    case Stroke::type: return session_.type(intent.aim, intent.gait);
    case Stroke::release_all: return session_.release_all();
    }
  }

protected:
  Played session_;
  bool show_exit_;
};

} // namespace game
