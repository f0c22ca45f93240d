// An archive that knows the cells, directions and kinds of a level.
#pragma once

#include <mazelib/adventure/detail/board.hpp>
#include <mazelib/play/detail/archive.hpp>

#include <cstdint>
#include <string_view>

namespace mazelib::adventure::detail {

inline constexpr std::string_view save_title = "mazelib-adventure-save";

class Archive : public mazelib::detail::Archive {
public:
  explicit Archive(const Level& level) : level_(&level) {}

  void flags(const char* name, Flags& value) { number(name, value, 0, 0xFFFF'FFFF); }
  void cell(Cell& value) { number("a cell", value, 0, level_->maze.topology().index_count() - 1); }
  void direction(Direction& value) {
    number("a direction", value, 0, level_->maze.topology().direction_count() - 1);
  }

  void position(Position& at) {
    bool moving = at.moving();
    cell(at.from);
    direction(at.heading);
    number("a movement", moving, 0, 1);
    number("a progress", at.progress, 0, moving ? cell_length - 1 : 0);
    require(!moving || level_->maze.is_open(at.from, at.heading), "something is inside a wall");
    if (valid) at.to = moving ? level_->maze.follow(at.from, at.heading) : at.from;
  }

  // By its name's hash, so that a save outlives a change to the list of kinds.
  void kind(std::uint32_t& index) {
    const Kinds& kinds = level_->kinds;
    std::uint64_t name = reading() ? 0 : seed_from_word(kinds[index].name);
    bits("a kind", name);
    for (index = 0; index < kinds.size() && seed_from_word(kinds[index].name) != name;) ++index;
    require(index < kinds.size(), "an actor is of a kind that the level lacks");
  }

private:
  const Level* level_;
};

} // namespace mazelib::adventure::detail
