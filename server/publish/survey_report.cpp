#include "server/publish/survey_report.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/formats/columns.h"
#include "common/map/grid.h"
#include "common/map/side_names.h"
#include "common/rulebook/house_rules.h"
#include "common/text/descriptions/map_figure.h"
#include "common/text/phrases/phrases.h"

namespace vedette::publish {
namespace {

std::string balance_of_powers(const Board& board, const simulation::Survey& survey) {
  const auto [least, most] = fair_band(board);
  Strings faults;
  bool is_sure = true;
  for (const Side side : board.sides()) {
    const simulation::Proportion& share = survey.wins[side];
    is_sure = is_sure && share.low >= least && share.high <= most;
    if (share.low > most || share.high < least) {
      faults.push_back(fmt::format(
          "{} {}%.", side_subject(board, side, "wins"),
          share.low > most ? fmt::format("over {}", most) : fmt::format("under {}", least)));
    }
  }
  if (!faults.empty()) {
    return "It is not balanced. " + join(faults, " ");
  }
  return is_sure
             ? fmt::format("It is balanced: each side wins {} to {}%.", least, most)
             : fmt::format("More games would tell whether each side wins {} to {}%.", least, most);
}

using simulation::Distribution;
using simulation::Proportion;
using simulation::Survey;

constexpr std::size_t kBattlefieldsListed = 5;

double to_tenths(double value) {
  return std::round(value * 10) / 10;
}

Json share_json(const Proportion& share) {
  return {{"percent", to_tenths(share.percent)},
          {"low", to_tenths(share.low)},
          {"high", to_tenths(share.high)}};
}

Json spread_json(const Distribution& spread) {
  if (spread.values().empty()) {
    return nullptr;
  }
  return {{"mean", to_tenths(spread.mean())}, {"min", spread.percentile(0)},
          {"p10", spread.percentile(10)},     {"median", spread.percentile(50)},
          {"p90", spread.percentile(90)},     {"max", spread.percentile(100)}};
}

int without_contact(const Survey& survey) {
  return survey.games - static_cast<int>(survey.first_contact.values().size());
}

/// Returns the ratio over all the campaigns, or nothing in live play or if there was no club night.
std::optional<double> sittings_per_night(const SurveyReport& report) {
  const double nights = report.survey.club_nights.mean();
  return is_by_orders(report.board.rules()) && nights > 0
             ? std::optional{std::round(100 * report.survey.sittings.mean() / nights) / 100}
             : std::nullopt;
}

std::string_view ending_title(wire::Ending::Cause cause) {
  if (cause == wire::Ending::ARMY_BROKEN) {
    return "An army broke";
  }
  if (cause == wire::Ending::LAST_DAY || cause == wire::Ending::OBJECTIVES) {
    return cause == wire::Ending::LAST_DAY ? "The last day passed" : "Decisive towns were held";
  }
  return cause == wire::Ending::BATTLE_LIMIT ? "The battle limit was reached"
                                             : "The last card was played";
}

std::vector<Strings> statistic_rows(const SurveyReport& report) {
  std::vector<Strings> rows{{"", "Median", "Middle 80%"}};
  for (const auto& [title, spread] : statistics_of(report)) {
    rows.push_back({title, std::to_string(spread->percentile(50)),
                    fmt::format("{} to {}", spread->percentile(10), spread->percentile(90))});
  }
  return rows;
}

/// Draws a grid in text. A column's name runs down the page, so that a wide map fits a terminal.
Strings compact_figure(const Grid& grid, const std::function<std::string(Area)>& mark_for) {
  const int width = grid.columns() > 26 ? 2 : 3;
  Strings lines(grid.column_label(grid.columns() - 1).size(), "   ");
  for (int column = 0; column < grid.columns(); ++column) {
    const std::string name = fmt::format("{:>{}}", grid.column_label(column), lines.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
      lines[index] += fmt::format("{:>{}}", name[index], width);
    }
  }
  for (int row = 0; row < grid.rows(); ++row) {
    std::string& line = lines.emplace_back(fmt::format("{:>3}", grid.row_label(row)));
    for (int column = 0; column < grid.columns(); ++column) {
      line += fmt::format("{:>{}}", mark_for(grid.at({column, row})), width);
    }
  }
  return lines;
}

Strings battle_map(const SurveyReport& report) {
  constexpr int kMaxHeat = 9;
  const Board& board = report.board;
  const auto mark_for = [&, max = max_battles_in_an_area(report.survey)](Area area) {
    const auto fought = report.survey.battlefields.find(area);
    const auto heat = fought == report.survey.battlefields.end()
                          ? 0
                          : std::lround(1.0 * kMaxHeat * fought->second / max);
    const std::string mark = fmt::format("{}{}", board.town_at(area) == nullptr ? "" : "#",
                                         heat > 0 ? std::to_string(heat) : "");
    return mark.empty() ? std::string{terrain_symbol(board.map(), board.terrain(area))} : mark;
  };
  Strings lines = board.map().shape() == wire::Map::SQUARES
                      ? compact_figure(*board.layout().grid(), mark_for)
                      : map_figure(board, mark_for);
  lines.emplace_back("Key: 1 few battles, to 9 the most  # town");
  return lines;
}

}  // namespace

std::string method_sentence(const SurveyReport& report) {
  if (has_powers(report.board.setting())) {
    return fmt::format("{} with seed {}. The bots were {}, and dice settled every battle.",
                       count_of(report.survey.games, "campaign"), report.seed,
                       list_of(texts_of(report.board.sides(), [&report](Side side) {
                         return fmt::format("{} for {}", bot::level_name(report.levels[side]),
                                            side_name(report.board, side));
                       })));
  }
  return fmt::format(
      "{} with seed {}. Red's bot was {} and Black's {}, and dice settled every battle.",
      count_of(report.survey.games, "campaign"), report.seed,
      bot::level_name(report.levels[wire::RED]), bot::level_name(report.levels[wire::BLACK]));
}

std::string balance_sentence(const Board& board, const Survey& survey) {
  const Proportion& red = survey.balance;
  if (survey.draws.count == survey.games) {
    return "Every campaign was drawn.";
  }
  if (board.sides().size() > kColours.size()) {
    return balance_of_powers(board, survey);
  }
  if (red.low >= kFairPercent && red.high <= 100 - kFairPercent) {
    return fmt::format("It is balanced: draws aside, each side wins {} to {}%.", kFairPercent,
                       100 - kFairPercent);
  }
  if (red.high < kFairPercent || red.low > 100 - kFairPercent) {
    return fmt::format("{} favoured: draws aside, that side wins over {}%.",
                       side_subject(board, red.percent > 50 ? wire::RED : wire::BLACK, "is"),
                       100 - kFairPercent);
  }
  if (red.low > 50 || red.high < 50) {
    return fmt::format("{} ahead. More games would tell whether that side wins over {}%.",
                       side_subject(board, red.percent > 50 ? wire::RED : wire::BLACK, "is"),
                       100 - kFairPercent);
  }
  return "Neither side is clearly ahead. More games would tell whether it is balanced.";
}

std::vector<Strings> win_rows(const SurveyReport& report) {
  std::vector<Strings> rows{{"Winner", "Campaigns", "Share", "95% interval"}};
  const auto add = [&rows](const std::string& title, const Proportion& share) {
    rows.push_back({title, std::to_string(share.count), fmt::format("{:.1f}%", share.percent),
                    fmt::format("{:.1f} to {:.1f}%", share.low, share.high)});
  };
  for (const Side side : report.board.sides()) {
    add(side_title(report.board, side), report.survey.wins[side]);
  }
  add("Draw", report.survey.draws);
  return rows;
}

std::vector<Strings> ending_rows(const Survey& survey) {
  std::vector<Strings> rows{{"Ending", "Share"}};
  for (const auto& [cause, count] : survey.endings) {
    rows.push_back(
        {std::string{ending_title(cause)}, fmt::format("{:.1f}%", 100.0 * count / survey.games)});
  }
  return rows;
}

std::vector<Strings> battlefield_rows(const SurveyReport& report) {
  std::vector<std::pair<Area, int>> fields{report.survey.battlefields.begin(),
                                           report.survey.battlefields.end()};
  std::ranges::stable_sort(fields, std::greater{}, &std::pair<Area, int>::second);
  fields.resize(std::min(fields.size(), kBattlefieldsListed));
  std::vector<Strings> rows{{"Most fought over", "Battles a campaign"}};
  for (const auto& [area, count] : fields) {
    rows.push_back({place_phrase(report.board, area),
                    fmt::format("{:.2f}", 1.0 * count / report.survey.games)});
  }
  return rows;
}

std::vector<SurveyStatistic> statistics_of(const SurveyReport& report) {
  const Survey& survey = report.survey;
  std::vector<SurveyStatistic> statistics{{"Cards", &survey.cards}};
  if (!survey.first_contact.values().empty()) {
    statistics.push_back({"Card of first contact", &survey.first_contact});
  }
  statistics.push_back({"Battles", &survey.battles});
  if (report.board.rules().battles() == wire::Rules::TABLE) {
    statistics.push_back({"Club nights", &survey.club_nights});
  }
  if (is_by_orders(report.board.rules())) {
    statistics.push_back({"Sittings", &survey.sittings});
  }
  return statistics;
}

Strings statistic_notes(const SurveyReport& report) {
  Strings notes{report.board.rules().battles() == wire::Rules::TABLE
                    ? "A club night is one halt of the cards for battles."
                    : R"(It needs no club nights, since it has battles = "auto".)"};
  if (is_by_orders(report.board.rules())) {
    notes.emplace_back("A sitting is one writing and sealing of a side's orders.");
  }
  if (const std::optional<double> ratio = sittings_per_night(report)) {
    notes.push_back(fmt::format("A side needs {:.2f} sittings for each club night.", *ratio));
  }
  for (const Side side : report.board.sides()) {
    if (const Proportion& share = report.survey.bankruptcies[side]; share.count > 0) {
      notes.push_back(fmt::format(
          "{} went bankrupt, and could not pay the upkeep, in {} ({:.1f}%).",
          side_label(report.board, side), count_of(share.count, "campaign"), share.percent));
    }
  }
  if (const int missed = without_contact(report.survey); missed > 0) {
    notes.push_back(fmt::format("In {} the sides never met.", count_of(missed, "campaign")));
  }
  return notes;
}

int max_battles_in_an_area(const Survey& survey) {
  int max = 0;
  for (const auto& [area, count] : survey.battlefields) {
    max = std::max(max, count);
  }
  return max;
}

Json survey_json(const SurveyReport& report) {
  const Survey& survey = report.survey;
  Json endings = Json::object();
  for (const wire::Ending::Cause cause :
       {wire::Ending::ARMY_BROKEN, wire::Ending::BATTLE_LIMIT, wire::Ending::PACK_LIMIT,
        wire::Ending::LAST_DAY, wire::Ending::OBJECTIVES}) {
    endings[lower_case(wire::Ending::Cause_Name(cause))] =
        survey.endings.contains(cause) ? survey.endings.at(cause) : 0;
  }
  Json battlefields = Json::object();
  for (const auto& [area, count] : survey.battlefields) {
    battlefields[report.board.name(area)] = count;
  }
  Json levels;
  Json wins;
  Json shares;
  for (const Side side : report.board.sides()) {
    const std::string key = keyword(report.board.setting(), side);
    levels[key] = bot::level_name(report.levels[side]);
    wins[key] = survey.wins[side].count;
    shares[key] = share_json(survey.wins[side]);
  }
  wins["draw"] = survey.draws.count;
  shares["draw"] = share_json(survey.draws);
  Json json{{"scenario", report.board.setting().name()},
            {"games", survey.games},
            {"seed", report.seed},
            {"levels", levels},
            {"wins", wins},
            {"shares", shares},
            {"cards", spread_json(survey.cards)},
            {"first_contact", spread_json(survey.first_contact)},
            {"without_contact", without_contact(survey)},
            {"battles", spread_json(survey.battles)},
            {"club_nights", spread_json(survey.club_nights)},
            {"endings", endings},
            {"battlefields", battlefields}};
  for (const Side side :
       report.board.setting().resources().empty() ? Sides{} : report.board.sides()) {
    json["bankrupt"][keyword(report.board.setting(), side)] = survey.bankruptcies[side].count;
  }
  if (is_by_orders(report.board.rules())) {
    const std::optional<double> ratio = sittings_per_night(report);
    json["sittings"] = spread_json(survey.sittings);
    json["sittings_per_club_night"] = ratio ? Json(*ratio) : Json{};
  }
  return json;
}

Strings survey_text(const SurveyReport& report) {
  Strings lines{report.board.setting().name(), method_sentence(report)};
  const auto add_table = [&lines](const std::vector<Strings>& rows, const Strings& below) {
    lines.emplace_back();
    append(lines, in_columns(rows));
    append(lines, below);
  };
  add_table(win_rows(report), {balance_sentence(report.board, report.survey)});
  add_table(statistic_rows(report), statistic_notes(report));
  add_table(ending_rows(report.survey), {});
  if (!report.survey.battlefields.empty()) {
    add_table(battlefield_rows(report), {""});
    append(lines, battle_map(report));
  }
  return lines;
}

std::pair<int, int> fair_band(const Board& board) {
  // Of many sides, each may win from three fifths of an even share to half as much again.
  const int sides = static_cast<int>(board.sides().size());
  return sides == std::ssize(kColours)
             ? std::pair{rounded(kFairPercent), rounded(100 - kFairPercent)}
             : std::pair{60 / sides, 150 / sides};
}

}  // namespace vedette::publish
