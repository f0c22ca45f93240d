#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {
thread_local support::Allocations totals;
} // namespace

support::Allocations support::allocations() { return totals; }

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++totals.count;
  totals.bytes += size;
  return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc{};
}
void* operator new[](std::size_t size) { return operator new(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete[](void* memory) noexcept { std::free(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
