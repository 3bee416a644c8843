#pragma once

#include <array>
#include <csignal>
#include <optional>

#include "common/base/descriptor.h"

namespace vedette::screen {

/// Turns the signals that concern a program on a terminal into a descriptor to poll. Only one may
/// exist at a time.
class SignalPipe {
 public:
  SignalPipe();
  ~SignalPipe();
  SignalPipe(const SignalPipe&) = delete;
  SignalPipe& operator=(const SignalPipe&) = delete;

  int descriptor() const { return output_.get(); }
  std::optional<int> take() const;

  /// Stops the process as Ctrl-Z would have, and returns when it is continued.
  static void suspend();

 private:
  static constexpr std::array kCaught{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

  Descriptor output_;
  Descriptor input_;
  std::array<struct sigaction, kCaught.size()> earlier_{};
};

}  // namespace vedette::screen
