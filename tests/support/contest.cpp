#include "tests/support/contest.h"

#include "server/simulation/series.h"

namespace vedette::test {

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

simulation::Player watched(const simulation::Player& player, const Watcher& watcher) {
  return [player, watcher](std::uint64_t seed) -> simulation::Commander {
    return [commander = player(seed), watcher](const SideKnowledge& knowledge,
                                               std::span<const wire::Report> log) {
      std::optional<wire::Order> order = commander(knowledge, log);
      watcher(knowledge, log, order);
      return order;
    };
  };
}

}  // namespace vedette::test
