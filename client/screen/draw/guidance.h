#pragma once

#include <string>
#include <vector>

#include "client/screen/draw/widgets.h"
#include "client/screen/scene.h"

/// The two lines at the foot of the screen.
namespace vedette::screen {

/// What the user can do now, or whom they wait for.
Span situation_line(const Scene& scene);
/// The keys that work now, the most useful first.
std::vector<Hint> key_hints(const Scene& scene);
std::vector<Hint> menu_hints();
std::vector<Hint> form_hints(const Form& form);

/// For the terminal's title bar.
std::string window_title(const ClientState& state);

}  // namespace vedette::screen
