#pragma once

#include <string>

#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// Applies a game's result to one of its platoons (platoon rules 9 to 13).
void apply_engagement(RosterEditor& editor, const wire::Engagement& game);

/// Returns the battle's result as it concerns that platoon.
wire::Engagement engagement_of(const Battle& battle, const wire::Result& result,
                               const std::string& platoon);

}  // namespace vedette::rules
