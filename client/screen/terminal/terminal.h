#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>

#include "client/screen/canvas.h"
#include "common/platform/posix/terminal.h"

struct screen;

namespace vedette::screen {

/// The user's terminal, in full-screen mode for as long as this lives. It is put back as it was on
/// destruction, and while the program is suspended. Only this class knows ncurses.
class Terminal {
 public:
  struct Paste {
    std::string text;
  };
  /// An input is a key, a click or a paste.
  using Input = std::variant<Key, Point, Paste>;

  /// Tells whether the terminal can place a cursor at all.
  static bool is_capable();

  Terminal();
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  Size size() const { return size_; }
  void show(const Canvas& canvas) const;
  void set_title(const std::string& title);
  static void ring();

  /// Says what `wait` watches, and for how long.
  struct Wait {
    bool for_input = true;
    /// This wakeup is watched too.
    const Wakeup* wakeup = nullptr;
    std::optional<std::chrono::milliseconds> limit{};
  };
  /// Sleeps until something happens, and deals with resizing and Ctrl-Z.
  void wait(const Wait& wait);
  /// Returns the next input, if one has come. It never blocks.
  std::optional<Input> read();
  /// Tells whether Ctrl-C, a signal or a hang-up has asked the program to end.
  bool is_closing() const { return is_closing_; }

 private:
  void enter();
  void leave() const;
  void resize();
  /// Returns the paste once it is complete.
  std::optional<Input> take_pasted(bool is_character, char32_t code);

  TerminalSignals signals_;
  ::screen* screen_;
  bool is_utf8_;
  bool has_title_bar_;
  int colours_ = 0;
  Size size_;
  std::string title_;
  /// These hold the part of a paste that has come so far, and when it came.
  std::optional<std::u32string> pasted_;
  std::chrono::steady_clock::time_point last_pasted_;
  bool is_closing_ = false;
};

}  // namespace vedette::screen
