// The library's macros. Define a replaceable one before any include, the same in every unit.
#pragma once

#ifndef MAZELIB_ASSERT
#include <cassert>
/// Trips on a caller's bug that is too costly to check in a release. Replaceable; `assert` by
/// default.
#define MAZELIB_ASSERT(condition, message) assert((condition) && (message))
#endif

// For the one-line steps of hot loops, which would otherwise each be a call in a debug build,
// for hot loops that need every register, and for loops over directions, which -O2 leaves rolled.
#ifdef __GNUC__
#define MAZELIB_INLINE [[gnu::always_inline]] inline
#define MAZELIB_INLINE_LAMBDA __attribute__((always_inline))
#define MAZELIB_NOINLINE [[gnu::noinline]]
#define MAZELIB_UNROLL _Pragma("GCC unroll 8")
#else
#define MAZELIB_INLINE inline
#define MAZELIB_INLINE_LAMBDA
#define MAZELIB_NOINLINE
#define MAZELIB_UNROLL
#endif
