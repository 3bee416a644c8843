#pragma once

#include <span>

#include "server/scenario/army_lists/list_entries.h"

namespace vedette::scenario {

/// Works out the SP of each entry that is a unit. It reports strengths that cannot be read, and
/// rows with none if troops would be lost by taking them for generals.
void read_strengths(std::span<ArmyListEntry> entries, const ArmyListTable& table,
                    const ArmyListOptions& options, ArmyListDiagnostics& diagnostics);

}  // namespace vedette::scenario
