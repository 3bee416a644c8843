#pragma once

#include <string>

#include "common/protocol/refusal.h"
#include "server/scenario/scenario_reader.h"

namespace vedette::scenario {

/// Reads the file of that name if there is one, and otherwise a built-in scenario. Throws a
/// Failure.
LoadedScenario open_scenario(const std::string& file_or_name);

/// Replaces the scenario's pace and deadline with those that the host asks for, unless empty.
MaybeRefusal set_pace(journal::Scenario& scenario, const std::string& pace,
                      const std::string& deadline);
/// Makes the scenario one person's. They play the side with that keyword against the bot, or with
/// none every side. Throws a Failure if there is no such side.
void set_solo(journal::Scenario& scenario, std::string_view side);

}  // namespace vedette::scenario
