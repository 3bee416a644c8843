#pragma once

#include <optional>

#include "server/scenario/army_lists/headings.h"

namespace vedette::scenario {

/// These functions propose options from what a table's columns hold, as well as from its headings.

/// Proposes which columns have the strengths, which figure of a cell to take, and how many men make
/// one SP. Returns nothing if the options are right already, or no column has figures.
std::optional<ArmyListOptions> advise_on_strengths(const ArmyListTable& table,
                                                   const ArmyListOptions& options);

/// Returns true if a cell under this heading is a number of men, and too large to be meant as SP.
bool looks_like_men(std::string_view cell, std::string_view heading);

}  // namespace vedette::scenario
