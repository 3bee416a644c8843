#pragma once

#include "server/scenario/army_lists/headings.h"

namespace vedette::scenario {

/// A list that a program wrote may give each row's depth under Level, or its superior's name or ID
/// under Parent. This turns either into indents of the column `names`, with each row put below its
/// superior.
void indent_by_depth(SheetTable& table, std::size_t names);

}  // namespace vedette::scenario
