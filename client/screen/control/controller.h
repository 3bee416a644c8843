#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "client/screen/control/console_session.h"
#include "client/screen/draw/frame.h"

namespace vedette::screen {

/// The full-screen console without a terminal: keys and clicks go in, and canvases come out.
class ScreenController {
 public:
  /// Reports after the first `seen` are marked as new.
  ScreenController(const ClientState& state, client::CommandInterpreter::Send send,
                   std::optional<std::size_t> seen);

  void press(Key key);
  /// Pastes into whatever takes text, or else into the command line. Pasting never sends anything.
  void paste(std::string_view text);
  /// Clicks on the canvas that was last drawn.
  void click(Point point);
  const Canvas& draw(Size size, Time now);

  ConsoleSession& session() { return session_; }
  /// Tells whether the last frame could not be drawn.
  bool has_failed() const { return has_failed_; }

 private:
  /// Shows a refusal or a failure as a notice, so that neither can end the console.
  void guarded(const std::function<void()>& act);
  void handle_key(Key key);
  void handle_click(Point point);
  void redraw(Size size, Time now);
  void sync_with_state();
  void offer_dispatch(std::size_t reports_read);
  void open_command_line();
  /// Returns the line that typing would go into, or null.
  LineInput* line_in_focus();
  void press_in_question(ConfirmDialog& question, Key key);
  void submit(const InputPrompt& prompt);
  void press_in_page(Key key);
  void press_in_prompt(InputPrompt& prompt, Key key);
  void click_row(int index);
  int page_height() const;

  ConsoleSession session_;
  Canvas canvas_{{}};
  Strings history_;
  /// The last key went into a line of text, so a colon is part of that text.
  bool is_typing_ = false;
  bool has_failed_ = false;
  // These record the `ClientState` as it was when the screen last caught up with it.
  client::LogCursor read_;
  int card_;
  bool online_ = true;
  std::size_t lost_at_ = 0;
  std::optional<Area> selected_at_;
};

}  // namespace vedette::screen
