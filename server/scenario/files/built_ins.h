#pragma once

#include <string_view>

#include "common/base/words.h"

namespace vedette::scenario {

/// The files of server/scenarios, as the build put them into the program.

Strings built_in_names();
/// Empty if there is no scenario of that name.
std::string_view built_in_text(std::string_view name);
/// Any scenario may name these.
std::string_view built_in_factions_text();

}  // namespace vedette::scenario
