#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/seat/grammar/arguments.h"

namespace vedette::client {

/// Reads lines from the terminal with editing, history and completion.
class LineEditor {
 public:
  /// The functions that the editor calls while it reads a line.
  struct Hooks {
    /// This hook returns when standard input or the other descriptor can be read. It may call
    /// `print`, and may throw.
    std::function<void(int other)> wait_for_key;
    std::function<Completion(std::string_view line)> complete;
  };

  explicit LineEditor(Hooks hooks);
  ~LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  /// Returns the next line, or nothing at the end of input.
  std::optional<std::string> read(std::string prompt);
  void remember(const std::string& line);
  /// Puts text above a line that is being typed.
  void print(std::string_view text);

 private:
  class Editline;
  std::unique_ptr<Editline> editline_;
};

}  // namespace vedette::client
