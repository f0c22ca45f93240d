// The lists in a struct of options, which may outlive the statement that filled it in.
#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <type_traits>

namespace mazelib {
namespace detail {

// Whether the items of an argument live on after the statement: it has a name, or is only a span.
template <class Range>
concept Lasting = std::is_lvalue_reference_v<Range> || requires { Range::extent; };

} // namespace detail

/// A `std::span` that borrows a named vector, array or span, and keeps its own copy of a temporary
/// or a list in braces. It allocates only to copy more than 16 items.
template <class Item>
class KeptSpan : public std::span<const Item> {
  using Span = std::span<const Item>;

public:
  KeptSpan() = default;
  /// From whatever gives a span.
  template <class Range>
    requires(!std::same_as<std::remove_cvref_t<Range>, KeptSpan> &&
             std::convertible_to<Range&, Span>)
  constexpr KeptSpan(Range&& items) {
    hold(items, !detail::Lasting<Range>);
  }
  /// Copies the items.
  constexpr KeptSpan(std::initializer_list<Item> items) {
    hold({items.begin(), items.size()}, true);
  }
  /// Borrows from one iterator up to another.
  template <class Iterator>
    requires std::constructible_from<Span, Iterator, Iterator>
  constexpr KeptSpan(Iterator first, Iterator last) : Span(first, last) {}
  /// Borrows `count` items.
  template <class Iterator>
    requires std::constructible_from<Span, Iterator, std::size_t>
  constexpr KeptSpan(Iterator first, std::size_t count) : Span(first, count) {}

  constexpr KeptSpan(const KeptSpan& other) : Span() { hold(other.span(), other.is_copy_); }
  constexpr KeptSpan& operator=(const KeptSpan& other) {
    if (this != &other) hold(other.span(), other.is_copy_);
    return *this;
  }
  constexpr ~KeptSpan() { delete[] many_; }

private:
  static constexpr std::size_t few = 16;

  [[nodiscard]] constexpr Span span() const { return {this->data(), this->size()}; }
  // Borrowing frees nothing, since the items may be these, as in `route = route.first(3)`.
  constexpr void hold(Span items, bool copy) {
    if (copy) {
      delete[] many_;
      many_ = nullptr;
      Item* const own = items.size() > few ? many_ = new Item[items.size()] : few_;
      for (std::size_t index = 0; index < items.size(); ++index) own[index] = items[index];
      items = Span{own, items.size()};
    }
    Span::operator=(items);
    is_copy_ = copy;
  }

  Item few_[few]{};
  Item* many_ = nullptr;
  bool is_copy_ = false;
};

} // namespace mazelib
