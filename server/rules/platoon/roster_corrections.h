#pragma once

#include "common/terms/verdict.h"
#include "server/rules/platoon/ledger.h"

namespace vedette::rules {

/// The umpire's change to a roster. If it is refused, nothing has changed.
Verdict correct_roster(Ledger& ledger, const wire::Correction& correction);

}  // namespace vedette::rules
