#pragma once

#include <source_location>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace vedette {

/// Something outside the program went wrong. The message is written for the user.
class Failure : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Failure(fmt::format_string<Args...> text, Args&&... args)
      : std::runtime_error(fmt::format(text, std::forward<Args>(args)...)) {}
};

/// Something stored is sound, but only a newer Vedette can read it.
class NewerFormat : public Failure {
 public:
  using Failure::Failure;
};

[[noreturn]] void fail_expectation(std::string_view expectation, std::source_location where);

/// An assertion that stays on. It throws, so that one broken campaign cannot stop the others.
inline void ensure(bool holds, std::string_view expectation,
                   std::source_location where = std::source_location::current()) {
  if (!holds) {
    fail_expectation(expectation, where);
  }
}

/// Runs an action that is worth trying, and ignores its failure.
template <typename Action>
void if_possible(const Action& action) {
  try {
    action();
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace vedette
