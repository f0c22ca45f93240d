// The ends of a maze in a file: its markers, or else the gaps in its border.
#pragma once

#include <mazelib/io/maze_file.hpp>
#include <mazelib/recipe/quote.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib::detail {

enum class Role : std::uint8_t { none, wall, floor, start, goal };

// `others` count only where there is none of `plain`. After ASCII come a green circle for the
// start, and a red one and a flag for the goal.
struct UsualMarkers {
  const char* name;
  std::string_view plain;
  std::string_view others;
  std::uint8_t number; // in a map of 0 and 1
};
inline constexpr UsualMarkers usual_starts{"the start", "Ss", "AaPp@\xF0\x9F\x9F\xA2", '2'};
inline constexpr UsualMarkers usual_goals{"the goal", "GgEe",
                                          "BbFf\xF0\x9F\x94\xB4\xF0\x9F\x8F\x81", '3'};

inline std::string coord_text(Coord at) {
  return std::to_string(at.x) + "," + std::to_string(at.y);
}

inline void add_phrase(std::string& list, const std::string& phrase) {
  list.append(list.empty() ? "" : ", ").append(phrase);
}

// A cell, and where its file has it: the column counts from 0, and the line is 0 if there is none.
struct Place {
  Coord at;
  std::int64_t line = 0;
  std::int64_t column = 0;

  [[nodiscard]] std::string text() const {
    if (line == 0) return coord_text(at);
    return coord_text(at) + " (line " + std::to_string(line) + ", column " +
           std::to_string(column + 1) + ")";
  }
};

class MarkedCells {
public:
  Cell start = no_cell;
  std::vector<Cell> goals;

  // Takes a start or a goal. Cells must come in rising order.
  Validity add(Role role, Cell cell, Place place) {
    if (role == Role::goal) {
      if (goals.empty() || goals.back() != cell) goals.push_back(cell);
      return {};
    }
    if (start != no_cell && start != cell)
      return Error{"there are two starts: one at " + start_place_.text() + " and one at " +
                       place.text(),
                   place.line};
    start = cell;
    start_place_ = place;
    return {};
  }

  [[nodiscard]] bool has(Cell cell) const {
    return cell == start || std::binary_search(goals.begin(), goals.end(), cell);
  }

private:
  Place start_place_;
};

// Where there are as many unmarked gaps in the border as ends that the file lacks, they are those.
inline void take_gaps(std::vector<Cell> gaps, MazeFile& file) {
  if (std::ssize(gaps) != (file.start == no_cell) + file.goals.empty()) return;
  std::sort(gaps.begin(), gaps.end());
  for (const Cell gap : gaps) {
    const bool is_start = file.start == no_cell;
    if (is_start)
      file.start = gap;
    else
      file.goals = {gap};
    add_phrase(file.assumed, "the gap at " + coord_text(file.maze.topology().coord(gap)) + " for " +
                                 (is_start ? usual_starts : usual_goals).name);
  }
}

} // namespace mazelib::detail
