#pragma once

#include "client/screen/scene.h"
#include "common/base/clock.h"

/// The panels around the map. One that is given `Rect&` takes the rows that it needs from the top.
namespace vedette::screen {

/// The card; or before the first, how to deploy; or at the end, the score.
void draw_card(Canvas& canvas, Rect& rect, const Scene& scene);
void draw_forces(Canvas& canvas, Rect rect, const Scene& scene);
/// What is known of the area under the cursor.
void draw_inspector(Canvas& canvas, Rect rect, const Scene& scene);
/// Returns the scroll, cut to what there is.
int draw_log(Canvas& canvas, Rect rect, const Scene& scene);

// In place of the map.
void draw_standings(Canvas& canvas, Rect& rect, const Scene& scene);
/// How many rows they would fill.
int standings_height(const Scene& scene, int width);
void draw_games(Canvas& canvas, Rect& rect, const Scene& scene);
/// That of the picked platoon.
void draw_roster(Canvas& canvas, Rect rect, const Scene& scene);

// For the umpire.
void draw_attention(Canvas& canvas, Rect& rect, const umpire::Monitor& monitor, Time now);
void draw_health(Canvas& canvas, Rect& rect, const umpire::Monitor& monitor, Time now);

}  // namespace vedette::screen
