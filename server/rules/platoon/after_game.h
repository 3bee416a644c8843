#pragma once

#include <string>

#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// Platoon rules 9 to 13: what a game's result does to one of its platoons.
void count_the_cost(RosterEditor& editor, const wire::Engagement& game);

/// A battle's result as it concerns that platoon.
wire::Engagement engagement_of(const Battle& battle, const wire::Result& result,
                               const std::string& platoon);

}  // namespace vedette::rules
