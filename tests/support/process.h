#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include <sys/types.h>

#include "common/base/words.h"
#include "common/platform/posix/descriptor.h"
#include "common/text/reports/message_json.h"
#include "tests/support/temporary_folder.h"

namespace vedette::test {

/// Returns the only address at which this test's clients look for a server. It is on loopback, and
/// no other test has it.
std::string find_address();

/// Wraps the command so that files' permissions bind it, even if the tests are run by root.
Strings without_privilege(Strings command);

struct ProcessResult {
  int status;
  std::string out;
  std::string error;
};

/// A real program on pipes. It is killed when this goes. A read throws if nothing comes for a long
/// time, so that a broken test fails and does not hang.
class Process {
 public:
  /// Vedette's programs are found in the build, and others on the path.
  Process(Strings command, const std::filesystem::path& home);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void write(const std::string& text);
  std::string read_line(char end = '\n');
  /// Reads all the lines up to and including the first that holds the text.
  std::string read_until(const std::string& text);
  /// Sends one command to a --json client, and returns its reply.
  Json ask(const std::string& command);
  /// Sends commands with ";" between, which must all be accepted, and returns the last view.
  Json operator()(const std::string& commands);

  void signal(int number) const;
  pid_t id() const { return id_; }
  /// Ends its input and waits for it.
  ProcessResult finish();

 private:
  bool read_more();

  pid_t id_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor error_;
  std::string unread_;
};

/// One machine's home folder, with a data folder and perhaps a server on loopback.
class Club {
 public:
  ProcessResult run(const Strings& command, const std::string& input = "") const;
  std::unique_ptr<Process> start(const Strings& command) const {
    return std::make_unique<Process>(command, home_.path());
  }

  /// Runs `vedette-server new`, and keeps the codes.
  void found(const Strings& arguments);
  /// Starts the server, always on the port that it got the first time.
  void serve(const Strings& more_arguments = {});
  void kill_server() { server_.reset(); }
  /// Stops the server as Ctrl-C would. Throws unless it ends well.
  ProcessResult stop_server();
  Process& server() { return *server_; }

  Strings join_command(const std::string& seat) const;
  std::unique_ptr<Process> join(const std::string& seat, const std::string& mode = "--json") const;

  const TemporaryFolder& home() const { return home_; }
  std::filesystem::path data() const { return home_.path() / ".local/share/vedette"; }
  std::filesystem::path database() const { return data() / "vedette.db"; }
  const std::string& address() const { return address_; }
  std::string& code(const std::string& seat) { return codes_[seat]; }

 private:
  TemporaryFolder home_;
  std::map<std::string, std::string> codes_;
  std::string address_ = "127.0.0.1:0";
  std::unique_ptr<Process> server_;
};

}  // namespace vedette::test
