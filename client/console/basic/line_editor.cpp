#include "client/console/line_editor.h"

#include <iostream>
#include <utility>

#include "client/console/blocking.h"
#include "common/base/unicode.h"

namespace vedette::client {

/// Without libedit, the editing and the history are the terminal's own.
class LineEditor::Impl {
 public:
  Impl(SeatSession& session, Hooks hooks) : session_(session), hooks_(std::move(hooks)) {}

  std::optional<std::string> read(std::string prompt) {
    prompt_ = std::move(prompt);
    std::cout << prompt_ << std::flush;
    const std::optional<std::string> line = input_.next(session_, hooks_.meanwhile);
    prompt_.clear();
    return line ? std::optional{std::string{trim(*line)}} : std::nullopt;
  }

  void print(std::string_view text) const {
    std::cout << (prompt_.empty() ? "" : "\n") << text << prompt_ << std::flush;
  }

 private:
  SeatSession& session_;
  Hooks hooks_;
  InputLines input_;
  /// The prompt is empty unless a line is being read.
  std::string prompt_;
};

LineEditor::LineEditor(SeatSession& session, Hooks hooks)
    : impl_(std::make_unique<Impl>(session, std::move(hooks))) {}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(std::string prompt) {
  return impl_->read(std::move(prompt));
}

void LineEditor::remember(const std::string& /*line*/) {}

void LineEditor::print(std::string_view text) {
  impl_->print(text);
}

}  // namespace vedette::client
