// A session in progress as text: a version, then whole numbers, the last of which is a checksum.
// It needs no JSON parser. An adventure has the same two calls, in adventure/save.hpp.
#pragma once

#include <mazelib/io/fog_save.hpp>
#include <mazelib/play/session.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib {
namespace detail {

struct StoredSession {
  static constexpr std::string_view title = "mazelib-session-save";

  Millis time = 0;
  std::int64_t moves = 0, steps = 0, net_steps = 0;
  std::vector<Cell> trail{};
  StoredFog fog{};

  std::string transfer(Archive& archive, Cell index_count) {
    constexpr std::int64_t most = std::int64_t{1} << 62;
    for (std::int64_t* count : {&time, &moves, &steps}) archive.number("a count", *count, 0, most);
    archive.number("the steps", net_steps, -most, most);
    transfer_cells(archive, trail, index_count);
    fog.transfer(archive, index_count);
    return archive.close();
  }
};

template <class Played>
std::uint64_t level_fingerprint(const Played& session) {
  return derive_seed(derive_seed(fingerprint(session.maze()), session.ends().start),
                     session.ends().exit);
}

} // namespace detail

/// The text of a session in progress: its trail, fog, clock and counts, with the player standing in
/// the cell reached last. The maze is not in it: store its recipe too.
template <Topology T, class S, class Policy>
[[nodiscard]] std::string save(const Session<T, S, Policy>& session) {
  const SessionState& state = session.state();
  const Cell count = session.maze().topology().index_count();
  const auto trail = session.trail().cells();
  detail::StoredSession stored{session.play_time(),
                               state.walker.moves,
                               state.walker.steps,
                               state.net_steps,
                               {trail.begin(), trail.end()}};
  if (session.fog()) stored.fog = detail::StoredFog{*session.fog()};
  detail::Archive archive;
  archive.write(stored.title, detail::level_fingerprint(session));
  return stored.transfer(archive, count);
}

/// Goes on from a save of the same maze, start and exit. After an error, the session is as it was.
template <Topology T, class S, class Policy>
Validity resume(Session<T, S, Policy>& session, std::string_view text) {
  const Maze<T>& maze = session.maze();
  detail::StoredSession stored;
  detail::Archive archive;
  if (Validity ours =
          archive.read(text, stored.title, detail::level_fingerprint(session), "session");
      !ours)
    return ours;
  stored.transfer(archive, maze.topology().index_count());
  if (!archive.valid) return detail::damaged_save(archive.valid.error().cause());

  SessionState state{.walker = {session.ends(),
                                {maze.topology(), session.ends().start},
                                stored.moves,
                                stored.steps},
                     .now = stored.time,
                     .net_steps = stored.net_steps};
  Trail& trail = state.walker.trail;
  for (const Cell cell : stored.trail) {
    trail.walk(maze, detail::way_between(maze, trail.head(), cell));
    if (trail.head() != cell) return detail::damaged_save("the trail goes through a wall");
  }
  if (session.fog()) {
    Fog& fog = state.fog.emplace(maze.topology());
    stored.fog.restore(fog);
    fog.see(trail.head()); // for a save that was made in the light
  }
  session.restore(state);
  return {};
}

} // namespace mazelib
