#pragma once

#include <string_view>

#include "common/base/words.h"

namespace vedette::scenario {

/// These functions give the files of server/scenarios, which the build puts into the program.

Strings built_in_names();
/// Returns an empty text if there is no scenario of that name.
std::string_view built_in_text(std::string_view name);
/// Returns the file of the factions that any scenario may name.
std::string_view built_in_factions_text();

}  // namespace vedette::scenario
