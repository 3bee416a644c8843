#pragma once

#include <optional>

#include "server/scenario/army_lists/headings.h"

namespace vedette::scenario {

/// Proposes options that bring the table one step nearer to being usable. Returns nothing if no
/// column would serve.
std::optional<ArmyListOptions> advise_on_missing_columns(const ArmyListTable& table,
                                                         const ArmyListOptions& options);

}  // namespace vedette::scenario
