#pragma once

#include <vector>

#include "server/scenario/army_lists/entries.h"

namespace vedette::scenario {

/// Takes out totals and subtotals, with a warning, so that nothing is counted twice. A row that has
/// a strength of its own but no unit's name takes that of its lowest level.
void drop_totals(std::vector<SheetEntry>& entries, const SheetTable& table,
                 ListDiagnostics& diagnostics);

}  // namespace vedette::scenario
