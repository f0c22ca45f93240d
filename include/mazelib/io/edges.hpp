// A maze as an edge list, for graph tools. Linear time, and about 14 bytes a passage.
#pragma once

#include <mazelib/core/maze.hpp>

#include <charconv>
#include <cstdint>
#include <string>

namespace mazelib {
namespace detail {

inline void append_whole(std::string& text, std::uint32_t number, char then) {
  char digits[11];
  char* const end = std::to_chars(digits, digits + 10, number).ptr;
  *end = then;
  text.append(digits, static_cast<std::size_t>(end + 1 - digits));
}

} // namespace detail

/// One passage a line: its lower cell, a space and its higher cell. Lower cells rise.
template <Topology T>
[[nodiscard]] std::string to_edges(const Maze<T>& maze) {
  std::string text;
  for_each_passage(maze, [&](Passage passage, Cell other) {
    detail::append_whole(text, passage.cell, ' ');
    detail::append_whole(text, other, '\n');
  });
  return text;
}

} // namespace mazelib
