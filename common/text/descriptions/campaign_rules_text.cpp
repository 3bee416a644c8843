#include "common/text/descriptions/campaign_rules_text.h"

#include <algorithm>

#include "common/army/commands.h"
#include "common/base/clock.h"
#include "common/map/side_names.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/deadlines.h"
#include "common/rulebook/house_rules.h"
#include "common/text/descriptions/realm_rules_text.h"

namespace vedette {
namespace {

std::string commands_rule(const Board& board) {
  const wire::Setting& setting = board.setting();
  if (!has_commands(setting)) {
    return "";
  }
  Strings sides;
  for (const Side side : board.sides()) {
    if (const Strings commands = commands_of(setting, side); !commands.empty()) {
      sides.push_back(fmt::format("{} {}.", side_subject(board, side, "has"), list_of(commands)));
    }
  }
  return fmt::format("{} Each orders only its own formations. {}", join(sides, " "),
                     is_under_rota(setting.rules())
                         ? "A side's cards go to its commands in turn, and an Ace moves them all."
                         : "Any may spend the card's points, and the card ends when all that could "
                           "move have passed.");
}

std::string calendar_rule(const wire::Calendar& calendar) {
  if (calendar.cards_per_turn().empty()) {
    return "";
  }
  Strings seasons;
  for (int season = 0; const std::string_view name : kSeasons) {
    seasons.push_back(fmt::format("{} in {}", calendar.cards_per_turn(season++), name));
  }
  const auto [fewest, most] =
      std::minmax_element(calendar.cards_per_turn().begin(), calendar.cards_per_turn().end());
  const std::string cards =
      *fewest == *most ? count_of(*most, "card") : "so many cards: " + list_of(seasons);
  const std::optional<Date> start = date_of(calendar, 1);
  return fmt::format(
      "{}a turn has {}. Before its first card come arrivals, recovery and attrition.",
      start ? fmt::format("from {}, with {} to a turn; ", date_text(calendar, *start),
                          calendar.has_months_per_turn()
                              ? count_of(calendar.months_per_turn(), "month")
                              : count_of(calendar.days_per_turn(), "day"))
            : "",
      cards);
}

std::string reorganising_rule(const wire::Rules& rules) {
  Strings sentences;
  if (rules.reorganise()) {
    sentences.push_back(fmt::format(
        "free or watching formations of one command may detach, merge and transfer units within an "
        "area, at no cost. A side may have {}.",
        rules.has_max_formations() ? count_of(rules.max_formations(), "formation")
                                   : "half as many formations again as it starts with"));
  }
  if (rules.has_max_formation_sp()) {
    sentences.push_back(fmt::format("{} formation may be given more than {} SP.",
                                    sentences.empty() ? "no" : "No", rules.max_formation_sp()));
  }
  return join(sentences, " ");
}

std::string recovery_rule(const wire::Rules& rules) {
  return rules.has_recover_percent() ? fmt::format(
                                           "{}% of what a formation loses in a battle "
                                           "comes back at the next turn, if it survives.",
                                           rules.recover_percent())
                                     : "";
}

std::string supply_rule(const wire::Rules& rules) {
  return rules.has_supply_range()
             ? fmt::format(
                   "a formation more than {} from its side's towns gets no recovery or "
                   "replacements{}.{}",
                   count_of(rules.supply_range(), "step"),
                   rules.has_attrition()
                       ? fmt::format(", and loses {} SP a turn", rules.attrition())
                       : "",
                   rules.supply_cut() ? " Supply does not pass through the enemy's formations, as "
                                        "they stand when the turn begins."
                                      : "")
             : "";
}

std::string treaties_rule(const Board& board) {
  if (!has_powers(board.setting())) {
    return "";
  }
  return fmt::format(
      "sides at peace neither attack each other nor enter each other's towns. Allies also share "
      "their positions, sightings and supply, may pass through each other's towns, and may join "
      "each other's battles at any time before the result. {}",
      board.rules().lock_treaties() ? "Only the umpire can change a treaty."
                                    : "An offer binds once both have said it. A war that is "
                                      "declared begins after the other side has had a card.");
}

std::string neutrals_rule(const Board& board) {
  return contains(board.armies(), wire::NEUTRAL)
             ? "a town with no owner may have a garrison, which defends and never moves. A player "
               "who is not in the battle plays it on the table, or dice settle it."
             : "";
}

std::string pace_rule(const wire::Rules& rules) {
  return is_by_orders(rules) ? fmt::format(
                                   "every side writes standing orders and seals them. The "
                                   "server then plays up to {} on them, stopping early at a halt.",
                                   count_of(cards_per_run(rules), "card"))
                             : "";
}

std::string deadline_rule(const wire::Rules& rules) {
  if (!rules.has_deadline()) {
    return "";
  }
  const std::string when =
      rules.has_weekly_deadline()
          ? fmt::format("every {} ({})", deadline_value(rules), rules.time_zone())
          : "after " + deadline_value(rules);
  return fmt::format("{}, {} on the orders as they stand. Results never time out.", when,
                     is_by_orders(rules) ? "the run is played" : "a card is played");
}

}  // namespace

RichText campaign_rules(const Board& board) {
  using block::definition;
  const wire::Setting& setting = board.setting();
  const wire::Rules& rules = setting.rules();
  RichText text{definition("Pace", pace_rule(rules)),
                definition("Deadline", deadline_rule(rules)),
                definition("Treaties", treaties_rule(board)),
                definition("Neutrals", neutrals_rule(board)),
                definition("Commands", commands_rule(board)),
                definition("Calendar", calendar_rule(setting.calendar())),
                definition("Reorganising", reorganising_rule(rules)),
                definition("Recovery", recovery_rule(rules)),
                definition("Supply", supply_rule(rules)),
                definition("Marching to the guns",
                           rules.march_to_the_guns()
                               ? "until a battle's result is agreed, a free or watching formation "
                                 "next to it may join it for a point."
                               : ""),
                definition("After a battle",
                           winner_advances(rules) ? "" : "attackers who win stay where they are.")};
  // A rule that is not in force has no text.
  std::erase_if(text, [](const TextBlock& rule) { return rule.text.empty(); });
  append_blocks(text, realm_rules(board));
  return text;
}

}  // namespace vedette
