#pragma once

#include "server/simulation/match.h"
#include "server/simulation/survey.h"

namespace vedette::test {

/// The player's wins over that many campaigns, half of them in each colour.
simulation::Share wins_against(const journal::Scenario& scenario, int games,
                               const simulation::Player& player, const simulation::Player& rival);

}  // namespace vedette::test
