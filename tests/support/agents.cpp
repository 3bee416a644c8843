#include "tests/support/agents.h"

#include "common/bot/analysis/noise.h"
#include "common/orders/steps.h"
#include "server/simulation/series.h"

namespace vedette::test {

simulation::Player random_agent_factory() {
  return [](std::uint64_t seed) -> simulation::Agent {
    return [seed, otherwise = simulation::bot_player(bot::Level::kEasy)(seed)](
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

simulation::Player with_observer(const simulation::Player& factory, const AgentObserver& observer) {
  return [factory, observer](std::uint64_t seed) -> simulation::Agent {
    return [agent = factory(seed), observer](const SideKnowledge& knowledge,
                                             std::span<const wire::Report> log) {
      std::optional<wire::Order> order = agent(knowledge, log);
      observer(knowledge, log, order);
      return order;
    };
  };
}

simulation::Share wins_against(const journal::Scenario& scenario, int games,
                               const simulation::Player& player, const simulation::Player& rival) {
  int wins = 0;
  for (const Side side : kSides) {
    PerSide<simulation::Player> players;
    players[side] = player;
    players[enemy_of(side)] = rival;
    wins += survey_of(simulation::play_series(scenario, players,
                                              {games / 2, static_cast<std::uint32_t>(side)}))
                .wins[side]
                .count;
  }
  return simulation::share_of(wins, games / 2 * 2);
}

}  // namespace vedette::test
