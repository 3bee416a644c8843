#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/screen/ui_state.h"

/// Every screen is made of these styles and widgets.
namespace vedette::screen {

inline constexpr Style kFaint{Foreground::kFaint};
inline constexpr Style kStrong{.bold = true};
inline constexpr Style kAccent{Foreground::kAccent, Background::kNone, true};
inline constexpr Style kAlert{Foreground::kAlert, Background::kNone, true};
inline constexpr Style kGood{Foreground::kGood, Background::kNone, true};
inline constexpr Style kBar{Foreground::kLight, Background::kBar};
inline constexpr Style kCursor{Foreground::kDark, Background::kCursor, true};

/// Returns the style for a side's name in running text.
Style side_style(Side side);
/// `colour` is the number of a command's colour.
Style counter_style(const wire::Setting& setting, Side side, int colour = 0);

/// Takes the first row of `rect` for a line with a title in it.
void draw_heading(Canvas& canvas, Rect& rect, const StyledLine& title);
/// Takes as many rows of `rect` as the wrapped text needs.
void draw_paragraph(Canvas& canvas, Rect& rect, std::string_view text, Style style = {});
/// Clears and frames the rectangle, and returns its inside.
Rect draw_box(Canvas& canvas, Rect rect, const std::string& title);
/// Draws a line that is being typed, scrolled sideways to keep the cursor in sight.
void draw_input(Canvas& canvas, Rect rect, const LineInput& input, Style style = {});

/// Wraps each line. Its continuation lines keep its indent.
Strings wrap_all(const Strings& lines, int width);
/// Returns the first of `height` rows to show so that rows `first` to `last` are among them.
int scroll_to_show(int first, int last, int height);

/// A reminder at the foot of the screen of what some keys do.
struct KeyHint {
  std::string keys;
  std::string action;
  /// A click on the hint presses this key, unless it is 0.
  Key key = 0;
};

/// Draws the hints that fit, and always the last one.
void draw_hints(Canvas& canvas, Rect rect, const std::vector<KeyHint>& hints);

}  // namespace vedette::screen
