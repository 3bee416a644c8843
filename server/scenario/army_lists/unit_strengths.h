#pragma once

#include <span>

#include "server/scenario/army_lists/entries.h"

namespace vedette::scenario {

/// Works out the SP of each entry that is a unit. It complains of strengths that cannot be read,
/// and of rows with none if troops would be lost by taking them for generals.
void read_strengths(std::span<SheetEntry> entries, const SheetTable& table,
                    const SheetOptions& options, ListDiagnostics& diagnostics);

}  // namespace vedette::scenario
