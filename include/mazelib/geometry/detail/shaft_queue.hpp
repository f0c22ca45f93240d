// The shafts of light that a view has found. Those that enter a cell side by side are joined, and
// nearer cells come out first, so that a shaft is nearly always whole before it goes on.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/topology.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

// Light that enters a cell, in one of the nine copies that a wrap shows.
struct Shaft {
  // For the eye's cell, and on a lattice, where every cell is convex.
  static constexpr Direction any_entrance = to_direction(max_directions);

  Cell cell;
  Direction entrance;
  Coord copy;
  double low, high; // slopes, which rise counter-clockwise
};

class ShaftQueue {
public:
  // Room for the view down any ordinary corridors.
  static constexpr std::size_t usual_size = 256;

  // Shafts no more than `hair` apart are side by side.
  template <class = void>
  void restart(double hair) {
    hair_ = hair;
    known_.clear();
    known_.reserve(usual_size);
    turns_.clear();
    turns_.reserve(usual_size);
    table_.reserve(2 * usual_size);
    table_.assign(64, vacant);
  }

  [[nodiscard]] bool empty() const { return turns_.empty(); }

  // `rank` rises with the distance to the shaft's cell. One that has grown comes out again.
  template <class = void>
  void offer(const Shaft& shaft, double rank) {
    std::uint32_t& place = place_of(shaft);
    if (place == vacant) {
      place = static_cast<std::uint32_t>(known_.size());
      known_.push_back({shaft, false});
    } else {
      Shaft& known = known_[place].shaft;
      if (known.low <= shaft.low && shaft.high <= known.high) return;
      known.low = (std::min)(known.low, shaft.low);
      known.high = (std::max)(known.high, shaft.high);
    }
    if (known_[place].waiting) return;
    known_[place].waiting = true;
    turns_.push_back({static_cast<float>(rank), place});
    std::push_heap(turns_.begin(), turns_.end(), [](Turn a, Turn b) { return a.rank > b.rank; });
    if (known_.size() < table_.size() / 2) return;
    table_.assign(2 * table_.size(), vacant);
    for (std::uint32_t number = 0; number < known_.size(); ++number)
      place_of(known_[number].shaft) = number;
  }

  template <class = void>
  Shaft take() {
    std::pop_heap(turns_.begin(), turns_.end(), [](Turn a, Turn b) { return a.rank > b.rank; });
    Known& next = known_[turns_.back().number];
    turns_.pop_back();
    next.waiting = false;
    return next.shaft;
  }

private:
  static constexpr std::uint32_t vacant = no_cell;

  struct Known {
    Shaft shaft;
    bool waiting;
  };
  struct Turn {
    float rank;
    std::uint32_t number;
  };

  // The place in the table of a shaft that this one would join, or else a vacant one.
  std::uint32_t& place_of(const Shaft& shaft) {
    const std::uint64_t key = std::uint64_t{shaft.cell} * max_directions + shaft.entrance;
    for (auto index = static_cast<std::size_t>(key * 0x9E37'79B9'7F4A'7C15ULL >> 32);; ++index) {
      std::uint32_t& place = table_[index & (table_.size() - 1)];
      if (place == vacant) return place;
      const Shaft& known = known_[place].shaft;
      if (known.cell == shaft.cell && known.entrance == shaft.entrance &&
          known.copy == shaft.copy && known.low <= shaft.high + hair_ &&
          shaft.low <= known.high + hair_)
        return place;
    }
  }

  double hair_ = 0;
  Buffer<Known> known_;
  Buffer<Turn> turns_;          // a heap of their numbers
  Buffer<std::uint32_t> table_; // their numbers, hashed by cell and entrance
};

} // namespace mazelib::detail
