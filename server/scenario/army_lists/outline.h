#pragma once

#include "server/scenario/army_lists/headings.h"
#include "server/scenario/army_lists/list_diagnostics.h"

namespace vedette::scenario {

/// A list may show its levels by section rows or by indents, and not by columns. This gives such a
/// table a column for each level, headed "Level 1" and so on, and picks the formations' among them.
void unfold_outline(SheetTable& table, const SheetOptions& options, ListDiagnostics& diagnostics);

}  // namespace vedette::scenario
