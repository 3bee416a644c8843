#include "server/host/updates/notices.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/orders/pace.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/deadlines.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/time_zones.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/sentences.h"
#include "server/rules/context/fog.h"

namespace vedette::host {
namespace {

using Event = Notice::Event;

/// Holds what the channel is told of one report.
struct Headline {
  Event event;
  /// The sentence is empty if the list of what is awaited says it all.
  std::string sentence{};
};

std::optional<Headline> headline_for(const wire::Deadline& deadline, const wire::Table& table) {
  // A restart for an upgrade is not worth a post.
  constexpr std::int64_t kMinSecondsToTell = 120;
  if (deadline.has_extended_to()) {
    return Headline{Event::kChanged, deadline.extended_to() == 0
                                         ? "The umpire has taken the extension back."
                                         : "The umpire has extended the deadline."};
  }
  if (deadline.is_unattended()) {
    return is_unattended(table) ? std::optional{Headline{Event::kChanged, deadline_text(table)}}
                                : std::nullopt;
  }
  if (deadline.ends_pause()) {
    return Headline{Event::kChanged, "Somebody is back, so the pause has ended."};
  }
  if (std::abs(deadline.moved_by()) >= kMinSecondsToTell) {
    return Headline{Event::kChanged,
                    "The server was off, or its clock was set, so the deadline has moved."};
  }
  return deadline.is_near() && !deadline.has_moved_by()
             ? std::optional{Headline{Event::kDeadline, "The deadline is near."}}
             : std::nullopt;
}

std::optional<Headline> headline_for(const wire::RuleChanged& changed) {
  if (lower_case(changed.key()) != "deadline") {
    return std::nullopt;
  }
  return Headline{Event::kChanged, changed.rules().has_deadline()
                                       ? fmt::format("The umpire has changed the deadline to {}.",
                                                     deadline_value(changed.rules()))
                                       : "The umpire has removed the deadline."};
}

std::optional<Headline> headline_for(const wire::StoryChanged& changed) {
  if (changed.change() != wire::StoryChanged::PUBLISHED) {
    return std::nullopt;
  }
  return Headline{Event::kChanged,
                  fmt::format("The gazette has a new write-up of battle {}.", changed.battle())};
}

Headline headline_for(const wire::Run& run) {
  return {Event::kRun,
          fmt::format("{}Run {} has been played: {}.",
                      run.cause() == wire::Run::DEADLINE ? "The deadline has passed. " : "",
                      run.number(), cards_phrase(run.first_card(), run.last_card()))};
}

Headline headline_for(const Board& board, const wire::Ending& ending) {
  return {Event::kFinished,
          fmt::format("The campaign is over{}.",
                      ending.champions().empty()
                          ? ": " + outcome_phrase(ending.winner(), side_names(board))
                          : "")};
}

/// A report is read only if its kind does not say enough.
std::optional<Headline> headline_of(const Campaign& campaign, int report) {
  using wire::Fact;
  const Fact::KindCase kind = campaign.logs().kind(wire::PUBLIC, report);
  const auto fact = [&] { return campaign.report(wire::PUBLIC, report).fact(); };
  const wire::Table& table = campaign.game().position().table;
  if (kind == Fact::kFinished) {
    return headline_for(campaign.game().board(), fact().finished());
  }
  if (kind == Fact::kRunEnded) {
    return headline_for(fact().run_ended());
  }
  if (kind == Fact::kDeadlineSet) {
    return headline_for(fact().deadline_set(), table);
  }
  if (kind == Fact::kRuleChanged) {
    return headline_for(fact().rule_changed());
  }
  if (kind == Fact::kStoryChanged) {
    return headline_for(fact().story_changed());
  }
  if (kind == Fact::kRested) {
    return Headline{Event::kRun, capitalised(all_sides_phrase(campaign.game().board())) +
                                     " are away, so the cards have stopped."};
  }
  if (kind == Fact::kTreaty || kind == Fact::kKnockedOut) {
    return Headline{Event::kChanged, fact_text(campaign.game().board(), fact())};
  }
  if (kind == Fact::kOrdersCalled) {
    return Headline{Event::kOrders};
  }
  if (kind == Fact::kPaused || kind == Fact::kResumed) {
    return Headline{Event::kChanged, fmt::format("The umpire has {} the campaign.",
                                                 kind == Fact::kPaused ? "paused" : "resumed")};
  }
  // Each of these starts the clock again.
  if ((kind == Fact::kRewound || kind == Fact::kOrdersCalledOff) && table.deadline().has_due()) {
    return Headline{Event::kChanged, "The deadline has been set again."};
  }
  const bool opens_battle =
      kind == Fact::kHalted || kind == Fact::kRoundPaired ||
      (kind == Fact::kBattleNews && fact().battle_news().state() == wire::BattleNews::OPEN);
  return opens_battle && campaign.game().board().rules().battles() == wire::Rules::TABLE
             ? std::optional{Headline{Event::kBattle}}
             : std::nullopt;
}

Strings what_waits(const Board& board, const wire::View& view) {
  const wire::Table& table = view.table();
  Strings sentences;
  if (table.paused()) {
    return sentences;
  }
  if (const Strings numbers = texts_of(
          view.battles(), [](const Battle& battle) { return std::to_string(battle.number()); });
      !numbers.empty() && !table.has_ending()) {
    sentences.push_back(
        fmt::format(fmt::runtime(numbers.size() == 1 ? "Battle {} waits for the table."
                                                     : "Battles {} wait for the table."),
                    list_of(numbers)));
  }
  const std::string by = by_deadline_phrase(board.rules(), table);
  if (table.phase() == wire::Table::ORDERS) {
    sentences.push_back(
        fmt::format("Orders are wanted from {}{}.", list_of(unsealed_sides(board, table)), by));
  } else if (!by.empty()) {
    sentences.push_back(
        fmt::format("{} to move{}.", side_subject(board, side_of(table.card()), "is"), by));
  }
  return sentences;
}

}  // namespace

std::string by_deadline_phrase(const wire::Rules& rules, const wire::Table& table) {
  if (!table.deadline().has_due()) {
    return "";
  }
  return " by " + (rules.has_time_zone()
                       ? deadline_time_text(from_seconds(table.deadline().due()), rules.time_zone())
                       : due_phrase(table));
}

std::string_view event_word(Notice::Event event) {
  constexpr std::array<std::string_view, 6> kWords{"changed", "orders", "deadline",
                                                   "battle",  "run",    "finished"};
  return kWords.at(static_cast<std::size_t>(event));
}

std::optional<Notice> notice_since(const Campaign& campaign, int reports_told) {
  std::optional<Event> most_pressing;
  Strings sentences;
  for (int report = reports_told + 1; report <= campaign.logs().size(wire::PUBLIC); ++report) {
    if (std::optional<Headline> headline = headline_of(campaign, report)) {
      most_pressing = std::max(most_pressing, std::optional{headline->event});
      sentences.push_back(std::move(headline->sentence));
    }
  }
  if (!most_pressing) {
    return std::nullopt;
  }
  append(sentences,
         what_waits(campaign.game().board(), rules::view_of(campaign.game(), wire::PUBLIC)));
  std::erase(sentences, "");
  return sentences.empty()
             ? std::nullopt
             : std::optional{Notice{campaign.name(), *most_pressing, std::move(sentences)}};
}

}  // namespace vedette::host
