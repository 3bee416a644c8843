#pragma once

#include <optional>
#include <string_view>

#include "server/scenario/army_lists/headings.h"

namespace vedette::scenario {

/// Reads a list with no headings, whose lines are like "I Corps" and "  1st Foot (600 men)", as a
/// table headed Unit and Strength. Returns nothing if the lines are not of that kind.
std::optional<ArmyListTable> read_typed_list(std::string_view text, const ArmyListOptions& options);
std::optional<ArmyListTable> read_typed_list(const SheetRows& sheet,
                                             const ArmyListOptions& options);

}  // namespace vedette::scenario
