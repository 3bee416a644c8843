#include "tests/support/agents.h"

#include "common/bot/analysis/noise.h"
#include "common/orders/steps.h"
#include "server/simulation/series.h"

namespace vedette::test {

simulation::AgentFactory random_agent_factory() {
  return [](std::uint64_t seed) -> simulation::Agent {
    return [seed, otherwise = simulation::bot_factory(bot::Level::kEasy)(seed)](
               const SideKnowledge& knowledge,
               std::span<const wire::Report> log) -> std::optional<wire::Order> {
      const std::vector<Step> steps = legal_steps(knowledge);
      if (steps.empty()) {
        return otherwise(knowledge, log);
      }
      wire::Order order;
      *order.mutable_step() = steps.at(static_cast<std::size_t>(bot::noise(seed, log.size()) *
                                                                static_cast<double>(steps.size())));
      return order;
    };
  };
}

simulation::AgentFactory with_observer(const simulation::AgentFactory& factory,
                                       const AgentObserver& observer) {
  return [factory, observer](std::uint64_t seed) -> simulation::Agent {
    return [agent = factory(seed), observer](const SideKnowledge& knowledge,
                                             std::span<const wire::Report> log) {
      std::optional<wire::Order> order = agent(knowledge, log);
      observer(knowledge, log, order);
      return order;
    };
  };
}

simulation::Proportion wins_against(const journal::Scenario& scenario, int games,
                                    const simulation::AgentFactory& player,
                                    const simulation::AgentFactory& rival) {
  const Sides sides = sides_of(scenario.setting());
  const int in_each_seat = games / static_cast<int>(sides.size());
  int wins = 0;
  for (const Side side : sides) {
    PerSide<simulation::AgentFactory> players;
    for (const Side seat : sides) {
      players[seat] = seat == side ? player : rival;
    }
    wins += survey_of(simulation::play_series(scenario, players,
                                              {in_each_seat, static_cast<std::uint32_t>(side)}))
                .wins[side]
                .count;
  }
  return simulation::proportion_of(wins, in_each_seat * static_cast<int>(sides.size()));
}

}  // namespace vedette::test
