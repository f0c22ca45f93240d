// How a camera or a minimap holds its topology.
#pragma once

#include <mazelib/core/topology.hpp>

#include <optional>

namespace mazelib::detail {

// Borrows a topology that has a name, and keeps a copy of a temporary.
template <Topology T>
class KeptTopology {
public:
  explicit KeptTopology(const T& named) : borrowed_(&named) {}
  explicit KeptTopology(const T&& temporary) : own_(temporary) {}

  const T& operator*() const { return own_ ? *own_ : *borrowed_; }
  const T* operator->() const { return &**this; }

private:
  const T* borrowed_ = nullptr;
  std::optional<T> own_;
};

} // namespace mazelib::detail
