#include "client/screen/draw/start_frame.h"

#include <algorithm>

#include "client/screen/draw/dialogs.h"
#include "client/screen/draw/guidance.h"

namespace vedette::screen {

Canvas draw_start(const StartScreen& start, Size size) {
  constexpr Size kPanel{72, 18};
  constexpr int kProblemRows = 6;
  Canvas canvas{size};
  Rect rect = canvas.whole();
  std::vector<KeyHint> hints = start.form ? form_hints(*start.form) : menu_hints();
  if (!start.form) {
    hints.back().action = "quit";
    if (start.menu.row >= StartScreen::kFirstSeatRow) {
      hints.push_back({"Delete", "forget this seat", key::kDelete});
    }
  }
  draw_hints(canvas, rect.cut_bottom(1), hints);
  rect.cut_top((rect.height - kPanel.height) / 2);
  rect.cut_left((rect.width - kPanel.width) / 2);
  rect = rect.cut_left(kPanel.width);

  canvas.write(
      rect.cut_top(1),
      {{"♥ ", side_style(wire::RED)}, {"V E D E T T E", kStrong}, {" ♠", side_style(wire::BLACK)}});
  draw_paragraph(canvas, rect, "Campaigns in the fog of war, for battles on the table.", kFaint);
  rect.cut_top(1);
  const std::size_t rows = start.form ? start.form->fields.size() : start.menu.items.size();
  const Rect box = rect.cut_top(std::min(static_cast<int>(rows) + 2, rect.height - kProblemRows));
  if (start.form) {
    draw_form(canvas, box, *start.form);
  } else {
    draw_menu(canvas, box, start.menu);
  }
  draw_paragraph(canvas, rect, start.problem, kAlert);
  return canvas;
}

}  // namespace vedette::screen
