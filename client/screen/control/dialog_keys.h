#pragma once

#include <cstdint>

#include "client/screen/ui_state.h"

/// Keys in the dialogs that need no campaign.
namespace vedette::screen {

enum class Outcome : std::uint8_t { kStillOpen, kAccepted, kCancelled };

Outcome press_in(Pager& pager, Key key, int page_height);
Outcome press_in(Question& question, Key key, int page_height);
Outcome press_in(Menu& menu, Key key);
/// Null if the current field is not typed.
LineInput* line_in_focus(Form& form);
/// Moves between fields and edits those that are typed.
Outcome press_in(Form& form, Key key);

}  // namespace vedette::screen
