// A fog as text: a version, then whole numbers, the last of which is a checksum. Revealed cells are
// stored as runs. It needs no JSON parser.
#pragma once

#include <mazelib/play/detail/archive.hpp>
#include <mazelib/play/fog.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib {
namespace detail {

inline void transfer_cells(Archive& archive, std::vector<Cell>& cells, Cell index_count) {
  archive.list("cells", cells, index_count, [&](Cell& cell) {
    archive.number("a cell", cell, 0, std::int64_t{index_count} - 1);
  });
}

class StoredFog {
public:
  static constexpr std::string_view title = "mazelib-fog-save";

  StoredFog() = default;
  explicit StoredFog(const Fog& fog) : in_view_(fog.view().begin(), fog.view().end()) {
    for (Cell cell = 0; cell < index_count(fog);) {
      const Cell first = cell;
      while (cell < index_count(fog) && fog.is_revealed(cell) == (runs_.size() % 2 == 1)) ++cell;
      runs_.push_back(cell - first);
    }
  }

  static Cell index_count(const Fog& fog) { return static_cast<Cell>(fog.in_view_.size()); }

  // Of the indices and the holes among them, which is all that a fog knows of its maze.
  static std::uint64_t fingerprint(const Fog& fog) {
    std::uint64_t sum = index_count(fog);
    for (Cell index = 0; index < index_count(fog); ++index)
      if (fog.in_view_[index] == Fog::hole) sum = derive_seed(sum, index);
    return sum;
  }

  void transfer(Archive& archive, Cell index_count) {
    std::int64_t left = index_count;
    archive.list("runs", runs_, left + 1, [&](Cell& run) {
      archive.number("a run", run, 0, left);
      left -= run;
    });
    transfer_cells(archive, in_view_, index_count);
  }

  void restore(Fog& fog) const {
    fog.clear_view();
    std::fill(fog.revealed_at_.begin(), fog.revealed_at_.end(), Fog::hidden);
    fog.revealed_count_ = 0;
    Cell cell = 0;
    for (std::size_t run = 0; run < runs_.size(); ++run)
      for (const Cell end = cell + runs_[run]; cell < end; ++cell)
        if (run % 2 == 1) fog.reveal(cell);
    for (const Cell seen : in_view_) fog.see(seen);
  }

private:
  std::vector<Cell> runs_; // of hidden and of revealed indices, in turn
  std::vector<Cell> in_view_;
};

} // namespace detail

/// The text of a fog: which cells are revealed, and which are in view.
[[nodiscard]] inline std::string save(const Fog& fog) {
  using Stored = detail::StoredFog;
  detail::Archive archive;
  archive.write(Stored::title, Stored::fingerprint(fog));
  Stored{fog}.transfer(archive, Stored::index_count(fog));
  return archive.close();
}

/// Makes a fog what a saved one was. It must be for the same cells, though walls may have changed.
/// They count as revealed at time 0, so any clock will do. After an error, the fog is as it was.
inline Validity resume(Fog& fog, std::string_view text) {
  using Stored = detail::StoredFog;
  detail::Archive archive;
  if (Validity ours = archive.read(text, Stored::title, Stored::fingerprint(fog), "fog"); !ours)
    return ours;
  Stored stored;
  stored.transfer(archive, Stored::index_count(fog));
  archive.close();
  if (!archive.valid) return detail::damaged_save(archive.valid.error().cause());
  stored.restore(fog);
  return {};
}

} // namespace mazelib
