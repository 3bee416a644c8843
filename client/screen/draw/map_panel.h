#pragma once

#include "client/screen/scene.h"

namespace vedette::screen {

/// The rows that the map would use of that much room, at the largest scale that shows all of it.
int map_height(const Scene& scene, Size room);

/// Returns the origin, moved as far as it takes to keep the cursor in sight.
std::optional<Point> draw_map(Canvas& canvas, Rect rect, const Scene& scene);

}  // namespace vedette::screen
