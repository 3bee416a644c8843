#pragma once

#include <string>

#include "server/rules/play.h"

namespace vedette::rules {

/// Platoon rule 8: musters each battle that is due, and keeps what every open battle shows true to
/// its platoons.
void line_up_battles(Play& play);

/// A platoon as a battle lists it. It has no area.
wire::Troops platoon_troops(const Play& play, const std::string& platoon);

}  // namespace vedette::rules
