#include "server/cli/simulate.h"

#include <chrono>
#include <iostream>
#include <limits>
#include <string>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/cli/command_line.h"
#include "common/platform/console.h"
#include "common/platform/files.h"
#include "common/protocol/modes.h"
#include "server/publish/survey_page.h"
#include "server/simulation/series.h"

namespace vedette::cli {
namespace {

constexpr int kMaxGames = 1'000'000;

/// Draws on standard error, if that is a terminal, and wipes itself when it is destroyed.
class ProgressBar {
 public:
  explicit ProgressBar(int total) : total_(total) {}
  ~ProgressBar() { draw(""); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(int done) {
    constexpr int kWidth = 16;
    std::string line = fmt::format(
        "[{:.<{}}] {}%", std::string(static_cast<std::size_t>(kWidth * done / total_), '#'), kWidth,
        100 * done / total_);
    if (done > 0) {
      const auto left = (std::chrono::steady_clock::now() - start_) * (total_ - done) / done;
      line += fmt::format(", {} s left", std::chrono::ceil<std::chrono::seconds>(left).count());
    }
    draw(line);
  }

 private:
  void draw(const std::string& line) {
    if (is_seen_) {
      drawn_ = std::max(drawn_, line.size());
      std::cerr << fmt::format("\r{:<{}}\r", line, std::max<std::size_t>(drawn_, 1)) << std::flush;
    }
  }

  int total_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool is_seen_ = is_terminal(StandardStream::kError);
  std::size_t drawn_ = 0;
};

std::vector<simulation::SimulatedCampaign> play_with_progress(
    const journal::Scenario& scenario, const PerSide<bot::Level>& levels,
    const simulation::SeriesOptions& series) {
  PerSide<simulation::AgentFactory> players;
  for (const Side side : sides_of(scenario.setting())) {
    players[side] = simulation::bot_factory(levels[side]);
  }
  ProgressBar bar{series.games};
  return play_series(scenario, players, series, [&bar](int done) { bar.show(done); });
}

}  // namespace

void simulate(const Options& options) {
  const simulation::SeriesOptions series{
      .games = whole_number("--games", options.games, 1, kMaxGames),
      .seed = static_cast<std::uint32_t>(
          whole_number("--seed", options.seed, 0, std::numeric_limits<int>::max()))};
  const journal::Scenario scenario = scenario_of(options);
  if (!mode_of(scenario.setting()).has_map) {
    throw Failure("A ladder has no map for bots to play on. Simulate a map or combined scenario.");
  }
  if (!options.file.empty()) {
    check_new_file(options.file);
  }
  PerSide<bot::Level> levels;
  for (const Side side : kPossibleSides) {
    levels[side] = bot::parse_level(options.others_level);
  }
  levels[wire::RED] = bot::parse_level(options.red_level);
  levels[wire::BLACK] = bot::parse_level(options.black_level);

  const publish::SurveyReport report{Board{scenario.setting()}, series.seed, levels,
                                     survey_of(play_with_progress(scenario, levels, series)),
                                     scenario.picture()};
  std::cout << (options.json ? json_line(survey_json(report)) : join(survey_text(report), "\n"))
            << '\n';
  if (!options.file.empty()) {
    write_new_file(options.file, survey_page(report));
    std::cerr << fmt::format("Saved {}. Open it in a browser.\n", printable(options.file));
  }
}

}  // namespace vedette::cli
