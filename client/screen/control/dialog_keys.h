#pragma once

#include <cstdint>

#include "client/screen/ui_state.h"

/// These functions handle keys in the dialogs that need no campaign.
namespace vedette::screen {

/// Says whether a key has closed a dialog, and how.
enum class DialogOutcome : std::uint8_t { kStillOpen, kAccepted, kCancelled };

DialogOutcome press_in(Pager& pager, Key key, int page_height);
DialogOutcome press_in(ConfirmDialog& question, Key key, int page_height);
DialogOutcome press_in(MenuDialog& menu, Key key);
/// Returns the current field's text, or null if that field is a choice.
LineInput* line_in_focus(FormDialog& form);
/// Moves between fields and edits those that are typed.
DialogOutcome press_in(FormDialog& form, Key key);

}  // namespace vedette::screen
