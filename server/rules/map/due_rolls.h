#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Makes each event table of that occasion due (realm rule 6). A joker or a capture is one side's,
/// and a turn is every side's.
void call_for_rolls(RuleContext& context, wire::EventTable::Occasion occasion,
                    Side side = wire::NO_SIDE, Area town = wire::NO_AREA);

}  // namespace vedette::rules
