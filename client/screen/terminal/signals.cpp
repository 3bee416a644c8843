#include "client/screen/terminal/signals.h"

#include <atomic>
#include <cerrno>
#include <tuple>

#include <fcntl.h>

#include "common/base/failure.h"

namespace vedette::screen {
namespace {

// A handler can reach nothing but a global.
std::atomic<int> signal_pipe{-1};
std::atomic<bool> stop_is_wanted{false};

void forward_signal(int number) {
  if (number == SIGTSTP || number == SIGCONT) {
    stop_is_wanted = number == SIGTSTP;
  }
  if (number == SIGCONT) {
    return;
  }
  const int saved = errno;
  const auto byte = static_cast<char>(number);
  std::ignore = ::write(signal_pipe, &byte, 1);
  errno = saved;
}

struct sigaction action_for(void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  return action;
}

}  // namespace

SignalPipe::SignalPipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
    throw Failure("Cannot watch for signals: {}.", system_error_text());
  }
  output_ = Descriptor{ends[0]};
  input_ = Descriptor{signal_pipe = ends[1]};
  const struct sigaction forwarding = action_for(forward_signal);
  for (std::size_t index = 0; index < kCaught.size(); ++index) {
    ::sigaction(kCaught.at(index), &forwarding, &earlier_.at(index));
  }
}

SignalPipe::~SignalPipe() {
  for (std::size_t index = 0; index < kCaught.size(); ++index) {
    ::sigaction(kCaught.at(index), &earlier_.at(index), nullptr);
  }
}

std::optional<int> SignalPipe::take() const {
  char byte = 0;
  return ::read(output_.get(), &byte, 1) == 1 ? std::optional<int>{byte} : std::nullopt;
}

void SignalPipe::suspend() {
  // Under a script the shell takes the terminal back at once, so the process may have been stopped
  // for touching it, and continued since. Nobody would continue it a second time.
  if (!stop_is_wanted) {
    return;
  }
  const struct sigaction default_action = action_for(SIG_DFL);
  struct sigaction forwarding {};
  ::sigaction(SIGTSTP, &default_action, &forwarding);
  std::ignore = std::raise(SIGTSTP);
  ::sigaction(SIGTSTP, &forwarding, nullptr);
}

}  // namespace vedette::screen
