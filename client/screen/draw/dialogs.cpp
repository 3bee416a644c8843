#include "client/screen/draw/dialogs.h"

#include <algorithm>

#include "client/screen/draw/widgets.h"
#include "common/base/unicode.h"

namespace vedette::screen {
namespace {

constexpr int kBoxRows = 2;
constexpr int kBoxColumns = 4;

int draw_scrolled(Canvas& canvas, Rect rect, const Strings& lines, int wanted_top) {
  const int top =
      std::clamp(wanted_top, 0, std::max(static_cast<int>(lines.size()) - rect.height, 0));
  Rect below{rect.x, rect.y + rect.height, rect.width, 1};
  if (top + rect.height < std::ssize(lines)) {
    canvas.write(below.cut_right(8), " ↓ more ", kAccent);
  }
  for (auto line = lines.begin() + top; line != lines.end() && rect.height > 0; ++line) {
    canvas.write(rect.cut_top(1), *line, line->ends_with(':') ? kStrong : Style{});
  }
  return top;
}

/// Removes the quotes from a choice, which is held as it would be typed.
std::string unquoted(const std::string& typed) {
  return typed.starts_with('"') ? typed.substr(1, typed.size() - 2) : typed;
}

template <typename Rows>
int widest_label(const Rows& rows) {
  int width = 0;
  for (const auto& row : rows) {
    width = std::max(width, display_width(row.label));
  }
  return width;
}

/// Calls `draw` with each row that fits, once its marker and label are drawn.
template <typename Rows, typename Draw>
void draw_rows(Canvas& canvas, Rect rect, const Rows& rows, int current, const Draw& draw) {
  const int label_width = widest_label(rows);
  for (int index = scroll_to_show(current, current, rect.height);
       index < std::ssize(rows) && rect.height > 0; ++index) {
    const auto& row = rows[static_cast<std::size_t>(index)];
    Rect line = rect.cut_top(1);
    canvas.on_click(line, ClickedRow{index});
    line.cut_left(
        canvas.write(line, {{index == current ? "▶ " : "  ", kAccent},
                            {pad(row.label, label_width), index == current ? kCursor : Style{}}}) +
        2);
    draw(line, row, index == current);
  }
}

}  // namespace

int draw_pager(Canvas& canvas, Rect rect, const Pager& pager) {
  const Rect inside = draw_box(canvas, rect, pager.title);
  return draw_scrolled(canvas, inside, wrap_all(pager.lines, inside.width), pager.top);
}

int draw_question(Canvas& canvas, Rect rect, const ConfirmDialog& question) {
  const Strings lines = wrap_all(question.details, rect.width - kBoxColumns);
  const Strings asked = wrap(question.text, rect.width - kBoxColumns);
  const Rect inside =
      draw_box(canvas, rect.cut_bottom(static_cast<int>(lines.size() + asked.size()) + kBoxRows),
               "Are you sure?");
  Rect details = inside;
  Rect last = details.cut_bottom(static_cast<int>(asked.size()));
  draw_paragraph(canvas, last, question.text, kStrong);
  return draw_scrolled(canvas, details, lines, question.top);
}

void draw_menu(Canvas& canvas, Rect rect, const MenuDialog& menu) {
  draw_rows(
      canvas,
      draw_box(canvas, rect.cut_bottom(static_cast<int>(menu.items.size()) + kBoxRows), menu.title),
      menu.items, menu.row, [&](Rect line, const MenuDialog::Item& item, bool /*current*/) {
        const std::string_view box = item.is_ticked ? "[x] " : "[ ] ";
        canvas.write(line,
                     {{std::string{menu.checklist_for ? box : ""}, kStrong}, {item.help, kFaint}});
      });
}

void draw_form(Canvas& canvas, Rect rect, const FormDialog& form) {
  draw_rows(canvas,
            draw_box(canvas, rect.cut_bottom(static_cast<int>(form.fields.size()) + kBoxRows),
                     form.title),
            form.fields, form.row, [&](Rect line, const FormDialog::Field& field, bool current) {
              if (client::is_chosen(field.type)) {
                canvas.write(line, {{"◀ ", current ? kAccent : kFaint},
                                    {unquoted(field.input.text()), kStrong},
                                    {" ▶", current ? kAccent : kFaint}});
              } else if (current) {
                draw_input(canvas, line, field.input, kStrong);
              } else {
                canvas.write(line, field.input.text(), kStrong);
              }
            });
}

}  // namespace vedette::screen
