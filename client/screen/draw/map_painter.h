#pragma once

#include "client/screen/canvas.h"
#include "client/screen/scene.h"
#include "common/text_map/text_layout.h"

namespace vedette::screen {

/// Draws that window of the sketch with all that the scene has on it, starting at `corner`.
void paint_map(Canvas& canvas, Point corner, const Scene& scene, const TextLayout& sketch,
               Rect window);

}  // namespace vedette::screen
