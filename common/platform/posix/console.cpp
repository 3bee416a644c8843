#include "common/platform/console.h"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>

#include "common/base/limits.h"
#include "common/platform/posix/wakeup_handles.h"

namespace vedette {

bool is_terminal(StandardStream stream) {
  return ::isatty(static_cast<int>(stream)) == 1;
}

Wakeup::Wakeup() : handles_(std::make_unique<Handles>(Handles{make_pipe(O_NONBLOCK)})) {}

Wakeup::~Wakeup() = default;

void Wakeup::set() {
  write_all(handles_->pipe.writer.get(), "!");
}

void Wakeup::clear() {
  std::array<char, limits::kKibibyte> bytes{};
  while (::read(handles_->pipe.reader.get(), bytes.data(), bytes.size()) == std::ssize(bytes)) {
  }
}

void Wakeup::wait(std::optional<std::chrono::milliseconds> limit) const {
  pollfd watched{.fd = handles_->pipe.reader.get(), .events = POLLIN, .revents = 0};
  ::poll(&watched, 1, limit ? static_cast<int>(limit->count()) : -1);
}

std::optional<std::string> read_input(const Wakeup& wakeup) {
  std::array<pollfd, 2> watched{
      {{.fd = wakeup.handles().pipe.reader.get(), .events = POLLIN, .revents = 0},
       {.fd = STDIN_FILENO, .events = POLLIN, .revents = 0}}};
  std::array<char, 4 * limits::kKibibyte> chunk{};
  while (true) {
    if (::poll(watched.data(), watched.size(), -1) <= 0) {
      continue;
    }
    if (watched[0].revents != 0) {
      return std::nullopt;
    }
    const ssize_t count = ::read(STDIN_FILENO, chunk.data(), chunk.size());
    if (count >= 0 || (errno != EINTR && errno != EAGAIN)) {
      return std::string(chunk.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    }
  }
}

}  // namespace vedette
