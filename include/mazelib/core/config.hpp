// The library's macros. Define a replaceable one before any include, the same in every unit.
#pragma once

#ifndef MAZELIB_ASSERT
#include <cassert>
/// Trips on a caller's bug, such as a cell outside the maze. Replaceable; `assert` by default.
#define MAZELIB_ASSERT(condition, message) assert((condition) && (message))
#endif

// For the one-line steps of hot loops, which would otherwise each be a call in a debug build.
#ifdef __GNUC__
#define MAZELIB_INLINE [[gnu::always_inline]] inline
#else
#define MAZELIB_INLINE inline
#endif
