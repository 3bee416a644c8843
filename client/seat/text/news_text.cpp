#include "client/seat/text/news_text.h"

#include <ranges>

#include "common/protocol/sides.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/battle_sentences.h"
#include "common/text/reports/sentences.h"

namespace vedette::client {
namespace {

std::string joker_effect(const wire::Allowance& allowance) {
  if (allowance.kind() == wire::Allowance::FROZEN) {
    return "frozen";
  }
  return allowance.kind() == wire::Allowance::EACH_FORMATION ? "an Ace"
                                                             : allowance_phrase(allowance);
}

}  // namespace

std::string brief_report_text(const Board& board, const wire::Report& report) {
  if (const Battle& battle = report.fact().lined_up(); battle.mustered()) {
    return fmt::format("Battle {} is ready for the table: {}.", battle.number(),
                       versus_phrase(battle));
  }
  if (const wire::Briefed& briefed = report.fact().briefed(); !briefed.text().empty()) {
    return side_subject(board, briefed.side(), "has") + " a briefing.";
  }
  return report.fact().has_battle_opened()
             ? brief_opened_sentence(board, report.fact().battle_opened())
             : report_text(board, report);
}

std::string headline_text(const Board& board, const wire::Report& report) {
  if (!report.fact().battle_closed().has_dice()) {
    return brief_report_text(board, report);
  }
  wire::Report brief = report;
  brief.mutable_fact()->mutable_battle_closed()->clear_dice();
  return brief_report_text(board, brief);
}

std::string last_roll_text(const Board& board, const wire::Table& table,
                           std::span<const wire::Report> log) {
  constexpr int kCardsShown = 4;
  for (const wire::Report& report : log | std::views::reverse) {
    const wire::Fact& fact = report.fact();
    if (fact.has_rewound() || report.card() <= table.card_number() - kCardsShown) {
      break;
    }
    const wire::JokerRolled& joker = fact.joker_rolled();
    // A joker matters only while its card or its freeze lasts.
    if (fact.has_joker_rolled() &&
        report.card() + part_of(joker.frozen(), joker.side()) >= table.card_number()) {
      return fmt::format("[{}] {} joker: {}", joker.die(),
                         opening_sentence(side_possessive(board, joker.side())),
                         joker_effect(joker.allowance()));
    }
    if (const wire::Scouted& scouted = fact.scouted(); fact.has_scouted()) {
      return fmt::format("[{}] scouts {}: {}", scouted.die(), board.name(scouted.sighting().area()),
                         scouted.status() == Formation::WATCHING
                             ? brief_sighting_phrase(scouted.sighting())
                             : lower_case(Formation::Status_Name(scouted.status())));
    }
  }
  return "";
}

}  // namespace vedette::client
