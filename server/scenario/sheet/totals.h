#pragma once

#include <vector>

#include "server/scenario/sheet/entries.h"

namespace vedette::scenario {

/// Takes out totals and subtotals, with a warning for each, so that nothing is counted twice.
void drop_totals(std::vector<SheetEntry>& entries, bool is_in_men, const SheetRemarks& remarks);

}  // namespace vedette::scenario
