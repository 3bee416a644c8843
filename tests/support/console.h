#pragma once

#include <optional>
#include <string>

#include "client/screen/control/controller.h"
#include "tests/support/world.h"

namespace vedette::test {

/// A full-screen console for a peer, with no terminal.
class Console {
 public:
  explicit Console(Peer& peer, Size size = {80, 24},
                   std::optional<std::size_t> seen = std::nullopt);

  /// Presses the keys. Characters stand for themselves, and other keys are named:
  /// "1f<Enter><Esc><Up>".
  Console& press(const std::string& keys);
  /// Clicks where the text first appears.
  Console& click(const std::string& text);
  void resize(Size size) { size_ = size; }

  std::string text();
  /// Returns the screen's text on one line with single spaces, for finding a sentence however it
  /// wraps.
  std::string words();
  screen::ScreenController& controller() { return controller_; }
  const screen::Canvas& canvas();

 private:
  Size size_;
  screen::ScreenController controller_;
};

/// Returns what `tests/screen/golden/NAME.txt` holds. If UPDATE_GOLDEN is set, the file is
/// rewritten first.
std::string golden(const std::string& name, const std::string& actual);

}  // namespace vedette::test
