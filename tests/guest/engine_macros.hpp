// What engines and platform headers define before they include us. The standard library and our
// optional packages come first, since only our own headers are on trial.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#if __has_include(<nlohmann/json.hpp>)
#include <nlohmann/json.hpp>
#endif

// Each stands for something that cannot compile, so any use of the name shows.
// NOLINTBEGIN
#define min(a, b) @
#define max(a, b) @
#define near @
#define far @
#define small @
#define None @
#define Status @
#define Bool @
#define check(a) @
#define verify(a) @
#define ensure(a) @
#define PI @
#define TEXT(a) @
#define emit @
#define signals @
#define slots @
// NOLINTEND
