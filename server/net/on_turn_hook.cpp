#include "server/net/on_turn_hook.h"

#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/protocol/repeated.h"

namespace vedette::net {

namespace {
constexpr int kMaxRunning = 4;
constexpr std::size_t kMaxWaiting = 1000;
constexpr std::chrono::seconds kTimeLimit{60};
constexpr std::chrono::milliseconds kPollInterval{20};

/// Finds the program as a shell would.
std::string locate_program(const std::string& program) {
  Strings candidates{program};
  if (program.find('/') == std::string::npos) {
    candidates = texts_of(split(environment("PATH") + ":.", ':'),
                          [&](const std::string& folder) { return folder + "/" + program; });
  }
  for (const std::string& candidate : candidates) {
    if (std::error_code ignored; std::filesystem::is_regular_file(candidate, ignored) &&
                                 ::access(candidate.c_str(), X_OK) == 0) {
      return std::filesystem::absolute(candidate);
    }
  }
  throw Failure("Cannot run {}. Give --on-turn one executable file, with no arguments.",
                quote(program));
}

/// Returns the command that runs the file, with a shell if it is a script that names none. Throws a
/// Failure for whatever would stop it every time.
Strings command_for(const std::string& file) {
  constexpr std::size_t kLongestFirstLine = 256;
  std::string start(kLongestFirstLine, '\0');
  std::ifstream input{file};
  start.resize(static_cast<std::size_t>(input.read(start.data(), std::ssize(start)).gcount()));
  if (!input.is_open() || start.find('\0') != std::string::npos) {
    return {file};
  }
  const std::string first_line = start.substr(0, start.find('\n'));
  if (first_line.ends_with('\r') || first_line.starts_with("\xEF\xBB\xBF")) {
    throw Failure(
        "Cannot run {}: it was saved for Windows. Save it with Unix line endings and no byte-order "
        "mark.",
        quote(file));
  }
  if (!first_line.starts_with("#!")) {
    return {"/bin/sh", file};
  }
  std::string interpreter;
  std::istringstream{first_line.substr(2)} >> interpreter;
  if (::access(interpreter.c_str(), X_OK) != 0) {
    throw Failure("Cannot run {}: its first line names {}, which is not a program here.",
                  quote(file), quote(interpreter));
  }
  return {file};
}

/// Starts the command in a process group of its own, with nothing of the server's open but standard
/// error. Returns 0 or the error.
int spawn(Strings& command, pid_t& id) {
  std::vector<char*> arguments;
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  sigset_t all;
  ::sigfillset(&all);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &all);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const int error =
      ::posix_spawn(&id, arguments.front(), &actions, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  return error;
}
}  // namespace

OnTurnHook::OnTurnHook(const std::string& program, Logger log)
    : program_(locate_program(program)),
      command_(command_for(program_)),
      log_(std::move(log)),
      queue_(kMaxWaiting) {
  for (int worker = 0; worker < kMaxRunning; ++worker) {
    workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

void OnTurnHook::run(Strings arguments) {
  arguments.insert(arguments.begin(), command_.begin(), command_.end());
  queue_.add(std::move(arguments));
}

void OnTurnHook::work(const std::stop_token& stop) {
  while (std::optional<Strings> command = queue_.take(stop)) {
    run_one(std::move(*command), stop);
  }
}

void OnTurnHook::run_one(Strings command, const std::stop_token& stop) const {
  pid_t id = 0;
  if (const int error = spawn(command, id); error != 0) {
    return log_(
        fmt::format("Cannot run {}: {}.", program_, std::generic_category().message(error)));
  }
  const auto deadline = std::chrono::steady_clock::now() + kTimeLimit;
  int status = 0;
  while (::waitpid(id, &status, WNOHANG) == 0) {
    if (stop.stop_requested() || std::chrono::steady_clock::now() > deadline) {
      ::kill(-id, SIGKILL);
      ::waitpid(id, nullptr, 0);
      return log_(fmt::format("{} had not finished, and was stopped.", program_));
    }
    std::this_thread::sleep_for(kPollInterval);
  }
  if (status != 0) {
    log_(fmt::format("{} failed with status {}.", program_,
                     WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status)));
  }
}

}  // namespace vedette::net
