#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "common/text/reports/message_json.h"
#include "server/simulation/survey.h"

namespace vedette::publish {

/// What `simulate` found, and what it was asked.
struct SurveyReport {
  Board board;
  std::uint32_t seed = 0;
  PerSide<bot::Level> levels;
  simulation::Survey survey;
  /// The file under the map, if any.
  std::string picture{};
};

Json survey_json(const SurveyReport& report);
Strings survey_text(const SurveyReport& report);

// What the text and the page have in common. The first row of a table is its headings.

/// A scenario is balanced if each side wins this much, draws aside.
inline constexpr double kFairPercent = 45;

std::string method_sentence(const SurveyReport& report);
std::string balance_sentence(const simulation::Survey& survey);
std::vector<Strings> win_rows(const SurveyReport& report);
std::vector<Strings> ending_rows(const simulation::Survey& survey);
std::vector<Strings> battlefield_rows(const SurveyReport& report);

struct Figure {
  std::string title;
  const simulation::Spread* spread;
};
/// Those that mean something for the scenario.
std::vector<Figure> figures_of(const SurveyReport& report);
/// What the figures leave out, if anything.
Strings figure_notes(const SurveyReport& report);
int most_battles_in_an_area(const simulation::Survey& survey);

}  // namespace vedette::publish
