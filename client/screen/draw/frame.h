#pragma once

#include "client/screen/state.h"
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
Frame draw_frame(const Picture& picture, const State& state, Size size, Time now);

}  // namespace vedette::screen
