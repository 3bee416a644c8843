#pragma once

#include "server/scenario/army_lists/headings.h"

namespace vedette::scenario {

/// Turns a Level or Parent column into indents of the column `names`, with each row put below its
/// superior. A list that a program wrote may give each row's depth, or its superior's name or ID,
/// in such a column.
void indent_by_depth(ArmyListTable& table, std::size_t names);

}  // namespace vedette::scenario
