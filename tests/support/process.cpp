#include "tests/support/process.h"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "common/base/failure.h"
#include "common/platform/environment.h"
#include "common/platform/files.h"

namespace vedette::test {
namespace {

constexpr int kPatienceMilliseconds = 60'000;

std::vector<char*> pointers_to(Strings& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) {
    pointers.push_back(word.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

std::string find_address() {
  const auto id = static_cast<unsigned>(::getpid());
  return fmt::format("127.{}.{}.{}", 1 + (id >> 16U), (id >> 8U) & 0xFFU, id & 0xFFU);
}

Strings without_privilege(Strings command) {
  if (::geteuid() == 0) {
    command.insert(command.begin(), {"setpriv", "--bounding-set=-all", "--inh-caps=-all"});
  }
  return command;
}

Process::Process(Strings command, const std::filesystem::path& home)
    : error_(::memfd_create("stderr", MFD_CLOEXEC)) {
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  auto [child_input, input] = make_pipe();
  auto [output, child_output] = make_pipe();
  input_ = std::move(input);
  output_ = std::move(output);
  if (command.front().starts_with("vedette")) {
    command.front() = VEDETTE_BIN_DIR "/" + command.front();
  }
  Strings variables{"HOME=" + home.string(), "LANG=C.UTF-8", "VEDETTE_FIND=" + find_address(),
                    "PATH=" VEDETTE_BIN_DIR ":" + environment("PATH")};

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, child_input.get(), STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, child_output.get(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, error_.get(), STDERR_FILENO);
  ::posix_spawn_file_actions_addchdir_np(&actions, home.c_str());
  const int error = ::posix_spawnp(&id_, command.front().c_str(), &actions, nullptr,
                                   pointers_to(command).data(), pointers_to(variables).data());
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw Failure("Cannot start {}.", command.front());
  }
}

Process::~Process() {
  if (id_ != 0) {
    signal(SIGKILL);
    ::waitpid(id_, nullptr, 0);
  }
}

void Process::write(const std::string& text) {
  write_all(input_.get(), text);
}

bool Process::read_more() {
  pollfd watched{.fd = output_.get(), .events = POLLIN, .revents = 0};
  if (::poll(&watched, 1, kPatienceMilliseconds) != 1) {
    throw Failure("The program has gone quiet after: {}", unread_);
  }
  std::array<char, 65536> chunk{};
  const ssize_t count = ::read(output_.get(), chunk.data(), chunk.size());
  unread_.append(chunk.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  return count > 0;
}

std::string Process::read_line(char end) {
  while (unread_.find(end) == std::string::npos) {
    if (!read_more()) {
      throw Failure("The program has ended: {}", finish().error);
    }
  }
  std::string line = unread_.substr(0, unread_.find(end));
  unread_.erase(0, line.size() + 1);
  return line;
}

std::string Process::read_until(const std::string& text) {
  std::string lines;
  while (lines.find(text) == std::string::npos) {
    lines += read_line() + "\n";
  }
  return lines;
}

Json Process::ask(const std::string& command) {
  write(command + "\n");
  return Json::parse(read_line());
}

Json Process::operator()(const std::string& commands) {
  Json reply;
  for (const std::string& command : split(commands, ';')) {
    reply = ask(command);
    if (reply["ok"] != true) {
      throw Failure("\"{}\" was refused: {}", command, reply["error"].dump());
    }
  }
  return reply["view"];
}

void Process::signal(int number) const {
  if (id_ != 0) {
    ::kill(id_, number);
  }
}

ProcessResult Process::finish() {
  input_ = {};
  while (read_more()) {
  }
  int status = 0;
  ::waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), std::exchange(unread_, {}),
          read_file(fmt::format("/proc/self/fd/{}", error_.get()))};
}

ProcessResult Club::run(const Strings& command, const std::string& input) const {
  Process process{command, home_.path()};
  process.write(input);
  return process.finish();
}

void Club::found(const Strings& arguments) {
  Strings command{"vedette-server", "new", "--json"};
  append(command, arguments);
  codes_ = Json::parse(start(command)->read_line())["codes"];
}

void Club::serve(const Strings& more_arguments) {
  Strings command{"vedette-server", "serve", "--listen", address_};
  append(command, more_arguments);
  server_ = start(command);
  const std::string line = server_->read_line();
  ensure(line.starts_with("listening on 127.0.0.1:"), "the server says where it listens");
  address_ = split(line, ' ').back();
}

ProcessResult Club::stop_server() {
  server_->signal(SIGTERM);
  ProcessResult finished = server_->finish();
  ensure(finished.status == 0, "the server stops well");
  return finished;
}

Strings Club::join_command(const std::string& seat) const {
  return {seat == "umpire" ? "vedette-umpire" : "vedette", "join", codes_.at(seat), "--server",
          address_};
}

std::unique_ptr<Process> Club::join(const std::string& seat, const std::string& mode) const {
  Strings command = join_command(seat);
  command.push_back(mode);
  return start(command);
}

}  // namespace vedette::test
