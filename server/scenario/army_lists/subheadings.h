#pragma once

#include <span>

#include "server/scenario/army_lists/list_entries.h"

namespace vedette::scenario {

/// Empties each row in the column of units that is only a heading, such as a division over its
/// brigades. Ranks or indents must show what it is, and any figure in it must be their total.
void clear_subheadings(std::span<ArmyListEntry> entries, const ArmyListTable& table,
                       ArmyListDiagnostics& diagnostics);

}  // namespace vedette::scenario
