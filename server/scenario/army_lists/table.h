#pragma once

#include <string_view>

#include "server/scenario/army_lists/headings.h"
#include "server/scenario/army_lists/list_diagnostics.h"

namespace vedette::scenario {

inline constexpr std::size_t kMaxListRows = 50'000;
inline constexpr std::size_t kMaxListColumns = 200;

/// Takes whichever separator and row of headings come nearest to an army's. A list that has no
/// headings, but a name and a strength on each line, is given some.
SheetTable find_table(std::string_view text, const SheetOptions& options);
SheetTable find_table(const SheetRows& sheet, const SheetOptions& options);

/// Whether the row that was found is one of headings, and not only the widest.
bool has_headings(const SheetTable& table);
/// Counts the rows that have both words and a figure, as a unit's does.
std::size_t count_listed(const std::vector<SheetRow>& rows);

/// Leaves the table with one row of headings, a heading over every column that is used, and no
/// ditto marks, rules or broken rows. False if it is too large to read.
bool tidy_table(SheetTable& table, const SheetOptions& options, ListDiagnostics& diagnostics);
/// Gives "Column C", which is what a column with no heading is called.
std::string stand_in_heading(std::size_t place);

}  // namespace vedette::scenario
