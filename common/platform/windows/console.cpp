#include "common/platform/console.h"

#include <array>
#include <thread>

#include "common/base/limits.h"
#include "common/platform/file.h"
#include "common/platform/windows/win32.h"

namespace vedette {
namespace {

win32::Handle make_event(bool stays_set) {
  win32::Handle event{::CreateEventW(nullptr, stays_set, FALSE, nullptr)};
  if (!event) {
    throw Failure("Cannot make an event: {}.", system_error_text());
  }
  return event;
}

/// Blocks until standard input has something, and returns nothing at its end.
std::string read_chunk() {
  constexpr DWORD kLength = 4 * limits::kKibibyte;
  constexpr wchar_t kControlZ = 26;
  const HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
  DWORD count = 0;
  if (is_terminal(StandardStream::kInput)) {
    std::array<wchar_t, kLength> typed{};
    return ::ReadConsoleW(input, typed.data(), kLength, &count, nullptr) && typed[0] != kControlZ
               ? win32::to_utf8({typed.data(), count})
               : "";
  }
  std::array<char, kLength> bytes{};
  return ::ReadFile(input, bytes.data(), kLength, &count, nullptr)
             ? std::string{bytes.data(), count}
             : "";
}

/// Windows cannot wait for a pipe together with an event, so a thread does each read. The read
/// goes on even if its caller is woken, and the next caller takes its result.
struct InputReader {
  win32::Handle has_read = make_event(false);
  bool is_reading = false;
  std::string chunk;
};

}  // namespace

bool is_terminal(StandardStream stream) {
  constexpr std::array kHandles{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  DWORD mode = 0;
  return ::GetConsoleMode(::GetStdHandle(kHandles.at(static_cast<std::size_t>(stream))), &mode);
}

struct Wakeup::Handles {
  win32::Handle event = make_event(true);
};

Wakeup::Wakeup() : handles_(std::make_unique<Handles>()) {}

Wakeup::~Wakeup() = default;

void Wakeup::set() {
  ::SetEvent(handles_->event.get());
}

void Wakeup::clear() {
  ::ResetEvent(handles_->event.get());
}

void Wakeup::wait(std::optional<std::chrono::milliseconds> limit) const {
  ::WaitForSingleObject(handles_->event.get(),
                        limit ? static_cast<DWORD>(limit->count()) : INFINITE);
}

std::optional<std::string> read_input(const Wakeup& wakeup) {
  static const auto reader = std::make_shared<InputReader>();
  if (!std::exchange(reader->is_reading, true)) {
    std::thread{[shared = reader] {
      shared->chunk = read_chunk();
      ::SetEvent(shared->has_read.get());
    }}.detach();
  }
  const std::array events{wakeup.handles().event.get(), reader->has_read.get()};
  if (::WaitForMultipleObjects(events.size(), events.data(), FALSE, INFINITE) == WAIT_OBJECT_0) {
    return std::nullopt;
  }
  reader->is_reading = false;
  return reader->chunk;
}

}  // namespace vedette
