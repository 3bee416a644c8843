// Bots in the simulator, and what is made of their campaigns.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>

#include <gmock/gmock.h>

#include "common/bot/analysis/campaign_evaluator.h"
#include "common/bot/network/map_analysis.h"
#include "common/bot/network/weights_file.h"
#include "common/orders/standing_orders.h"
#include "common/orders/steps.h"
#include "server/publish/survey_report.h"
#include "server/scenario/open_scenario.h"
#include "server/simulation/series.h"
#include "tests/support/agents.h"
#include "tests/support/random_play.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using bot::Level;
using simulation::AgentFactory;
using simulation::bot_factory;
using simulation::SeriesOptions;
using simulation::Survey;

journal::Scenario built_in(const std::string& name) {
  return scenario::open_scenario(name).scenario;
}

journal::Scenario built_in_by_orders(const std::string& name) {
  journal::Scenario scenario = built_in(name);
  scenario.mutable_setting()->mutable_rules()->set_pace(wire::Rules::ORDERS);
  return scenario;
}

Survey survey(const journal::Scenario& scenario, const SeriesOptions& series,
              const AgentFactory& red = bot_factory(Level::kNormal),
              const AgentFactory& black = bot_factory(Level::kNormal)) {
  PerSide<AgentFactory> players;
  players[wire::RED] = red;
  players[wire::BLACK] = black;
  return simulation::survey_of(simulation::play_series(scenario, players, series));
}

double percent_won(const AgentFactory& player, const AgentFactory& rival, int games) {
  return wins_against(built_in("frontier"), games, player, rival).percent;
}

TEST(SeriesOptions, StopsInTheMiddleOfACampaign) {
  std::stop_source stopper;
  int asked = 0;
  const AgentFactory stopping =
      with_observer(bot_factory(Level::kNormal), [&](const auto&... /*seen*/) {
        ++asked;
        stopper.request_stop();
      });
  PerSide<AgentFactory> players;
  players[wire::RED] = players[wire::BLACK] = stopping;
  simulation::play_series(built_in("frontier"), players,
                          {.games = 1, .seed = 1, .stop = stopper.get_token()});
  EXPECT_LE(asked, 2);
}

TEST(Strength, EachLevelBeatsWhatIsBelowIt) {
  EXPECT_GE(percent_won(bot_factory(Level::kNormal), random_agent_factory(), 40), 95);
  EXPECT_GE(percent_won(bot_factory(Level::kNormal), bot_factory(Level::kEasy), 100), 70);
  EXPECT_GE(percent_won(bot_factory(Level::kHard), bot_factory(Level::kNormal), 40), 70);
}

class WhereNoneCanRegroup : public testing::TestWithParam<const char*> {};

// A hundred campaigns are too few to measure by, but show weights that no longer fit the features.
TEST_P(WhereNoneCanRegroup, TheLevelsKeepTheirOrder) {
  const auto percent = [](Level level, Level rival) {
    return wins_against(built_in(GetParam()), 100, bot_factory(level), bot_factory(rival)).percent;
  };
  EXPECT_GT(percent(Level::kNormal, Level::kEasy), 50);
  EXPECT_GT(percent(Level::kHard, Level::kNormal), 50);
}

TEST_P(WhereNoneCanRegroup, TheHardLevelWritesBetterOrdersThanTheNormal) {
  EXPECT_GT(wins_against(built_in_by_orders(GetParam()), 100, bot_factory(Level::kHard),
                         bot_factory(Level::kNormal))
                .percent,
            50);
}

INSTANTIATE_TEST_SUITE_P(Strength, WhereNoneCanRegroup,
                         testing::Values("europe", "county", "hundred-days", "empires"));

TEST(Strength, WithPlatoonsItStillAttacksWhenItLeads) {
  constexpr int kGames = 20;
  for (const Level level : {Level::kNormal, Level::kHard}) {
    int attacks = 0;
    const AgentFactory player = with_observer(
        bot_factory(level), [&](const SideKnowledge& knowledge, std::span<const wire::Report> log,
                                const std::optional<wire::Order>& order) {
          if (order && order->step().verb() == Step::ATTACK && knowledge.battles.empty()) {
            const bot::EnemyEstimate enemy = bot::EnemyTracker{}.update(knowledge, log);
            attacks += bot::CampaignEvaluator{knowledge, enemy}.lead() > 0 ? 1 : 0;
          }
        });
    survey(built_in("county"), {.games = kGames, .seed = 1, .threads = 1}, player,
           bot_factory(Level::kEasy));
    EXPECT_GT(attacks, kGames) << bot::level_name(level);
  }
}

