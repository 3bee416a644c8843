#pragma once

#include "server/simulation/match.h"
#include "server/simulation/survey.h"

namespace vedette::test {

/// The player's wins over that many campaigns, half of them in each colour.
simulation::Share wins_against(const journal::Scenario& scenario, int games,
                               const simulation::Player& player, const simulation::Player& rival);

using Watcher = std::function<void(const SideKnowledge&, std::span<const wire::Report> log,
                                   const std::optional<wire::Order>&)>;

/// The same player, but `watcher` is shown each of its answers.
simulation::Player watched(const simulation::Player& player, const Watcher& watcher);

}  // namespace vedette::test
