#pragma once

#include <string_view>

#include "server/scenario/army_lists/headings.h"

namespace vedette::scenario {

/// Finds the table in a file, by whichever separator and row of headings come nearest to an army's.
/// A list that has no headings, but a name and a strength on each line, is given some.
ArmyListTable find_table(std::string_view text, const ArmyListOptions& options);
ArmyListTable find_table(const SheetRows& sheet, const ArmyListOptions& options);

/// Returns true if the row that was found is one of headings, and not only the widest.
bool has_headings(const ArmyListTable& table);

bool is_filled(const std::string& cell);
/// Returns true if any of the row's cells starts with a figure.
bool has_figure(const SheetRow& row);
bool has_one_cell(const SheetRow& row);
/// Counts the rows that have both words and a figure, as a unit's does.
std::size_t count_listed(const std::vector<SheetRow>& rows);

}  // namespace vedette::scenario
