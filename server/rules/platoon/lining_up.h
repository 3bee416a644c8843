#pragma once

#include <string>

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Musters each battle that is due, and keeps every open battle's line-ups true to its platoons
/// (platoon rule 8).
void line_up_battles(RuleContext& context);
/// Lines up a ladder's battles as far as the work budget allows. A round is long work, and its
/// fixtures do not depend on each other.
void line_up_fixtures(RuleContext& context);

/// Returns the platoon as a battle lists it, without an area.
wire::Troops platoon_troops(const RuleContext& context, const std::string& platoon);

}  // namespace vedette::rules
