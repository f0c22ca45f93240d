// Errors as values, and the one place where an ignored error stops the program.
#pragma once

#include <mazelib/core/config.hpp>

#include <cstdint>
#include <exception>
#include <new>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#ifndef MAZELIB_FAIL
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
/// Takes the `Error` of a bad value that was used anyway, and must not return. Replaceable; it
/// throws by default, or prints the message and aborts when exceptions are off.
#define MAZELIB_FAIL(error) throw(error)
#else
#include <cstdio>
#include <cstdlib>
#define MAZELIB_FAIL(error) (std::fprintf(stderr, "mazelib: %s\n", (error).what()), std::abort())
#endif
#endif

namespace mazelib {

/// What was wrong with an input: the value, the cause and, for a file, the line.
class Error : public std::exception {
public:
  /// `line` counts from 1.
  explicit Error(std::string cause, std::int64_t line = 0) : cause_(std::move(cause)), line_(line) {
    if (line > 0) located_.append("line ").append(std::to_string(line)).append(": ").append(cause_);
  }

  /// For a person to read: the cause, after "line N: " where there is a line.
  [[nodiscard]] const std::string& message() const noexcept {
    return line_ > 0 ? located_ : cause_;
  }
  /// What was wrong, without the line.
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
  /// The line of the file, or 0.
  [[nodiscard]] std::int64_t line() const noexcept { return line_; }
  /// The message, for code that catches `std::exception`.
  [[nodiscard]] const char* what() const noexcept override { return message().c_str(); }

private:
  friend class Validity;
  Error() = default;

  std::string cause_;
  std::string located_;
  std::int64_t line_ = 0;
};

/// The failure point: hands the error to `MAZELIB_FAIL`.
[[noreturn]] inline void fail(const Error& error) {
  MAZELIB_FAIL(Error{error});
  std::terminate();
}

/// The outcome of a `validate()`: true when all is well, and otherwise an `Error`.
class [[nodiscard]] Validity {
public:
  Validity() = default;
  Validity(Error error) : error_(new Error(std::move(error))), valid_(false) {}

  Validity(const Validity& other)
      : error_(other.error_ != nullptr ? new Error(*other.error_) : nullptr), valid_(other.valid_) {
  }
  Validity(Validity&& other) noexcept
      : error_(std::exchange(other.error_, nullptr)), valid_(other.valid_) {}
  Validity& operator=(Validity other) noexcept {
    std::swap(error_, other.error_);
    valid_ = other.valid_;
    return *this;
  }
  ~Validity() { delete error_; }

  /// True when there is no error.
  explicit operator bool() const noexcept { return valid_; }
  /// The error. Where there is none, its message is empty.
  [[nodiscard]] const Error& error() const {
    if (error_ != nullptr) return *error_;
    // Made once and never destroyed, so that it is still there while the program exits.
    alignas(Error) static unsigned char room[sizeof(Error)];
    static const Error* const none = ::new (static_cast<void*>(room)) Error;
    return *none;
  }
  /// Goes through the failure point if there is an error.
  void or_fail() const {
    if (!valid_) fail(error());
  }

private:
  template <class>
  friend class Result;

  Error* error_ = nullptr; // kept apart, so that a check that passes makes no strings
  bool valid_ = true;      // stays false when the error is moved away
};

/// A value, or the `Error` that prevented it. Reading a missing value goes through `fail`.
template <class T>
class [[nodiscard]] Result {
public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : validity_(std::move(error)) {}

  // A union, as a `std::optional` costs nearly a megabyte of the compiler's memory for each `T`
  Result(const Result& other)
    requires std::is_copy_constructible_v<T>
  {
    validity_ = other.validity_;
    if (validity_) ::new (static_cast<void*>(&value_)) T(other.value_);
  }
  Result(Result&& other) noexcept(std::is_nothrow_move_constructible_v<T>)
      : validity_(std::move(other.validity_)) {
    if (validity_) ::new (static_cast<void*>(&value_)) T(std::move(other.value_));
  }
  Result& operator=(Result other) {
    if (validity_) value_.~T();
    validity_.valid_ = false; // in case the value's move throws
    if (other) ::new (static_cast<void*>(&value_)) T(std::move(other.value_));
    validity_ = std::move(other.validity_);
    return *this;
  }
  ~Result() {
    if (validity_) value_.~T();
  }

  /// True when there is a value.
  explicit operator bool() const noexcept { return static_cast<bool>(validity_); }
  /// The error. Where there is none, its message is empty.
  [[nodiscard]] const Error& error() const { return validity_.error(); }

  /// The value. `*result` and `result->member` are the same.
  [[nodiscard]] const T& value() const& {
    validity_.or_fail();
    return value_;
  }
  [[nodiscard]] T& value() & {
    validity_.or_fail();
    return value_;
  }
  [[nodiscard]] T value() && { return std::move(value()); }

  const T& operator*() const& { return value(); }
  T& operator*() & { return value(); }
  T operator*() && { return std::move(value()); }
  const T* operator->() const { return &value(); }
  T* operator->() { return &value(); }

private:
  union {
    T value_; // while there is no error
  };
  Validity validity_;
};

namespace detail {

MAZELIB_NOINLINE inline Validity out_of_range(const char* name, std::int64_t value,
                                              std::int64_t low, std::int64_t high) {
  std::string cause = name; // every maze compiles this, and `append` costs less than `+`
  cause.append(" is ").append(std::to_string(value)).append(", but must be from ");
  return Error{cause.append(std::to_string(low)).append(" to ").append(std::to_string(high))};
}

} // namespace detail

/// Valid when `low <= value <= high`; otherwise an error that names the value and its range.
inline Validity validate_range(const char* name, std::int64_t value, std::int64_t low,
                               std::int64_t high) {
  if (value >= low && value <= high) return {};
  return detail::out_of_range(name, value, low, high);
}

/// The `validate()` of a topology or of options. A type that has none is always valid.
template <class T>
Validity validate([[maybe_unused]] const T& value) {
  if constexpr (requires { value.validate(); })
    return value.validate();
  else
    return {};
}

namespace detail {

// The first of the checks that fails. One that makes sense only once those before it have passed is
// given as a function, which is called only then.
template <class Check, class... Rest>
Validity first_error(const Check& first, const Rest&... rest) {
  if constexpr (requires { first(); }) {
    if (const auto outcome = first(); !outcome) return outcome.error();
  } else if (!first) {
    return first.error();
  }
  if constexpr (sizeof...(rest) > 0) return first_error(rest...);
  return {};
}

} // namespace detail
} // namespace mazelib
