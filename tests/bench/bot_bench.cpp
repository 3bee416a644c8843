#include "tests/bench/bot_bench.h"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <mutex>

#include <unistd.h>

#include "common/rulebook/house_rules.h"
#include "common/text/reports/message_json.h"
#include "server/scenario/open_scenario.h"
#include "server/simulation/series.h"
#include "server/simulation/survey.h"
#include "tests/bench/measurement.h"
#include "tests/bench/scenarios.h"
#include "tests/support/agents.h"

namespace vedette::bench {
namespace {

using simulation::AgentFactory;

Json measure_against(const journal::Scenario& scenario, int games, bot::Level level,
                     const AgentFactory& rival) {
  std::mutex mutex;
  std::chrono::duration<double, std::milli> slowest{};
  const AgentFactory timed = [&](std::uint64_t seed) -> simulation::Agent {
    return [&, agent = simulation::bot_factory(level)(seed)](const auto&... known) {
      const auto start = std::chrono::steady_clock::now();
      std::optional<wire::Order> order = agent(known...);
      const decltype(slowest) taken = std::chrono::steady_clock::now() - start;
      const std::scoped_lock lock{mutex};
      slowest = std::max(slowest, taken);
      return order;
    };
  };
  const simulation::Proportion share = test::wins_against(scenario, games, timed, rival);
  return {{"wins", fmt::format("{:.1f}% ({:.1f} to {:.1f})", share.percent, share.low, share.high)},
          {"slowest_answer", fmt::format("{:.1f} ms", slowest.count())}};
}

double milliseconds_for_campaign(const journal::Scenario& scenario) {
  constexpr int kGames = 400;
  PerSide<AgentFactory> players;
  players[wire::RED] = players[wire::BLACK] = simulation::bot_factory(bot::kDefaultLevel);
  const Seconds before = cpu_time_of(getpid());
  simulation::play_series(scenario, players, {.games = kGames, .seed = 1});
  return milliseconds_in(cpu_time_of(getpid()) - before) / kGames;
}

}  // namespace

void measure_bot(const std::string& scenario_name, const std::string& pace, int games) {
  journal::Scenario scenario = scenario::open_scenario(scenario_name).scenario;
  if (const MaybeRefusal refusal = scenario::set_pace(scenario, pace, "")) {
    throw Failure("{}", refusal->message());
  }
  std::vector<std::pair<std::string, AgentFactory>> rivals;
  // Random play takes steps, and writes no orders.
  if (!is_by_orders(scenario.setting().rules())) {
    rivals.emplace_back("random", test::random_agent_factory());
  }
  for (const std::string& name : bot::level_names()) {
    for (const auto& [rival_name, rival] : rivals) {
      Json figures{{"level", name}, {"against", rival_name}};
      figures.update(measure_against(scenario, games, bot::parse_level(name), rival));
      std::cout << json_line(figures) << std::endl;
    }
    rivals.emplace_back(name, simulation::bot_factory(bot::parse_level(name)));
  }
}

void measure_simulation() {
  const journal::Scenario frontier = scenario::open_scenario("frontier").scenario;
  const double baseline = milliseconds_for_campaign(frontier);
  for (const auto& [name, scenario] :
       {std::pair{"formations", ten_times_the_formations(frontier)},
        {"area", on_a_larger_scale(frontier)},
        {"both", on_a_larger_scale(ten_times_the_formations(frontier))}}) {
    const double taken = milliseconds_for_campaign(scenario);
    std::cout << json_line({{"ten_times", name},
                            {"ms", rounded(taken)},
                            {"times", rounded(taken / baseline)}})
              << std::endl;
  }
}

}  // namespace vedette::bench
