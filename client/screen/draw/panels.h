#pragma once

#include "client/screen/screen_model.h"
#include "common/base/clock.h"

/// These functions draw the panels around the map. One that is given `Rect&` takes the rows that it
/// needs from the top.
namespace vedette::screen {

/// Draws the card. Before the first card it says how to deploy, and at the end it gives the score.
void draw_card(Canvas& canvas, Rect& rect, const ScreenModel& model);
void draw_forces(Canvas& canvas, Rect rect, const ScreenModel& model);
/// Draws what is known of the area under the cursor.
void draw_inspector(Canvas& canvas, Rect rect, const ScreenModel& model);
/// Returns the scroll position, clamped to the log.
int draw_log(Canvas& canvas, Rect rect, const ScreenModel& model);

// These panels replace the map.
void draw_standings(Canvas& canvas, Rect& rect, const ScreenModel& model);
/// Returns how many rows the standings would fill.
int standings_height(const ScreenModel& model, int width);
void draw_games(Canvas& canvas, Rect& rect, const ScreenModel& model);
/// Draws the selected platoon's roster.
void draw_roster(Canvas& canvas, Rect rect, const ScreenModel& model);

// These panels are for the umpire.
void draw_attention(Canvas& canvas, Rect& rect, const Board& board, const umpire::Monitor& monitor,
                    Time now);
void draw_health(Canvas& canvas, Rect& rect, const Board& board, const umpire::Monitor& monitor,
                 Time now);

}  // namespace vedette::screen
