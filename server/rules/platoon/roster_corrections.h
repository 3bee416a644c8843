#pragma once

#include "common/terms/verdict.h"
#include "server/rules/platoon/ledger.h"

namespace vedette::rules {

/// The umpire's change to a roster. If it is refused, nothing has changed.
Verdict correct_roster(Ledger& ledger, const wire::Correction& correction);

/// A player's own. The tables still know the line by the name that it had.
Verdict rename_own_line(Ledger& ledger, const wire::Renaming& renaming);

}  // namespace vedette::rules
