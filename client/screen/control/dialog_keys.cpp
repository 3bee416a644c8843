#include "client/screen/control/dialog_keys.h"

#include <algorithm>
#include <limits>

namespace vedette::screen {
namespace {

/// Returns the new top line, which drawing later clamps to the text.
int scrolled(int top, Key key, int page_height) {
  constexpr int kWheelRows = 3;
  constexpr int kFarDown = std::numeric_limits<int>::max() / 2;
  top = std::min(top, kFarDown);
  switch (key) {
    case key::kUp: return top - 1;
    case key::kDown: return top + 1;
    case key::kWheelUp: return top - kWheelRows;
    case key::kWheelDown: return top + kWheelRows;
    case key::kPageUp: return top - page_height;
    case key::kPageDown:
    case U' ': return top + page_height;
    case key::kHome: return 0;
    case key::kEnd: return kFarDown;
    default: return top;
  }
}

int moved_row(int row, std::size_t rows, Key key) {
  const auto count = static_cast<int>(rows);
  if (key == key::kUp || key == key::kBackTab || key == key::kWheelUp) {
    return (row + count - 1) % count;
  }
  return key == key::kDown || key == key::kTab || key == key::kWheelDown ? (row + 1) % count : row;
}

}  // namespace

DialogOutcome press_in(Pager& pager, Key key, int page_height) {
  pager.top = scrolled(pager.top, key, page_height);
  // Any letter closes it, so the key that opened it does too.
  return key == key::kEscape || key == key::kEnter || (key::is_text(key) && key != U' ')
             ? DialogOutcome::kCancelled
             : DialogOutcome::kStillOpen;
}

DialogOutcome press_in(ConfirmDialog& question, Key key, int page_height) {
  question.top = scrolled(question.top, key, page_height);
  if (key == U'y' || key == U'Y') {
    return DialogOutcome::kAccepted;
  }
  return key == U'n' || key == U'N' || key == U'q' || key == key::kEscape
             ? DialogOutcome::kCancelled
             : DialogOutcome::kStillOpen;
}

DialogOutcome press_in(MenuDialog& menu, Key key) {
  menu.row = moved_row(menu.row, menu.items.size(), key);
  if (key == U' ' && menu.checklist_for) {
    bool& is_ticked = menu.items.at(static_cast<std::size_t>(menu.row)).is_ticked;
    is_ticked = !is_ticked;
  }
  if (key == key::kEnter) {
    return DialogOutcome::kAccepted;
  }
  return key == key::kEscape || key == U'q' ? DialogOutcome::kCancelled : DialogOutcome::kStillOpen;
}

LineInput* line_in_focus(FormDialog& form) {
  FormDialog::Field& field = form.fields.at(static_cast<std::size_t>(form.row));
  return client::is_chosen(field.type) ? nullptr : &field.input;
}

DialogOutcome press_in(FormDialog& form, Key key) {
  if (key == key::kEscape) {
    return DialogOutcome::kCancelled;
  }
  if (key == key::kEnter && form.row + 1 == std::ssize(form.fields)) {
    return DialogOutcome::kAccepted;
  }
  form.row = moved_row(form.row, form.fields.size(), key == key::kEnter ? key::kDown : key);
  if (LineInput* line = line_in_focus(form)) {
    line->press(key);
  }
  return DialogOutcome::kStillOpen;
}

}  // namespace vedette::screen
