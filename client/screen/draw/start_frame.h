#pragma once

#include <optional>
#include <string>

#include "client/screen/ui_state.h"

namespace vedette::screen {

/// The state of the screen that is shown before there is a campaign.
struct StartScreen {
  /// The menu's rows from this one on are remembered seats.
  static constexpr int kFirstSeatRow = 4;

  MenuDialog menu{"What would you like to do?", {}};
  /// The form is shown in place of the menu.
  std::optional<FormDialog> form{};
  /// This says why the last choice failed.
  std::string problem{};
  /// This is the code of the seat that one more Delete would forget.
  std::string code_to_forget{};
};

Canvas draw_start(const StartScreen& start, Size size);

}  // namespace vedette::screen
