#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "common/base/words.h"

namespace vedette {

/// A program finds this variable set if it is to stop when its standard input ends.
inline constexpr const char* kLifelineVariable = "VEDETTE_STOPS_WITH_INPUT";

/// Finds a program that the user has named, and returns the command that runs it. Throws a Failure
/// for whatever would stop it every time.
Strings command_for(const std::string& program);

/// A program that this one has started. It is given none of this one's files or sockets, and does
/// not hear Ctrl-C.
class ChildProcess {
 public:
  enum class Streams : std::uint8_t {
    /// This process reads its output. Its input is a pipe that ends when this process does, however
    /// that happens, and Vedette's programs then stop.
    kPiped,
    /// This process reads its errors too.
    kPipedWithErrors,
    /// It has no input, and only its errors are shown.
    kNone,
  };

  /// The first word is the program's path. No shell is involved. Throws a Failure.
  explicit ChildProcess(const Strings& command, Streams streams = Streams::kPiped);
  /// Asks the program to stop, and kills it if it does not.
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Returns nothing if the program ends first.
  std::optional<std::string> read_line();
  /// Ends the program's input. This is safe while another thread is reading.
  void ask_to_stop();
  /// Returns the exit status, which is negative for a signal, or nothing if it is still running.
  std::optional<int> wait_for(std::chrono::milliseconds limit);
  /// Ends the program at once, with any that it has started.
  void kill();

 private:
  /// Returns nothing at the end of the output.
  std::optional<char> read_byte();
  void stop();

  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace vedette
