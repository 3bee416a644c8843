#include "common/platform/posix/terminal.h"

#include <atomic>
#include <cerrno>
#include <string_view>
#include <tuple>

#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>

#include "common/platform/posix/wakeup_handles.h"

namespace vedette {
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

std::optional<Size> terminal_size() {
  winsize window{};
  return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0
             ? std::optional{Size{window.ws_col, window.ws_row}}
             : std::nullopt;
}

bool is_terminal_utf8() {
  return std::string_view{::nl_langinfo(CODESET)} == "UTF-8";
}

std::optional<char> read_input_byte() {
  char byte = 0;
  return ::read(STDIN_FILENO, &byte, 1) == 1 ? std::optional{byte} : std::nullopt;
}

TerminalSignals::TerminalSignals() : pipe_(make_pipe(O_NONBLOCK)) {
  signal_pipe = pipe_.writer.get();
  const struct sigaction forwarding = action_for(forward_signal);
  for (std::size_t index = 0; index < kCaught.size(); ++index) {
    ::sigaction(kCaught.at(index), &forwarding, &earlier_.at(index));
  }
}

TerminalSignals::~TerminalSignals() {
  for (std::size_t index = 0; index < kCaught.size(); ++index) {
    ::sigaction(kCaught.at(index), &earlier_.at(index), nullptr);
  }
}

TerminalSignals::Ready TerminalSignals::wait(bool for_input, const Wakeup* wakeup,
                                             std::optional<std::chrono::milliseconds> limit) const {
  const auto watch = [](int descriptor) {
    return pollfd{.fd = descriptor, .events = POLLIN, .revents = 0};
  };
  std::array watched{watch(for_input ? STDIN_FILENO : -1), watch(pipe_.reader.get()),
                     watch(wakeup == nullptr ? -1 : wakeup->handles().pipe.reader.get())};
  ::poll(watched.data(), watched.size(), limit ? static_cast<int>(limit->count()) : -1);
  return {.has_input = watched[0].revents != 0,
          .has_hung_up = (watched[0].revents & (POLLHUP | POLLERR)) != 0,
          .is_woken = watched[2].revents != 0};
}

std::optional<TerminalSignals::Signal> TerminalSignals::take() const {
  char number = 0;
  if (::read(pipe_.reader.get(), &number, 1) != 1) {
    return std::nullopt;
  }
  if (number == SIGWINCH) {
    return Signal{Kind::kResize, number};
  }
  return Signal{number == SIGTSTP ? Kind::kSuspend : Kind::kEnd, number};
}

void TerminalSignals::suspend() {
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

}  // namespace vedette
