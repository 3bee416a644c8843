#pragma once

#include <string>

#include "common/terms/verdict.h"
#include "server/rules/platoon/ledger.h"

namespace vedette::rules {

/// Platoon rules 5, 10 and 12: what a platoon's player decides. Each is refused, changing nothing,
/// unless it is owed.

Verdict take_reward(Ledger& ledger, const wire::Reward& reward);
Verdict demote(Ledger& ledger, const wire::Demotion& demotion);
Verdict choose_late(Ledger& ledger, const wire::Lateness& lateness);
/// With one veteran section or none, there is nothing to choose.
void demote_if_forced(Ledger& ledger);

/// An amendment can move a third defeat to before a game that has been played since. The section is
/// then the one that the owner picked before, or else the last listed.
void demote_if_overdue(Ledger& ledger, const std::string& earlier_pick);

}  // namespace vedette::rules
