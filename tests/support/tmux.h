#pragma once

#include <string>

#include "tests/support/process.h"

namespace vedette::test {

/// A shell in a tmux server of its own, in a club's home folder.
class Tmux {
 public:
  explicit Tmux(const Club& club);
  ~Tmux();
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;

  /// Types the line and presses Enter.
  void enter(const std::string& line) const;
  void paste(const std::string& text) const;
  /// Presses the keys, which are given by tmux's names for them, with spaces between.
  void press(const std::string& keys) const;
  /// Returns the screen once it holds the text. Throws if it never does.
  std::string await(const std::string& text) const;
  /// Waits until one of tmux's formats, such as "#{pane_title}", holds the text.
  void await_value(const std::string& format, const std::string& text) const;
  std::string run(const Strings& arguments) const;

 private:
  std::string await_output(const Strings& arguments, const std::string& text) const;

  const Club& club_;
};

}  // namespace vedette::test
