// The characters that a sheet of text is spelt in.
#pragma once

#include <cstdint>

namespace mazelib {

/// Which characters text may use.
enum class Charset : std::uint8_t {
  unicode, ///< box-drawing characters, in UTF-8
  ascii    ///< `+`, `-`, `|` and other plain characters
};

} // namespace mazelib
