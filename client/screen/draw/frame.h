#pragma once

#include "client/screen/ui_state.h"
#include "common/base/clock.h"

namespace vedette::screen {

/// A whole screen, and how far each part of it turned out to be able to scroll.
struct Frame {
  Canvas canvas;
  std::optional<Point> origin{};
  int log_scroll = 0;
  int page_top = 0;
  int question_top = 0;
};

/// A pure function: the same arguments always give the same frame.
Frame draw_frame(const ClientState& state, const UiState& ui, Size size, Time now);
/// Stands in for a frame that could not be drawn. Commands can still be typed and answered.
Canvas draw_failure(const UiState& ui, Size size, const std::string& message);

}  // namespace vedette::screen
