#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace vedette {

enum class StandardStream : std::uint8_t { kInput, kOutput, kError };

bool is_terminal(StandardStream stream);

/// A flag that any thread can set, and that another can wait for together with standard input.
class Wakeup {
 public:
  /// Throws a Failure if the system has none to spare.
  Wakeup();
  ~Wakeup();
  Wakeup(const Wakeup&) = delete;
  Wakeup& operator=(const Wakeup&) = delete;

  void set();
  void clear();
  void wait(std::optional<std::chrono::milliseconds> limit) const;

  /// Each system defines this, and only its own half of this folder looks inside.
  struct Handles;
  const Handles& handles() const { return *handles_; }

 private:
  std::unique_ptr<Handles> handles_;
};

/// Returns the next bytes of standard input, which are empty at its end. Returns nothing if the
/// wakeup is set first.
std::optional<std::string> read_input(const Wakeup& wakeup);

}  // namespace vedette
