// Counts what the program asks of operator new.
#pragma once

#include <cstddef>

namespace support {

struct Allocations {
  std::size_t count = 0;
  std::size_t bytes = 0;
};

// The totals of this thread so far.
Allocations allocations();

// What a piece of work allocates.
template <class Work>
Allocations allocations_in(Work&& work) {
  const Allocations before = allocations();
  work();
  return {allocations().count - before.count, allocations().bytes - before.bytes};
}

} // namespace support
