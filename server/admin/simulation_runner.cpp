#include "server/admin/simulation_runner.h"

#include "server/admin/refusals.h"
#include "server/publish/survey_page.h"
#include "server/simulation/series.h"

namespace vedette::admin {

void SimulationRunner::start(journal::Scenario scenario, int game_count) {
  constexpr int kMaxGames = 10'000;
  if (game_count < 1 || game_count > kMaxGames) {
    throw FieldFailure{RequestRefusal::GAME_COUNT,
                       Failure("Play from 1 to {} campaigns.", kMaxGames)};
  }
  stop();
  const std::scoped_lock lock{mutex_};
  progress_.set_game_count(game_count);
  thread_ = std::jthread{[this, scenario = std::move(scenario), game_count](
                             const std::stop_token& stop) { run(stop, scenario, game_count); }};
}

void SimulationRunner::stop() {
  thread_ = {};
  const std::scoped_lock lock{mutex_};
  progress_.Clear();
}

SimulationProgress SimulationRunner::progress() {
  const std::scoped_lock lock{mutex_};
  return progress_;
}

void SimulationRunner::run(const std::stop_token& stop, const journal::Scenario& scenario,
                           int game_count) {
  constexpr std::uint32_t kSeed = 1;
  PerSide<bot::Level> levels;
  PerSide<simulation::AgentFactory> players;
  for (const Side side : sides_of(scenario.setting())) {
    players[side] = simulation::bot_factory(levels[side] = bot::kDefaultLevel);
  }
  const auto record_progress = [this](int games_played) {
    const std::scoped_lock lock{mutex_};
    progress_.set_games_played(games_played);
  };
  try {
    const std::vector<simulation::SimulatedCampaign> matches = simulation::play_series(
        scenario, players, {.games = game_count, .seed = kSeed, .stop = stop}, record_progress);
    if (stop.stop_requested()) {
      return;
    }
    const publish::SurveyReport findings{Board{scenario.setting()}, kSeed, levels,
                                         survey_of(matches), scenario.picture()};
    SimulationReport report;
    report.set_balance(publish::balance_sentence(findings.board, findings.survey));
    report.set_page(survey_page(findings));
    const std::scoped_lock lock{mutex_};
    progress_.set_games_played(game_count);
    *progress_.mutable_report() = std::move(report);
  } catch (const std::exception& error) {
    const std::scoped_lock lock{mutex_};
    progress_.set_problem(error.what());
  }
}

}  // namespace vedette::admin
