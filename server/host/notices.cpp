#include "server/host/notices.h"

#include <algorithm>
#include <array>

#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"
#include "common/text/orders_text.h"
#include "common/text/phrases.h"
#include "server/rules/play/fog.h"

namespace vedette::host {
namespace {

using Event = Notice::Event;

/// Only those whose kind may matter are read.
std::optional<wire::Fact> fact_of_note(const Campaign& campaign, int report) {
  using wire::Fact;
  constexpr std::array kKinds{Fact::kRunEnded,    Fact::kRested,      Fact::kBattleNews,
                              Fact::kHalted,      Fact::kRoundPaired, Fact::kOrdersCalled,
                              Fact::kDeadlineSet, Fact::kFinished};
  return contains(kKinds, campaign.logs().kind(wire::PUBLIC, report))
             ? std::optional{campaign.report(wire::PUBLIC, report).fact()}
             : std::nullopt;
}

std::optional<Event> event_of(const wire::Fact& fact, const Board& board) {
  if (fact.has_finished()) {
    return Event::kFinished;
  }
  if (fact.has_run_ended() || fact.has_rested()) {
    return Event::kRun;
  }
  if (fact.has_orders_called()) {
    return Event::kOrders;
  }
  if (fact.has_deadline_set()) {
    return fact.deadline_set().is_near() ? std::optional{Event::kDeadline} : std::nullopt;
  }
  const bool opens =
      !fact.has_battle_news() || fact.battle_news().state() == wire::BattleNews::OPEN;
  return opens && board.rules().battles() == wire::Rules::TABLE ? std::optional{Event::kBattle}
                                                                : std::nullopt;
}

/// Empty if what waits now says it all.
std::string what_happened(const wire::Fact& fact) {
  if (const wire::Run& run = fact.run_ended(); fact.has_run_ended()) {
    return fmt::format("{}Run {} has been played: {}.",
                       run.cause() == wire::Run::DEADLINE ? "The deadline has passed. " : "",
                       run.number(), cards_phrase(run.first_card(), run.last_card()));
  }
  if (const wire::Ending& ending = fact.finished(); fact.has_finished()) {
    return fmt::format("The campaign is over{}.",
                       ending.champions().empty() ? ": " + outcome_phrase(ending.winner()) : "");
  }
  if (fact.has_rested()) {
    return "Both sides are away, so the cards have stopped.";
  }
  return fact.has_deadline_set() ? "The deadline is near." : "";
}

Lines what_waits(const wire::View& view) {
  const wire::Table& table = view.table();
  Lines sentences;
  if (const Lines numbers = texts_of(
          view.battles(), [](const Battle& battle) { return std::to_string(battle.number()); });
      !numbers.empty() && !table.has_ending()) {
    sentences.push_back(
        fmt::format(fmt::runtime(numbers.size() == 1 ? "Battle {} waits for the table."
                                                     : "Battles {} wait for the table."),
                    list_of(numbers)));
  }
  const std::string by = table.deadline().has_due() ? " by " + due_phrase(table) : "";
  if (table.phase() == wire::Table::ORDERS) {
    sentences.push_back(
        fmt::format("Orders are wanted from {}{}.", list_of(unsealed_sides(table)), by));
  } else if (!by.empty()) {
    sentences.push_back(fmt::format("{} is to move{}.", side_name(side_of(table.card())), by));
  }
  return sentences;
}

}  // namespace

std::string_view event_word(Notice::Event event) {
  constexpr std::array<std::string_view, 5> kWords{"orders", "deadline", "battle", "run",
                                                   "finished"};
  return kWords.at(static_cast<std::size_t>(event));
}

std::optional<Notice> notice_since(const Campaign& campaign, int reports_told) {
  std::optional<Event> weightiest;
  Lines sentences;
  for (int report = reports_told + 1; report <= campaign.logs().size(wire::PUBLIC); ++report) {
    const std::optional<wire::Fact> fact = fact_of_note(campaign, report);
    if (const std::optional<Event> event =
            fact ? event_of(*fact, campaign.game().board()) : std::nullopt) {
      weightiest = std::max(weightiest, event);
      sentences.push_back(what_happened(*fact));
    }
  }
  if (!weightiest) {
    return std::nullopt;
  }
  append(sentences, what_waits(rules::view_of(campaign.game(), wire::PUBLIC)));
  std::erase(sentences, "");
  return sentences.empty()
             ? std::nullopt
             : std::optional{Notice{campaign.name(), *weightiest, std::move(sentences)}};
}

}  // namespace vedette::host
