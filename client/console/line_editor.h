#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/link/seat_session.h"
#include "client/seat/grammar/arguments.h"

namespace vedette::client {

/// Reads lines from the terminal with editing and history, and with libedit also completion.
class LineEditor {
 public:
  /// The functions that the editor calls while it reads a line.
  struct Hooks {
    /// This hook is called as news arrives. It may call `print`, and may throw.
    std::function<void()> meanwhile;
    std::function<Completion(std::string_view line)> complete;
  };

  /// The editor keeps the session going while it waits for keys.
  LineEditor(SeatSession& session, Hooks hooks);
  ~LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  /// Returns the next line, or nothing at the end of input.
  std::optional<std::string> read(std::string prompt);
  void remember(const std::string& line);
  /// Puts text above a line that is being typed.
  void print(std::string_view text);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace vedette::client
