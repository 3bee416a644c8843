#pragma once

#include <string>

#include "server/scenario/scenario_reader.h"

namespace vedette::scenario {

/// Reads the file of that name if there is one, and otherwise a built-in scenario. Throws a
/// Failure.
LoadedScenario open_scenario(const std::string& file_or_name);

}  // namespace vedette::scenario
