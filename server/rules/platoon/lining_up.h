#pragma once

#include <string>

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Platoon rule 8: musters each battle that is due, and keeps what every open battle shows true to
/// its platoons.
void line_up_battles(Play& play);
/// The same within the play's ration. A ladder's round is long work, and its fixtures have nothing
/// to do with each other.
void line_up_fixtures(Play& play);

/// A platoon as a battle lists it. It has no area.
wire::Troops platoon_troops(const Play& play, const std::string& platoon);

}  // namespace vedette::rules
