#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "common/text/reports/message_json.h"
#include "server/simulation/survey.h"

namespace vedette::publish {

/// The results of `simulate`, with the settings that it was run with.
struct SurveyReport {
  Board board;
  std::uint32_t seed = 0;
  PerSide<bot::Level> levels;
  simulation::Survey survey;
  /// This holds the bytes of the map's picture, if it has one.
  std::string picture{};
};

Json survey_json(const SurveyReport& report);
Strings survey_text(const SurveyReport& report);

// The text and the page share what follows. The first row of a table is its headings.

/// A scenario is balanced if each side wins this much, draws aside.
inline constexpr double kFairPercent = 45;

std::string method_sentence(const SurveyReport& report);
std::string balance_sentence(const Board& board, const simulation::Survey& survey);
std::vector<Strings> win_rows(const SurveyReport& report);
std::vector<Strings> ending_rows(const simulation::Survey& survey);
std::vector<Strings> battlefield_rows(const SurveyReport& report);

/// One quantity that was measured in every simulated campaign, such as its number of battles.
struct SurveyStatistic {
  std::string title;
  const simulation::Distribution* spread;
};
/// Returns the statistics that mean something for the scenario.
std::vector<SurveyStatistic> statistics_of(const SurveyReport& report);
/// Returns notes that explain the statistics and say what they leave out.
Strings statistic_notes(const SurveyReport& report);
int max_battles_in_an_area(const simulation::Survey& survey);

/// Returns the least and the greatest percentage of wins that is fair for one side.
std::pair<int, int> fair_band(const Board& board);

}  // namespace vedette::publish
