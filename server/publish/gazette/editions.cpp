#include "server/publish/gazette/editions.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>

#include "common/base/clock.h"
#include "common/base/unicode.h"
#include "common/reports/log_queries.h"
#include "common/reports/undoing.h"
#include "common/rulebook/calendar.h"
#include "common/text/phrases/campaign_text.h"

namespace vedette::publish {
namespace {

/// Gives the number of the edition that each report of a log belongs to, in turn.
using Numbering = std::function<int(const wire::Report&)>;

/// Talk and write-ups during the week begin no club night.
bool is_play(const wire::Report* report) {
  const wire::Fact& fact = report->fact();
  return fact.has_card_turned() || fact.has_battle_closed() || fact.has_battle_news() ||
         (report->card() > 0 && move_in(fact).to() != wire::NO_AREA);
}

Numbering by_nights() {
  constexpr std::chrono::seconds kLongestBreak = std::chrono::hours{8};
  return [kLongestBreak, night = 1,
          last_play = std::optional<Time>{}](const wire::Report& report) mutable {
    if (is_play(&report)) {
      const Time time = from_seconds(report.time());
      night += time - last_play.value_or(time) > kLongestBreak ? 1 : 0;
      last_play = time;
    }
    return night;
  };
}

Numbering by_rounds() {
  return [round = 1](const wire::Report& report) mutable {
    return round = std::max(round, report.fact().round_paired().round());
  };
}

Numbering by_turns(const wire::Setting& setting) {
  return [&setting, turn = turn_of_card(setting, 1)](const wire::Report& report) mutable {
    if (keeps_turns(setting)) {
      turn = report.fact().has_turn_began() ? report.fact().turn_began() : turn;
      return turn.number();
    }
    // Troops arrive just before their turn's first card.
    while (turn.last_card() <
           card_of(report, turn.last_card()) + (report.fact().has_arrived() ? 1 : 0)) {
      turn = turn_after(setting, turn);
    }
    return turn.number();
  };
}

}  // namespace

std::vector<Edition> editions_of(const Board& board, LiveReports reports, bool by_night) {
  const auto pairs_round = [](const wire::Report* one) { return one->fact().has_round_paired(); };
  const bool is_night = by_night || (is_ladder(board) && !any_of(reports, pairs_round));
  Numbering number_of = by_nights();
  if (!is_night) {
    number_of = is_ladder(board) ? by_rounds() : by_turns(board.setting());
  }
  std::vector<Edition> editions;
  for (const wire::Report* const& report : reports) {
    if (const int number = number_of(*report);
        editions.empty() || editions.back().number != number) {
      editions.push_back({is_night, number, {&report, 0}});
    }
    LiveReports& latest = editions.back().reports;
    latest = {latest.data(), latest.size() + 1};
  }
  return editions;
}

std::string_view period_word(const Board& board, bool is_night) {
  if (is_night) {
    return "night";
  }
  return is_ladder(board) ? "round" : "turn";
}

std::string dateline_of(const Board& board, const Edition& edition) {
  if (edition.is_night) {
    const auto first = std::ranges::find_if(edition.reports, is_play);
    const wire::Report* report = first == edition.reports.end() ? edition.reports.front() : *first;
    const std::string day = split(local_text(from_seconds(report->time())), ' ').front();
    return fmt::format("Club night {}, {}", edition.number, date_text(parse_date(day).value()));
  }
  return is_ladder(board) ? fmt::format("Round {}", edition.number)
                          : capitalised(turn_phrase(board.setting(), edition.number));
}

}  // namespace vedette::publish
