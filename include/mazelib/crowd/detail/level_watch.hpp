// Notices edits of a level. A terrain counts its own. A maze does not, so it is compared with a
// copy: a small one whole, and a large one a slice each time, so that the cost follows the agents.
#pragma once

#include <mazelib/crowd/detail/ground.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace mazelib::detail {

// A maze with no more cells is compared whole.
inline constexpr std::size_t small_maze = 16'384;

class LevelWatch {
public:
  // Changes whenever the level is found to have. It is never 0.
  [[nodiscard]] std::uint32_t version() const { return version_; }

  void note_change() { version_ += 2; }

  // Whether the topology is not that of the last call.
  template <Planar T>
  bool is_another(const T& topology) {
    const std::uint64_t signature = signature_of(topology);
    if (signature == signature_ && Box{topology.bounds()} == bounds_) return false;
    signature_ = signature;
    bounds_ = topology.bounds();
    note_change();
    return true;
  }

  // False if there may be edits that it has not found yet. The slice of a large maze grows with
  // the number of agents whose way depends on distant walls.
  template <Walkable Level>
  bool look(const Ground<Level>& ground, [[maybe_unused]] std::size_t watchers) {
    if constexpr (requires { ground.edits(); }) {
      if (edits_ != ground.edits()) note_change();
      edits_ = ground.edits();
      return true;
    } else {
      const std::size_t size = ground.maze.topology().index_count();
      if (size > small_maze && watchers == 0) return false;
      const std::size_t slice = small_maze + 1024 * watchers;
      compare(mask_bytes(ground.maze), size, slice);
      return size <= slice;
    }
  }

private:
  void compare(const std::uint8_t* masks, std::size_t size, std::size_t slice) {
    const bool is_new = seen_.size() != size;
    seen_.resize(size);
    if (is_new || next_ >= size || slice >= size) next_ = 0;
    const std::size_t count = is_new ? size : (std::min)(size - next_, slice);
    if (std::memcmp(&seen_[next_], masks + next_, count) != 0) {
      std::memcpy(&seen_[next_], masks + next_, count);
      note_change();
    }
    next_ += count;
  }

  std::uint32_t version_ = 1;
  std::uint64_t signature_ = 0;
  Box bounds_;
  std::uint64_t edits_ = 0;
  Buffer<std::uint8_t> seen_;
  std::size_t next_ = 0;
};

} // namespace mazelib::detail
