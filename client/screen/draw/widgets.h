#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/screen/ui_state.h"

/// The parts that every screen is made of.
namespace vedette::screen {

inline constexpr Style kFaint{Ink::kFaint};
inline constexpr Style kStrong{.bold = true};
inline constexpr Style kAccent{Ink::kAccent, Paper::kNone, true};
inline constexpr Style kAlert{Ink::kAlert, Paper::kNone, true};
inline constexpr Style kGood{Ink::kGood, Paper::kNone, true};
inline constexpr Style kBar{Ink::kLight, Paper::kBar};
inline constexpr Style kCursor{Ink::kDark, Paper::kCursor, true};

/// For a side's name in running text.
Style side_style(Side side);
/// `colour` is a command's.
Style counter_style(Side side, int colour = 0);

/// Takes the first row of `rect` for a rule with a title in it.
void draw_heading(Canvas& canvas, Rect& rect, const StyledLine& title);
/// Takes as many rows of `rect` as the wrapped text needs.
void draw_paragraph(Canvas& canvas, Rect& rect, std::string_view text, Style style = {});
/// Clears and frames the rectangle, and returns its inside.
Rect draw_box(Canvas& canvas, Rect rect, const std::string& title);
/// Scrolls sideways to keep the cursor in sight.
void draw_input(Canvas& canvas, Rect rect, const LineInput& input, Style style = {});

/// Continuation lines keep the first one's indent.
Strings wrap_all(const Strings& lines, int width);
/// The first of `height` rows to show so that rows `first` to `last` are among them.
int scroll_to_show(int first, int last, int height);

struct Hint {
  std::string keys;
  std::string action;
  /// What a click on it presses, if anything.
  Key key = 0;
};

/// Those that do not fit are left out, except for the last.
void draw_hints(Canvas& canvas, Rect rect, const std::vector<Hint>& hints);

}  // namespace vedette::screen
