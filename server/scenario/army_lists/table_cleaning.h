#pragma once

#include "server/scenario/army_lists/headings.h"
#include "server/scenario/army_lists/list_diagnostics.h"

namespace vedette::scenario {

/// Leaves the table with one row of headings, a heading over every column that is used, and no
/// ditto marks, ruled lines or broken rows. Returns false if it is too large to read.
bool clean_table(ArmyListTable& table, const ArmyListOptions& options,
                 ArmyListDiagnostics& diagnostics);

}  // namespace vedette::scenario
