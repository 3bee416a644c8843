#include "server/admin/trial.h"

#include "server/publish/survey_page.h"
#include "server/simulation/series.h"

namespace vedette::admin {

void Trial::start(journal::Scenario scenario, int games) {
  constexpr int kMaxGames = 10'000;
  if (games < 1 || games > kMaxGames) {
    throw Failure("Play from 1 to {} campaigns.", kMaxGames);
  }
  stop();
  note({{"done", 0}, {"games", games}});
  thread_ = std::jthread{[this, scenario = std::move(scenario),
                          games](const std::stop_token& stop) { run(stop, scenario, games); }};
}

void Trial::stop() {
  thread_ = {};
  const std::scoped_lock lock{mutex_};
  state_ = nullptr;
}

Json Trial::progress() {
  const std::scoped_lock lock{mutex_};
  return state_;
}

void Trial::run(const std::stop_token& stop, const journal::Scenario& scenario, int games) {
  constexpr std::uint32_t kSeed = 1;
  PerSide<bot::Level> levels;
  PerSide<simulation::Player> players;
  for (const Side side : kSides) {
    players[side] = simulation::bot_player(levels[side] = bot::kDefaultLevel);
  }
  try {
    const std::vector<simulation::Match> matches = simulation::play_series(
        scenario, players, {.games = games, .seed = kSeed, .stop = stop}, [this](int done) {
          note({{"done", done}});
        });
    if (!stop.stop_requested()) {
      const publish::SurveyReport report{Board{scenario.setting()}, kSeed, levels,
                                         survey_of(matches), scenario.picture()};
      note({{"done", games},
            {"verdict", publish::balance_sentence(report.survey)},
            {"page", survey_page(report)}});
    }
  } catch (const std::exception& error) {
    note({{"problem", error.what()}});
  }
}

void Trial::note(const Json& news) {
  const std::scoped_lock lock{mutex_};
  state_.update(news);
}

}  // namespace vedette::admin
