// The walk behind depth-first carving, which can stop after any passage and go on later.
#pragma once

#include <mazelib/generate/algorithm.hpp>
#include <mazelib/generate/detail/choice.hpp>
#include <mazelib/generate/detail/cursor.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>

namespace mazelib::detail {

// A walk's way back from a dead end, to a cell that it goes on from or to its island's root.
struct Retreat {
  Cell from;
  Cell to;
};

// The base of an observer that also has to `follow` each retreat, and `finish` with an island's
// last. It then knows the tree without looking at the maze.
struct RetreatObserver {};

template <class O>
concept Follower = std::derived_from<O, RetreatObserver>;

// A depth-first walk between two calls. The field and the stack are in the workspace. The field's
// sentinel lies at the bottom of the stack, so backing up needs no test for it.
class DepthFirstWalk {
public:
  // The options are a `DepthFirst`.
  template <class Options>
  DepthFirstWalk(Random random, const Options& options)
      : random_(random), style_{options.straightness, options.bias, options.bias_direction} {}

  [[nodiscard]] bool started() const { return capacity_ > 0; }

  // Opens up to `budget` passages, and tells whether the maze is finished.
  template <Topology T, Observer O>
  bool advance(Maze<T>& maze, Workspace& workspace, Cell budget, O& observer) {
    const T& topology = maze.topology();
    const Field<T> field{topology, workspace.bytes(Field<T>::bytes_for(topology))};
    if (!started()) start(field, topology.index_count());
    while (left_ > 0 && budget > 0) {
      if (depth_ == capacity_) make_room(field, workspace);
      const Cell steps = (std::min)(budget, (std::min)(left_, capacity_ - depth_));
      Cell* const stack = workspace.words(capacity_);
      stack[0] = Field<T>::sentinel(topology);
      const Cell taken = style_.straightness > 0 || style_.bias > 0
                             ? walk<true>(maze, field, stack, steps, observer)
                             : walk<false>(maze, field, stack, steps, observer);
      left_ -= taken;
      budget -= taken;
      if constexpr (Follower<O>)
        if (taken < steps || left_ == 0) observer.finish(Retreat{cell_, root_});
      if (taken < steps) find_island(field, topology.index_count());
    }
    return left_ == 0;
  }

private:
  struct Style {
    Share straightness;
    Share bias;
    Direction bias_direction;
  };

  static constexpr Direction no_heading{max_directions};

  template <Topology T>
  void start(const Field<T>& field, Cell count) {
    constexpr Cell whole_stack = 1 << 20;
    field.reset();
    capacity_ = (std::min)(count + 1, (std::max)(whole_stack, count / 8));
    left_ = count - 1;
    unscanned_ = count;
    root_ = random_.below(count);
    find_island(field, count);
  }

  // Moves to the next cell that has an unvisited neighbour, or ends the walk.
  template <Topology T>
  void find_island(const Field<T>& field, Cell count) {
    for (; unscanned_ > 0 && field.free(root_).empty(); --unscanned_)
      root_ = root_ + 1 == count ? 0 : root_ + 1;
    if (unscanned_ == 0) left_ = 0;
    cell_ = root_;
    depth_ = 1; // the sentinel
    heading_ = no_heading;
  }

  // Most cells deep in the stack have lost their free neighbours since they were pushed.
  template <Topology T>
  void make_room(const Field<T>& field, Workspace& workspace) {
    Cell* stack = workspace.words(capacity_);
    Cell kept = 0;
    for (Cell place = 0; place < depth_; ++place)
      if (!field.free(stack[place]).empty()) stack[kept++] = stack[place];
    depth_ = kept;
    if (depth_ > capacity_ - capacity_ / 4) workspace.words(capacity_ *= 2, depth_);
  }

  // The hot loop. It is bound by the chain from a cell to its free directions to the next cell, and
  // by the mispredicted branches at dead ends. It stops short when the island is finished.
  template <bool Styled, Topology T, Observer O>
  MAZELIB_NOINLINE Cell walk(Maze<T>& maze, const Field<T>& shared, Cell* const stack, Cell steps,
                             O& observer) {
    const Field<T> field = shared;
    const typename Cursor<T>::Table table{maze.topology()};
    std::uint8_t* const masks = mask_bytes(maze);
    ChoiceStream choices = choices_;
    Cell* top = stack + depth_;
    Cursor<T> cursor{table, field};
    cursor.jump(cell_);
    std::uint8_t open = masks[cell_];
    Cell left = steps;
    for (; left > 0; --left) {
      Cell cell = cursor.cell();
      DirectionSet free = cursor.claim();
      if (free.empty()) [[unlikely]] {
        masks[cell] = open;
        while (free.empty()) free = field.free(cell = *--top);
        if (top == stack) break; // that was the sentinel
        if constexpr (Follower<O>) observer.follow(Retreat{cursor.cell(), cell});
        cursor.jump(cell);
        open = masks[cell];
        if constexpr (Styled) heading_ = no_heading;
      }
      // Only a cell that will still have a choice is worth coming back to.
      *top = cell;
      top += has_several<T>(free);
      if constexpr (Styled) free = favoured(field, cell, free);
      const Choice choice = choices.next();
      const Direction direction = choose<T>(free, choice);
      if constexpr (Styled) heading_ = direction;
      observer(Passage{cell, direction});
      masks[cell] = open | bit_of(direction);
      open = cursor.move(free, choice, direction);
    }
    masks[cell_ = cursor.cell()] = open;
    choices_ = choices;
    depth_ = static_cast<Cell>(top - stack);
    return steps - left;
  }

  // The free directions that the options leave to choose from.
  template <Topology T>
  MAZELIB_INLINE DirectionSet favoured(const Field<T>& field, Cell cell, DirectionSet free) {
    if (random_.chance(style_.straightness) && free.contains(heading_)) return {bit_of(heading_)};
    if (!random_.chance(style_.bias)) return free;
    DirectionSet along;
    for (const Direction way : free)
      if (way == style_.bias_direction || field.back(cell, way) == style_.bias_direction)
        along = along.with(way);
    return along.empty() ? free : along;
  }

  Random random_;
  ChoiceStream choices_{random_.next()};
  Style style_;
  Direction heading_ = no_heading;
  Cell cell_ = 0;
  Cell depth_ = 0;
  Cell capacity_ = 0;
  Cell left_ = 0; // passages, at most
  Cell root_ = 0;
  Cell unscanned_ = 0;
};

} // namespace mazelib::detail
