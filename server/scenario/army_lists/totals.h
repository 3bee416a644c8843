#pragma once

#include <vector>

#include "server/scenario/army_lists/list_entries.h"

namespace vedette::scenario {

/// Removes totals and subtotals, with a warning, so that nothing is counted twice. A row that has a
/// strength of its own but no unit's name takes that of its lowest level.
void drop_totals(std::vector<ArmyListEntry>& entries, const ArmyListTable& table,
                 ArmyListDiagnostics& diagnostics);

}  // namespace vedette::scenario
