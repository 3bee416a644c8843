#pragma once

#include "client/screen/screen_model.h"

namespace vedette::screen {

/// Returns the rows that the map would use of that much room, at the largest scale that shows all
/// of it.
int map_height(const ScreenModel& model, Size room);

/// Draws the map. Returns the origin, moved as far as it takes to keep the cursor in sight.
std::optional<Point> draw_map(Canvas& canvas, Rect rect, const ScreenModel& model);

}  // namespace vedette::screen
