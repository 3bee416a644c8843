#pragma once

#include <optional>
#include <string>

#include "client/screen/ui_state.h"

namespace vedette::screen {

/// The screen before there is a campaign.
struct Start {
  /// From here on, the menu's rows are remembered seats.
  static constexpr int kFirstSeatRow = 4;

  Menu menu{"What would you like to do?", {}};
  /// Shown in place of the menu.
  std::optional<Form> form{};
  /// Why the last choice failed.
  std::string problem{};
  /// The code of the seat that one more Delete would forget.
  std::string doomed{};
};

Canvas draw_start(const Start& start, Size size);

}  // namespace vedette::screen
