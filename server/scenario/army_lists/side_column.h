#pragma once

#include <string_view>
#include <vector>

#include "server/scenario/army_lists/entries.h"

namespace vedette::scenario {

/// Recognises Red, Black and the sides' own names, also as in "French army". Gives NO_SIDE for
/// anything else.
Side side_named(std::string_view text, const SheetOptions& options);

/// If no heading says which column tells two armies apart, this looks for one by its values.
void find_side_column(SheetTable& table, const SheetOptions& options);
/// Lists what that column says, once each.
Strings armies_in(const SheetTable& table);

/// Takes out the other armies' entries. A row that names no side has that of the row above.
void keep_to_side(std::vector<SheetEntry>& entries, const SheetTable& table,
                  const SheetOptions& options, ListDiagnostics& diagnostics);

}  // namespace vedette::scenario
