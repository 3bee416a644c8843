#pragma once

#include <span>

#include "server/scenario/army_lists/entries.h"

namespace vedette::scenario {

/// The column of units may have a row for a division, with its brigades below. This empties such a
/// row, if ranks or indents show what it is and any figure in it is their total.
void clear_subheadings(std::span<SheetEntry> entries, const SheetTable& table,
                       ListDiagnostics& diagnostics);

}  // namespace vedette::scenario
