#pragma once

#include "server/scenario/sheet/headings.h"
#include "server/scenario/sheet/sheet_remarks.h"

namespace vedette::scenario {

/// A list may show its levels by section rows or by indents, and not by columns. This gives such a
/// table a column for each level, headed "Level 1" and so on, and picks the formations' among them.
void unfold_outline(SheetTable& table, const SheetOptions& options, SheetRemarks& remarks);

}  // namespace vedette::scenario
