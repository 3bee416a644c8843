#pragma once

#include <string>
#include <vector>

#include "client/screen/draw/widgets.h"
#include "client/screen/screen_model.h"

/// These functions supply the two lines at the foot of the screen, and the window's title.
namespace vedette::screen {

/// Says what the user can do now, or whom they wait for.
StyledText situation_line(const ScreenModel& model);
/// Returns the keys that work now, the most useful first.
std::vector<KeyHint> key_hints(const ScreenModel& model);
std::vector<KeyHint> menu_hints();
std::vector<KeyHint> form_hints(const FormDialog& form);

std::string window_title(const ClientState& state);

}  // namespace vedette::screen