TEST(Strength, TheHardLevelKnowsEachTownWhenATreatyProtectsOthers) {
  journal::Scenario scenario = built_in("four-kings");
  wire::Treaty& treaty = *scenario.mutable_setting()->add_treaties();
  treaty.set_side(wire::RED);
  treaty.set_with(wire::BLACK);
  treaty.set_relation(wire::PEACE);
  int towns = 0;
  const AgentFactory player = with_observer(
      bot_factory(Level::kHard), [&](const SideKnowledge& knowledge,
                                     std::span<const wire::Report> log, const auto& /*order*/) {
        bot::PathCache paths;
        paths.begin_decision(knowledge.board);
        const bot::DecisionContext context{knowledge, log,
                                           bot::EnemyTracker{}.update(knowledge, log), paths};
        const bot::MapAnalysis analysis{context};
        for (const bot::MapAnalysis::Town& town : analysis.towns()) {
          EXPECT_EQ(analysis.town_at(town.area), &town);
          ++towns;
        }
      });
  wins_against(scenario, 4, player, bot_factory(Level::kEasy));
  EXPECT_GT(towns, 0);
}

TEST(Strength, TheHardLevelsMarchesComeBackToNoStop) {
  int with_several_stops = 0;
  const AgentFactory checked = [&](std::uint64_t seed) -> simulation::Agent {
    return [&, bot = bot_factory(Level::kHard)(seed)](const SideKnowledge& knowledge,
                                                      std::span<const wire::Report> log) {
      for (const Formation& formation : knowledge.army.formations()) {
        const std::vector<Area> stops = stops_of(formation);
        with_several_stops += stops.size() > 1 ? 1 : 0;
        EXPECT_EQ(std::set(stops.begin(), stops.end()).size(), stops.size());
      }
      return bot(knowledge, log);
    };
  };
  PerSide<AgentFactory> players;
  players[wire::RED] = players[wire::BLACK] = checked;
  simulation::play_series(built_in_by_orders("county"), players,
                          {.games = 10, .seed = 1, .threads = 1});
  EXPECT_GT(with_several_stops, 0);
}

TEST(Strength, EveryFeatureIsANumberEvenWhenNoFormationCanMove) {
  const auto is_moderate = [](const auto& features) {
    return std::ranges::all_of(bot::as_inputs(features),
                               [](float input) { return std::abs(input) < 4; });
  };
  int with_no_formation = 0;
  // A side that lays siege may have every formation held back.
  const bot::Policy checking = [&](const bot::Observation& observation) {
    EXPECT_TRUE(is_moderate(observation.campaign));
    with_no_formation += observation.campaign.few_formations == 1 ? 1 : 0;
    const bot::PolicyNetwork& network = bot::trained_network(wire::Rules::LIVE);
    const std::vector<float> scores = option_scores(network, option_sums(network, observation));
    return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
  };
  PerSide<AgentFactory> players;
  const journal::Scenario scenario = built_in("successors");
  for (const Side side : sides_of(scenario.setting())) {
    players[side] = bot_factory(Level::kHard, checking);
  }
  simulation::play_series(scenario, players, {.games = 20, .seed = 1, .threads = 1});
  EXPECT_GT(with_no_formation, 0);
}

TEST(Memory, ANewBotGivesTheSameOrders) {
  for (const Level level : {Level::kEasy, Level::kNormal, Level::kHard}) {
    const AgentFactory player = [level](std::uint64_t seed) {
      return with_observer(bot_factory(level), [level, seed](
                                                   const SideKnowledge& knowledge,
                                                   std::span<const wire::Report> log,
                                                   const std::optional<wire::Order>& order) {
        EXPECT_EQ(bot_factory(level)(seed)(knowledge, log).value_or(wire::Order{}).DebugString(),
                  order.value_or(wire::Order{}).DebugString());
      })(seed);
    };
    for (const char* name : {"frontier", "empires"}) {
      survey(built_in(name), {.games = 2, .seed = 1, .threads = 1}, player, player);
      survey(built_in_by_orders(name), {.games = 1, .seed = 1, .threads = 1}, player, player);
    }
  }
}

TEST(Strength, AFormationDoesNotStepBackAndForthWithoutNews) {
  int pairs = 0;
  const AgentFactory player =
      with_observer(bot_factory(Level::kNormal), [&](const SideKnowledge& /*knowledge*/,
                                                     std::span<const wire::Report> log,
                                                     const std::optional<wire::Order>& order) {
        const wire::Moved& last =
            log.empty() ? wire::Moved::default_instance() : log.back().fact().moved();
        if (order && order->has_step() && last.formation() == order->step().formation() &&
            last.cause() == wire::Moved::STEP) {
          ++pairs;
          EXPECT_NE(order->step().area(), last.from());
        }
      });
  survey(built_in("frontier"), {.games = 30, .seed = 1, .threads = 1}, player, player);
  EXPECT_GT(pairs, 100);
}

