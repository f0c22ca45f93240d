// The symmetries of a grid, and which cells they make twins. Linear time, 4 bytes a twin.
#pragma once

#include <mazelib/generate/detail/flip.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace mazelib {

/// What leaves a maze looking the same.
enum class Symmetry : std::uint8_t {
  none,
  mirror_x,  ///< swapping left and right
  mirror_y,  ///< swapping top and bottom
  mirror_xy, ///< either of those, and so a half turn too
  turn       ///< a half turn
};

namespace detail {

inline constexpr std::string_view symmetry_names[] = {"none", "mirror-x", "mirror-y", "mirror-xy",
                                                      "turn"};

// The flips of a mirror, for a range-for.
struct Flips {
  const Flip* first;
  unsigned count;

  [[nodiscard]] MAZELIB_INLINE const Flip* begin() const { return first; }
  [[nodiscard]] MAZELIB_INLINE const Flip* end() const { return first + count; }
};

} // namespace detail

/// A symmetry of one grid. A pass that is given it does to each cell's twins what it does to the
/// cell. Floors keep their order, and a mask is mirrored about its own middle.
class Mirror {
public:
  /// No symmetry, on any grid.
  Mirror() = default;

  /// The mirror of a built-in grid, or an error that names a cell with no twin.
  template <detail::Patterned T>
  static Result<Mirror> create(const T& grid, Symmetry symmetry) {
    if (const Validity valid = validate_topology(grid); !valid) return valid.error();
    if (symmetry > Symmetry::turn) return Error{"unknown symmetry"};
    if (symmetry != Symmetry::none && is_woven(grid)) return Error{"a weave cannot have symmetry"};
    Mirror mirror;
    mirror.count_ = symmetry == Symmetry::none ? 0 : symmetry == Symmetry::mirror_xy ? 3 : 1;
    for (unsigned which = 0; which < mirror.count_; ++which)
      if (const Validity valid =
              mirror.flips_[which].fill(grid, symmetry != Symmetry::mirror_y && which != 2,
                                        symmetry != Symmetry::mirror_x && which != 1);
          !valid)
        return Error{"the grid lacks the symmetry " +
                     std::string{detail::symmetry_names[static_cast<unsigned>(symmetry)]} + ": " +
                     valid.error().cause()};
    mirror.signature_ = detail::signature_of(grid);
    return mirror;
  }

  /// The twins of each cell: 3 for `mirror_xy`, 0 for `none`, and otherwise 1.
  [[nodiscard]] unsigned twin_count() const { return count_; }
  /// A cell's twin, which on an axis is the cell itself; `no_cell` if there is no such cell or
  /// twin. Those of `mirror_xy` lie opposite, to the left or right, and above or below.
  [[nodiscard]] Cell twin(Cell cell, unsigned which = 0) const {
    return which < count_ && cell < flips_[0].index_count() ? flips_[which](cell) : no_cell;
  }

private:
  // For the passes. A mirror of another grid goes through the failure point.
  template <Topology T>
  friend detail::Flips flips_on(const Mirror& mirror, const T& topology) {
    if (mirror.count_ > 0) detail::require_unwoven(topology, "a mirror");
    if (mirror.count_ > 0 && mirror.signature_ != detail::signature_of(topology))
      fail(Error{"the mirror was made for another grid"});
    return {mirror.flips_, mirror.count_};
  }

  detail::Flip flips_[3];
  unsigned count_ = 0;
  std::uint64_t signature_ = 0;
};

} // namespace mazelib
