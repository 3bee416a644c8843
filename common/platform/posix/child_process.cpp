#include "common/platform/child_process.h"

#include <csignal>
#include <system_error>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include "common/base/failure.h"
#include "common/platform/posix/descriptor.h"

namespace vedette {
namespace {

std::vector<char*> pointers_to(Strings& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) {
    pointers.push_back(word.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

Strings variables_for(ChildProcess::Streams streams) {
  Strings variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    variables.emplace_back(*variable);
  }
  if (streams != ChildProcess::Streams::kNone) {
    variables.push_back(fmt::format("{}=1", kLifelineVariable));
  }
  return variables;
}

/// Starts the command in a session of its own, so that Ctrl-C and Ctrl-Z do not reach it.
pid_t spawn(Strings command, ChildProcess::Streams streams, const Descriptor& input,
            const Descriptor& output) {
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  if (streams == ChildProcess::Streams::kNone) {
    ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  } else {
    ::posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
  }
  if (streams == ChildProcess::Streams::kPipedWithErrors) {
    ::posix_spawn_file_actions_adddup2(&actions, output.get(), STDERR_FILENO);
  }
  ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  sigset_t signals;
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::sigfillset(&signals);
  ::posix_spawnattr_setsigdefault(&attributes, &signals);
  ::sigemptyset(&signals);
  ::posix_spawnattr_setsigmask(&attributes, &signals);
  ::posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  Strings variables = variables_for(streams);
  pid_t id = 0;
  const int error = ::posix_spawnp(&id, command.front().c_str(), &actions, &attributes,
                                   pointers_to(command).data(), pointers_to(variables).data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw Failure("Cannot run {}: {}.", command.front(), std::generic_category().message(error));
  }
  return id;
}

}  // namespace

struct ChildProcess::Handles {
  pid_t id;
  Descriptor input;
  Descriptor output;
  std::optional<int> status;
};

ChildProcess::ChildProcess(const Strings& command, Streams streams) {
  Pipe input = make_pipe();
  Pipe output = make_pipe();
  handles_ = std::make_unique<Handles>(Handles{spawn(command, streams, input.reader, output.writer),
                                               std::move(input.writer), std::move(output.reader),
                                               std::nullopt});
}

ChildProcess::~ChildProcess() {
  stop();
}

std::optional<char> ChildProcess::read_byte() {
  char byte = 0;
  ssize_t count = 0;
  while ((count = ::read(handles_->output.get(), &byte, 1)) < 0 && errno == EINTR) {
  }
  return count == 1 ? std::optional{byte} : std::nullopt;
}

void ChildProcess::ask_to_stop() {
  const Descriptor closing = std::move(handles_->input);
}

std::optional<int> ChildProcess::wait_for(std::chrono::milliseconds limit) {
  // POSIX has no wait with a time limit.
  constexpr std::chrono::milliseconds kInterval{5};
  const auto end = std::chrono::steady_clock::now() + limit;
  while (!handles_->status) {
    if (int status = 0; ::waitpid(handles_->id, &status, WNOHANG) != 0) {
      handles_->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    } else if (std::chrono::steady_clock::now() >= end) {
      break;
    } else {
      std::this_thread::sleep_for(kInterval);
    }
  }
  return handles_->status;
}

void ChildProcess::kill() {
  if (!handles_->status) {
    ::kill(-handles_->id, SIGKILL);
    ::waitpid(handles_->id, nullptr, 0);
    handles_->status = -SIGKILL;
  }
}

}  // namespace vedette
