#include "client/console/line_editor.h"

#include <csignal>
#include <cwchar>
#include <exception>
#include <iostream>
#include <utility>

#include <histedit.h>

#include "client/seat/commands/interpreter.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/platform/environment.h"
#include "common/platform/posix/terminal.h"

namespace vedette::client {

/// The editor's implementation, which wraps libedit.
class LineEditor::Impl {
 public:
  Impl(SeatSession& session, Hooks hooks) : session_(session), hooks_(std::move(hooks)) {
    constexpr int kLinesRemembered = 500;
    ensure(editor_ != nullptr && history_ != nullptr, "libedit starts");
    HistEvent event{};
    ::history(history_.get(), &event, H_SETSIZE, kLinesRemembered);
    EditLine* editor = editor_.get();
    ::el_set(editor, EL_CLIENTDATA, this);
    ::el_set(editor, EL_EDITOR, "emacs");
    // Its own handlers pass a signal on to the whole process group, and then retire.
    ::el_set(editor, EL_SIGNAL, 0);
    ::el_set(editor, EL_HIST, ::history, history_.get());
    ::el_set(
        editor, EL_PROMPT, +[](EditLine* self) { return owner_of(self).prompt_.data(); });
    ::el_set(
        editor, EL_GETCFN,
        +[](EditLine* self, wchar_t* key) { return owner_of(self).read_key(*key); });
    ::el_set(
        editor, EL_ADDFN, "complete", "Complete the word",
        +[](EditLine* self, int /*key*/) { return owner_of(self).complete(); });
    ::el_set(editor, EL_BIND, "^I", "complete", nullptr);
    ::el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  }

  std::optional<std::string> read(std::string prompt) {
    prompt_ = std::move(prompt);
    signals_.emplace();
    ::el_resize(editor_.get());
    int length = 0;
    const char* line = ::el_gets(editor_.get(), &length);
    signals_.reset();
    if (line == nullptr || error_) {
      std::cout << '\n';
    }
    if (error_) {
      std::rethrow_exception(std::exchange(error_, nullptr));
    }
    return line == nullptr ? std::nullopt : std::optional{std::string{trim(line)}};
  }

  void remember(const std::string& line) {
    HistEvent event{};
    ::history(history_.get(), &event, H_ENTER, line.c_str());
  }

  void print(std::string_view text) {
    if (signals_) {
      std::cout << (environment("TERM") == "dumb" ? "\n" : "\r\x1b[K");
    }
    std::cout << text << std::flush;
    if (signals_) {
      ::el_set(editor_.get(), EL_REFRESH);
    }
  }

 private:
  static Impl& owner_of(EditLine* editor) {
    void* owner = nullptr;
    ::el_get(editor, EL_CLIENTDATA, &owner);
    return *static_cast<Impl*>(owner);
  }

  /// Returns 1 for a key, or 0 at the end of input. An exception must not pass through libedit's C.
  int read_key(wchar_t& key) noexcept {
    try {
      std::mbstate_t shift_state{};
      while (true) {
        const TerminalSignals::Ready ready = signals_->wait(true, &session_.wakeup());
        if (ready.is_woken) {
          session_.pump();
          hooks_.meanwhile();
        }
        if (const std::optional<TerminalSignals::Signal> signal = signals_->take()) {
          handle_signal(*signal);
          continue;
        }
        if (!ready.has_input) {
          continue;
        }
        const std::optional<char> byte = read_input_byte();
        if (!byte) {
          return 0;
        }
        const std::size_t used = std::mbrtowc(&key, &*byte, 1, &shift_state);
        if (used <= 1) {
          return 1;
        }
        if (used == static_cast<std::size_t>(-1)) {
          shift_state = {};
        }
      }
    } catch (...) {
      error_ = std::current_exception();
      return 0;
    }
  }

  void handle_signal(TerminalSignals::Signal signal) {
    EditLine* editor = editor_.get();
    if (signal.kind != TerminalSignals::Kind::kResize) {
      // With the terminal as it was, the signal does to this process what it usually would.
      ::el_set(editor, EL_PREP_TERM, 0);
      if (signal.kind == TerminalSignals::Kind::kSuspend) {
        TerminalSignals::suspend();
      } else {
        signals_.reset();
        std::ignore = std::raise(signal.number);
        signals_.emplace();
      }
      ::el_set(editor, EL_PREP_TERM, 1);
    }
    ::el_resize(editor);
    print("");
  }

  unsigned char complete() {
    const LineInfo& info = *::el_line(editor_.get());
    const std::string typed{info.buffer, info.cursor};
    const Completion completion = hooks_.complete(typed);
    const std::string completed = apply_completion(typed, completion);
    if (completed != typed) {
      ::el_deletestr(editor_.get(), character_count(typed));
      ::el_insertstr(editor_.get(), completed.c_str());
      return CC_REFRESH;
    }
    if (completion.candidates.empty()) {
      return CC_ERROR;
    }
    std::cout << '\n' << printable(join(completion.candidates, "  ")) << std::endl;
    return CC_REDISPLAY;
  }

  SeatSession& session_;
  Hooks hooks_;
  std::unique_ptr<History, decltype(&::history_end)> history_{::history_init(), &::history_end};
  std::unique_ptr<EditLine, decltype(&::el_end)> editor_{
      ::el_init("vedette", stdin, stdout, stderr), &::el_end};
  std::string prompt_;
  /// Signals are caught only while a line is being read, when the terminal is not in its normal
  /// mode.
  std::optional<TerminalSignals> signals_;
  std::exception_ptr error_;
};

LineEditor::LineEditor(SeatSession& session, Hooks hooks)
    : impl_(std::make_unique<Impl>(session, std::move(hooks))) {}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(std::string prompt) {
  return impl_->read(std::move(prompt));
}

void LineEditor::remember(const std::string& line) {
  impl_->remember(line);
}

void LineEditor::print(std::string_view text) {
  impl_->print(text);
}

}  // namespace vedette::client
