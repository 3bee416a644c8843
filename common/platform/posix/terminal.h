#pragma once

#include <array>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <optional>

#include "common/base/geometry.h"
#include "common/platform/console.h"
#include "common/platform/posix/descriptor.h"

// ncurses and libedit exist only on these systems, and so does what they need besides.
namespace vedette {

/// Returns the size of the terminal's window in characters, if it has one.
std::optional<Size> terminal_size();
bool is_terminal_utf8();
/// Reads one byte of standard input, with no buffer. Returns nothing at its end.
std::optional<char> read_input_byte();

/// Catches the signals that concern a program on a terminal, so that it can wait for them together
/// with keys. Only one may exist at a time.
class TerminalSignals {
 public:
  enum class Kind : std::uint8_t { kResize, kSuspend, kEnd };
  struct Signal {
    Kind kind;
    int number;
  };

  /// Says what ended a wait.
  struct Ready {
    bool has_input = false;
    bool has_hung_up = false;
    bool is_woken = false;
  };

  TerminalSignals();
  ~TerminalSignals();
  TerminalSignals(const TerminalSignals&) = delete;
  TerminalSignals& operator=(const TerminalSignals&) = delete;

  /// Waits for a signal, and perhaps also for a key and for a wakeup.
  Ready wait(bool for_input, const Wakeup* wakeup,
             std::optional<std::chrono::milliseconds> limit = std::nullopt) const;
  std::optional<Signal> take() const;

  /// Stops the process as Ctrl-Z would have, and returns when it is continued.
  static void suspend();

 private:
  static constexpr std::array kCaught{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

  Pipe pipe_;
  std::array<struct sigaction, kCaught.size()> earlier_{};
};

}  // namespace vedette
