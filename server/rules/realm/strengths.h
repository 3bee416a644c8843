#pragma once

#include <functional>
#include <span>

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions change a formation's strength outside a battle. A formation that loses all its
/// SP leaves the map.

using UnitFilter = std::function<bool(const Formation&, const wire::Unit&)>;

/// Gives the formation these units, of which some may have no SP. It emits nothing if the SP are
/// the same.
void change_strength(RuleContext& context, Side side, wire::Troops troops,
                     wire::StrengthChanged::Cause cause);
/// Takes each SP from whichever of the formations' `liable` units is then strongest.
void weaken(RuleContext& context, Side side, std::span<const Formation> formations,
            const UnitFilter& liable, int sp, wire::StrengthChanged::Cause cause);
/// Returns copies of the side's formations that are in no battle in `battles_of`, whose strengths
/// may change.
std::vector<Formation> disengaged_formations(const RuleContext& context, Side side,
                                             const Position& battles_of);

}  // namespace vedette::rules
