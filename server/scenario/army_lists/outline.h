#pragma once

#include "server/scenario/army_lists/headings.h"
#include "server/scenario/army_lists/list_diagnostics.h"

namespace vedette::scenario {

/// Converts a list that shows its levels by section rows or by indents. It adds a column for each
/// level, headed "Level 1" and so on, and picks the formations' among them.
void convert_outline(ArmyListTable& table, const ArmyListOptions& options,
                     ArmyListDiagnostics& diagnostics);

}  // namespace vedette::scenario
