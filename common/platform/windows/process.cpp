#include "common/platform/process.h"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <optional>
#include <utility>

#include <fcntl.h>
#include <io.h>

#include "common/platform/child_process.h"
#include "common/platform/environment.h"
#include "common/platform/windows/win32.h"

namespace vedette {
namespace {

// The console's handler can reach nothing but a global.
std::mutex stop_mutex;
std::optional<std::stop_source> stop_target;

/// Returns false if nothing is listening for requests to stop.
bool ask_for_stop() {
  const std::scoped_lock lock{stop_mutex};
  if (stop_target) {
    stop_target->request_stop();
  }
  return stop_target.has_value();
}

BOOL WINAPI handle_console_event(DWORD event) {
  if (!ask_for_stop()) {
    return FALSE;
  }
  // For any other event, Windows ends the process as soon as this returns.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
    ::Sleep(INFINITE);
  }
  return TRUE;
}

void stop_when_input_ends() {
  char byte = 0;
  DWORD count = 0;
  while (::ReadFile(::GetStdHandle(STD_INPUT_HANDLE), &byte, 1, &count, nullptr) && count > 0) {
  }
  if (!ask_for_stop()) {
    ::TerminateProcess(::GetCurrentProcess(), EXIT_FAILURE);
  }
}

}  // namespace

void prepare_process() {
  // A script then reads the same bytes on every system.
  ::_setmode(::_fileno(stdout), _O_BINARY);
  ::_setmode(::_fileno(stderr), _O_BINARY);
  ::SetConsoleOutputCP(CP_UTF8);
  // A drive with no stick in it is an error to report, and a crash must let the launcher start the
  // server again. Neither may wait behind a dialog.
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  if (!environment(kLifelineVariable).empty()) {
    ::SetEnvironmentVariableA(kLifelineVariable, nullptr);
    std::thread{stop_when_input_ends}.detach();
  }
}

// A file inherits its folder's rights, and sockets have no limit to raise.
void prepare_to_serve() {}

std::string sibling_program(const std::string& name) {
  std::wstring own(UNICODE_STRING_MAX_CHARS, L'\0');
  own.resize(::GetModuleFileNameW(nullptr, own.data(), UNICODE_STRING_MAX_CHARS));
  return std::filesystem::path{own}.replace_filename(name + ".exe").string();
}

void lower_thread_priority() {
  ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::jthread thread_without_signals(std::function<void()> work) {
  return std::jthread{std::move(work)};
}

class StopRequests::Impl {};

StopRequests::StopRequests(std::stop_source source) {
  const std::scoped_lock lock{stop_mutex};
  stop_target = std::move(source);
  ::SetConsoleCtrlHandler(handle_console_event, TRUE);
}

StopRequests::~StopRequests() {
  const std::scoped_lock lock{stop_mutex};
  stop_target.reset();
}

}  // namespace vedette
