#pragma once

#include "common/game/verdict.h"
#include "server/rules/platoon/ledger.h"

namespace vedette::rules {

/// Platoon rules 5, 10 and 12: what a platoon's player decides. Each is refused, changing nothing,
/// unless it is owed.

Verdict take_reward(Ledger& ledger, const wire::Reward& reward);
Verdict demote(Ledger& ledger, const wire::Demotion& demotion);
Verdict choose_late(Ledger& ledger, const wire::Lateness& lateness);
/// With one veteran section or none, there is nothing to choose.
void demote_if_forced(Ledger& ledger);

}  // namespace vedette::rules
