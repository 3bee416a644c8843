#pragma once

#include "client/screen/ui_state.h"
#include "common/base/clock.h"

namespace vedette::screen {

/// A whole drawn screen, with the scroll positions that its parts were clamped to.
struct ScreenFrame {
  Canvas canvas;
  std::optional<Point> origin{};
  int log_scroll = 0;
  int page_top = 0;
  int question_top = 0;
};

/// Draws the screen. The same arguments always give the same frame.
ScreenFrame draw_frame(const ClientState& state, const UiState& ui, Size size, Time now);
/// Draws a stand-in for a frame that could not be drawn. Commands can still be typed and answered.
Canvas draw_failure(const UiState& ui, Size size, const std::string& message);

}  // namespace vedette::screen
