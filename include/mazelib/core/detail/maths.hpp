// The few functions of <cmath> that the library needs. That header alone would be a sixth of the
// time that mazelib.hpp takes to compile, so they come from the compiler where it has them.
#pragma once

#ifdef __GNUC__
#define MAZELIB_CMATH(name) __builtin_##name
#define MAZELIB_INFINITY __builtin_inf()
#else
#include <cmath>
#define MAZELIB_CMATH(name) std::name
#define MAZELIB_INFINITY HUGE_VAL
#endif

namespace mazelib::detail {

inline constexpr double infinity = MAZELIB_INFINITY;

template <class Number>
constexpr Number abs(Number x) {
  return x < 0 ? -x : x;
}
inline double abs(double x) { return MAZELIB_CMATH(fabs)(x); }
inline double atan2(double y, double x) { return MAZELIB_CMATH(atan2)(y, x); }
inline double ceil(double x) { return MAZELIB_CMATH(ceil)(x); }
inline double copysign(double x, double sign) { return MAZELIB_CMATH(copysign)(x, sign); }
inline double cos(double x) { return MAZELIB_CMATH(cos)(x); }
inline double floor(double x) { return MAZELIB_CMATH(floor)(x); }
inline double fmod(double x, double y) { return MAZELIB_CMATH(fmod)(x, y); }
inline double hypot(double x, double y) { return MAZELIB_CMATH(hypot)(x, y); }
inline long long llround(double x) { return MAZELIB_CMATH(llround)(x); }
inline double round(double x) { return MAZELIB_CMATH(round)(x); }
inline double sin(double x) { return MAZELIB_CMATH(sin)(x); }
inline double sqrt(double x) { return MAZELIB_CMATH(sqrt)(x); }
inline double tan(double x) { return MAZELIB_CMATH(tan)(x); }

} // namespace mazelib::detail

#undef MAZELIB_CMATH
#undef MAZELIB_INFINITY
