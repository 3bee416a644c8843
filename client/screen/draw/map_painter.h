#pragma once

#include "client/screen/canvas.h"
#include "client/screen/screen_model.h"
#include "common/text_map/text_layout.h"

namespace vedette::screen {

/// Draws that window of the map with all that is on it, starting at `corner`.
void paint_map(Canvas& canvas, Point corner, const ScreenModel& model,
               const TextLayout& text_layout, Rect window);

}  // namespace vedette::screen
