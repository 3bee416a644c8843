#pragma once

#include "server/simulation/match.h"
#include "server/simulation/survey.h"

namespace vedette::test {

/// Makes agents that take any legal step, each as likely as any other.
simulation::Player random_agent_factory();

/// A callback that is shown what an agent knew and the order, if any, that it then gave.
using AgentObserver = std::function<void(const SideKnowledge&, std::span<const wire::Report> log,
                                         const std::optional<wire::Order>&)>;

/// Makes the agents that `factory` does, but shows each of their answers to `observer`.
simulation::Player with_observer(const simulation::Player& factory, const AgentObserver& observer);

/// Returns how often `player` beats `rival` in that many campaigns, half of them in each colour.
simulation::Share wins_against(const journal::Scenario& scenario, int games,
                               const simulation::Player& player, const simulation::Player& rival);

}  // namespace vedette::test
