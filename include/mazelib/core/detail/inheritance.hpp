// A class that derives from a topology and hides `neighbour` or `contains` still inherits members
// that were written for the old one. The type of a pointer to a member names the class that
// declared it, which is how those are told apart and left unused.
//
//   struct Portals : RectGrid { Cell neighbour(Cell, Direction) const; };
//   &Portals::neighbour   is a member of Portals
//   &Portals::step        is a member of RectGrid, which knows of no portal
#pragma once

#include <type_traits>

namespace mazelib::detail {

template <class Member, class Class>
Class& declarer(Member Class::*);

// Whether `T` inherits a member from a class whose `neighbour` it has hidden.
template <class T, class Member, class Base>
constexpr bool predates_neighbour(Member Base::* /*member*/) {
  return requires { &Base::neighbour; } && !requires {
    requires std::is_same_v<decltype(&Base::neighbour), decltype(&T::neighbour)>;
  };
}

template <class T>
concept StaleStep = requires { requires predates_neighbour<T>(&T::step); };

template <class T>
concept StaleMinSteps = requires { requires predates_neighbour<T>(&T::min_steps); };

// Whether `neighbour` was declared beside `contains` or after it, and so gives no hole.
template <class T>
concept NeighbourKnowsHoles =
    std::is_convertible_v<decltype(declarer(&T::neighbour)), decltype(declarer(&T::contains))>;

} // namespace mazelib::detail
