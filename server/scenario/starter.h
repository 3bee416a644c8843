#pragma once

#include <string>

namespace vedette::scenario {

/// Returns a built-in scenario with comments that explain it, every house rule ready to be set, and
/// any factions that it uses. Throws a Failure.
std::string starter_text(const std::string& built_in);

}  // namespace vedette::scenario
