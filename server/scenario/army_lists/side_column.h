#pragma once

#include <string_view>
#include <vector>

#include "server/scenario/army_lists/list_entries.h"

namespace vedette::scenario {

/// Recognises Red, Black and the sides' own names, also as in "French army". Returns NO_SIDE for
/// anything else.
Side side_named(std::string_view text, const ArmyListOptions& options);

/// Returns whether the text names a side other than the one that is being read.
bool names_rival(std::string_view text, const ArmyListOptions& options);

/// Looks for the column that tells two armies apart by its values, if no heading names it.
void find_side_column(ArmyListTable& table, const ArmyListOptions& options);
/// Lists the different values in the column of sides.
Strings armies_in(const ArmyListTable& table);

/// Removes the other armies' entries. A row that names no side has that of the row above.
void keep_to_side(std::vector<ArmyListEntry>& entries, const ArmyListTable& table,
                  const ArmyListOptions& options, ArmyListDiagnostics& diagnostics);

}  // namespace vedette::scenario
