#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "client/screen/control/console_session.h"
#include "client/screen/draw/frame.h"

namespace vedette::screen {

/// The console without a terminal: keys and clicks go in, and canvases come out.
class Controller {
 public:
  /// Reports after the first `seen` are marked as new.
  Controller(const ClientState& state, client::Interpreter::Send send,
             std::optional<std::size_t> seen);

  void press(Key key);
  /// It goes into whatever takes text, or else the command line, and is never sent by itself.
  void paste(std::string_view text);
  /// On the canvas that was last drawn.
  void click(Point point);
  const Canvas& draw(Size size, Time now);

  ConsoleSession& session() { return session_; }
  /// Whether the last frame could not be drawn.
  bool has_failed() const { return has_failed_; }

 private:
  /// Shows a refusal or a failure as a notice, so that neither can end the console.
  void guarded(const std::function<void()>& act);
  void take_key(Key key);
  void take_click(Point point);
  void redraw(Size size, Time now);
  void catch_up();
  void offer_dispatch(std::size_t reports_read);
  void open_command_line();
  /// Null unless typing would go into a line of text.
  LineInput* line_in_focus();
  void press_in_question(Question& question, Key key);
  void submit(const Prompt& prompt);
  void press_in_page(Key key);
  void press_in_prompt(Prompt& prompt, Key key);
  void click_row(int index);
  int page_height() const;

  ConsoleSession session_;
  Canvas canvas_{{}};
  Strings history_;
  /// The last key went into a line of text, so a colon is part of that.
  bool is_typing_ = false;
  bool has_failed_ = false;
  // What the picture was when the state last caught up with it.
  client::ReadingPlace read_;
  int card_;
  bool online_ = true;
  std::size_t lost_at_ = 0;
  std::optional<Area> selected_at_;
};

}  // namespace vedette::screen
