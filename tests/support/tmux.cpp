#include "tests/support/tmux.h"

#include <thread>

#include "common/base/failure.h"

namespace vedette::test {

Tmux::Tmux(const Club& club) : club_(club) {
  const std::string settings = club.home().write(
      "tmux.conf",
      "set -g status off\nset -s escape-time 0\nset -g default-terminal tmux-256color\n");
  run({"-f", settings, "new-session", "-d", "-x", "80", "-y", "24", "env", "PS1=shell> ", "bash",
       "--norc"});
  await("shell>");
}

Tmux::~Tmux() {
  try {
    run({"kill-server"});
  } catch (const std::exception&) {
    return;  // It has gone already.
  }
}

void Tmux::enter(const std::string& line) const {
  run({"send-keys", "-l", line});
  press("Enter");
}

void Tmux::paste(const std::string& text) const {
  run({"set-buffer", text});
  run({"paste-buffer", "-p"});
}

void Tmux::press(const std::string& keys) const {
  for (const std::string& key : split(keys, ' ')) {
    run({"send-keys", key});
  }
}

std::string Tmux::await(const std::string& text) const {
  return await_output({"capture-pane", "-p"}, text);
}

void Tmux::await_value(const std::string& format, const std::string& text) const {
  await_output({"display-message", "-p", format}, text);
}

std::string Tmux::await_output(const Strings& arguments, const std::string& text) const {
  constexpr int kTries = 1000;
  for (int tries = 0; tries < kTries; ++tries) {
    if (std::string output = run(arguments); output.find(text) != std::string::npos) {
      return output;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
  }
  throw Failure("{} never came. There is:\n{}", quote(text), run(arguments));
}

std::string Tmux::run(const Strings& arguments) const {
  Strings command{"tmux", "-u", "-S", club_.home().path() / "tmux.sock"};
  append(command, arguments);
  const ProcessResult finished = club_.run(command);
  if (finished.status != 0) {
    throw Failure("tmux failed: {}", finished.error);
  }
  return finished.out;
}

}  // namespace vedette::test
