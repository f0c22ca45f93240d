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
#define MAZELIB_NOINLINE [[gnu::noinline]]
#define MAZELIB_UNROLL _Pragma("GCC unroll 8")
#else
#define MAZELIB_INLINE inline
#define MAZELIB_NOINLINE
#define MAZELIB_UNROLL
#endif

// For longer steps of hot loops, lambdas too, which a debug or a small build had better call.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define MAZELIB_INLINE_FOR_SPEED __attribute__((always_inline))
#else
#define MAZELIB_INLINE_FOR_SPEED
#endif
