#pragma once

#include "server/simulation/simulated_campaign.h"
#include "server/simulation/survey.h"

namespace vedette::test {

/// Makes agents that take any legal step, each as likely as any other.
simulation::AgentFactory random_agent_factory();

/// A callback that is shown what an agent knew and the order, if any, that it then gave.
using AgentObserver = std::function<void(const SideKnowledge&, std::span<const wire::Report> log,
                                         const std::optional<wire::Order>&)>;

/// Makes the agents that `factory` does, but shows each of their answers to `observer`.
simulation::AgentFactory with_observer(const simulation::AgentFactory& factory,
                                       const AgentObserver& observer);

/// Returns how often `player` wins in that many campaigns, taking each side in turn against a
/// `rival` on every other.
simulation::Proportion wins_against(const journal::Scenario& scenario, int games,
                                    const simulation::AgentFactory& player,
                                    const simulation::AgentFactory& rival);

}  // namespace vedette::test
