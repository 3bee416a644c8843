#include "common/base/child_process.h"

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "common/base/failure.h"

namespace vedette {

std::string sibling_program(const std::string& name) {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path() / name;
}

ChildProcess::ChildProcess(Strings command) {
  if (::access(command.front().c_str(), X_OK) != 0) {
    throw Failure("Cannot run {}: {}.", command.front(), system_error_text());
  }
  std::vector<char*> arguments;
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  std::array<int, 2> ends{-1, -1};
  const bool piped = ::pipe2(ends.data(), O_CLOEXEC) == 0;
  output_ = Descriptor{ends[0]};
  const Descriptor input{ends[1]};
  id_ = piped ? ::fork() : -1;
  if (id_ < 0) {
    throw Failure("Cannot run {}: {}.", command.front(), system_error_text());
  }
  if (id_ == 0) {
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    ::setsid();  // Ctrl-C and Ctrl-Z are for the console.
    ::dup2(input.get(), STDOUT_FILENO);
    ::closefrom(STDERR_FILENO + 1);  // It must hold none of this one's sockets or locks.
    ::execv(arguments.front(), arguments.data());
    std::_Exit(EXIT_FAILURE);
  }
}

ChildProcess::~ChildProcess() {
  ask_to_stop();
  ::waitpid(id_, nullptr, 0);
}

void ChildProcess::ask_to_stop() const {
  ::kill(id_, SIGTERM);
}

std::optional<std::string> ChildProcess::read_line() {
  std::string line;
  for (char byte = 0; ::read(output_.get(), &byte, 1) == 1; line += byte) {
    if (byte == '\n') {
      return line;
    }
  }
  return std::nullopt;
}

}  // namespace vedette