TEST(Simulation, EveryLevelFinishesEveryScenarioUnderRandomRules) {
  for (const char* name : {"drill", "frontier", "europe", "county"}) {
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
      journal::Scenario scenario = built_in(name);
      wire::Rules& rules = *scenario.mutable_setting()->mutable_rules();
      RandomPlayer{seed}.vary(rules);
      // Armies start where they were put, and a map need not connect without its corners.
      rules.set_stack_limit(std::max(rules.stack_limit(), 2));
      rules.set_corners(true);
      const Survey played = survey(scenario, {1, seed}, bot_factory(static_cast<Level>(seed)),
                                   bot_factory(static_cast<Level>((seed + 1) % 3)));
      EXPECT_GT(played.cards.percentile(0), 0) << name << seed;
    }
  }
}

TEST(Simulation, AtTheOrdersPaceNeedsAtMostTwoSittingsForAClubNight) {
  for (const char* name : {"europe", "empires"}) {
    const journal::Scenario scenario = built_in_by_orders(name);
    PerSide<AgentFactory> players;
    players[wire::RED] = players[wire::BLACK] = bot_factory(bot::Level::kNormal);
    const Survey survey =
        simulation::survey_of(simulation::play_series(scenario, players, {.games = 20}));
    EXPECT_GT(survey.sittings.mean(), 4) << name;
    EXPECT_LE(survey.sittings.mean(), 2 * survey.club_nights.mean()) << name;
  }
}

TEST(Simulation, WrittenOrdersOfTheNormalLevelBeatTheEasyOnes) {
  const journal::Scenario scenario = built_in_by_orders("frontier");
  PerSide<AgentFactory> players;
  players[wire::RED] = bot_factory(bot::Level::kNormal);
  players[wire::BLACK] = bot_factory(bot::Level::kEasy);
  EXPECT_GT(
      simulation::survey_of(simulation::play_series(scenario, players, {.games = 200})).balance.low,
      50);
}

TEST(Simulation, DependsOnTheSeedAndNotOnTheThreads) {
  const journal::Scenario frontier = built_in("frontier");
  const auto outcome = [&](const SeriesOptions& series) {
    return publish::survey_json({Board{frontier.setting()}, 0, {}, survey(frontier, series)});
  };
  const Json alone = outcome({.games = 8, .seed = 7, .threads = 1});
  EXPECT_EQ(outcome({.games = 8, .seed = 7, .threads = 3}), alone);
  EXPECT_NE(outcome({.games = 8, .seed = 8, .threads = 1}), alone);
}

TEST(Simulation, LeavesBattlesForAClubNight) {
  journal::Scenario scenario = built_in("frontier");
  wire::Rules& rules = *scenario.mutable_setting()->mutable_rules();
  EXPECT_EQ(survey(scenario, {4, 1}).club_nights.percentile(100), 0);
  rules.set_battles(wire::Rules::TABLE);
  rules.set_battles_per_halt(100);
  rules.set_halt_after_cards(1000);
  rules.set_max_packs(1);
  const Survey saved_up = survey(scenario, {4, 1});
  EXPECT_THAT(saved_up.club_nights.values(), testing::Each(1));
  EXPECT_GT(saved_up.battles.mean(), 1);
}

TEST(Simulation, NamesTheCampaignThatAPlayerCannotFinish) {
  const AgentFactory idle = [](std::uint64_t /*seed*/) {
    return [](const auto&... /*known*/) { return std::nullopt; };
  };
  EXPECT_THAT(failure_of([&] {
                survey(built_in("drill"), {3, 5, 1}, idle, idle);
              }),
              StartsWith("Campaign 1 of seed 5 could not be finished."));
}

TEST(Survey, GivesWilsonsInterval) {
  const simulation::Proportion half = simulation::proportion_of(50, 100);
  EXPECT_NEAR(half.low, 40.38, 0.01);
  EXPECT_NEAR(half.high, 59.62, 0.01);
  const simulation::Proportion none = simulation::proportion_of(0, 10);
  EXPECT_NEAR(none.low, 0, 0.01);
  EXPECT_NEAR(none.high, 27.75, 0.01);
}

TEST(Survey, CallsAScenarioBalancedOnlyWhenTheIntervalSaysSo) {
  const auto verdict = [](int red_wins, int games) {
    Survey counted;
    counted.games = games;
    counted.balance = simulation::proportion_of(red_wins, games);
    return publish::balance_sentence(Board{founding_of(scenario_text({})).scenario().setting()},
                                     counted);
  };
  EXPECT_THAT(verdict(1000, 2000), StartsWith("It is balanced"));
  EXPECT_THAT(verdict(10, 20), StartsWith("Neither side is clearly ahead"));
  EXPECT_THAT(verdict(64, 100), StartsWith("Red is ahead"));
  EXPECT_THAT(verdict(600, 2000), StartsWith("Black is favoured"));
}

}  // namespace
}  // namespace vedette::test
