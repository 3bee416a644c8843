#include "client/seat/text/dispatch.h"

#include <array>
#include <map>
#include <utility>

#include "client/seat/text/intention_text.h"
#include "client/seat/text/news_text.h"
#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/map/solo.h"
#include "common/orders/authority.h"
#include "common/orders/pace.h"
#include "common/orders/retreats.h"
#include "common/orders/score.h"
#include "common/reports/absence.h"
#include "common/reports/fact_traits.h"
#include "common/reports/log_queries.h"
#include "common/rulebook/house_rules.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::client {
namespace {

using Reports = AbsenceReports::Reports;

Reports joined(Reports first, const Reports& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// Returns, for each formation, where it started and every area that it entered.
std::map<std::string, std::vector<Area>> trails_in(const Reports& reports) {
  std::map<std::string, std::vector<Area>> trails;
  for (const wire::Report* report : reports) {
    if (const wire::Moved& moved = report->fact().moved(); report->fact().has_moved()) {
      trails.try_emplace(moved.formation(), std::vector{moved.from()})
          .first->second.push_back(moved.to());
    }
  }
  return trails;
}

std::string_view reason_for_standing(const Formation& formation) {
  if (formation.status() == Formation::ENGAGED) {
    return "is in battle.";
  }
  if (formation.has_destination()) {
    return formation.status() == Formation::FREE ? "got no further, for want of points or room."
                                                 : "is facing the enemy.";
  }
  return formation.orders().holds() ? "held its ground." : "stayed, with no march.";
}

Dispatch::Item item_about(const SideKnowledge& knowledge, const Formation& formation,
                          std::string_view predicate) {
  return {.text = fmt::format("{} {}", formation.name(), predicate),
          .area = formation.area(),
          .formation = formation.name(),
          .is_allied = !leads(knowledge, formation)};
}

std::vector<Dispatch::Item> own_first(std::vector<Dispatch::Item> items) {
  std::ranges::stable_partition(items, std::not_fn(&Dispatch::Item::is_allied));
  return items;
}

int points_unused(const Reports& reports) {
  int points = 0;
  for (const wire::Report* report : reports) {
    points += report->fact().card_ended().unused();
  }
  return points;
}

std::vector<Dispatch::Item> marches_in(const SideKnowledge& knowledge, const Reports& reports) {
  const Board& board = knowledge.board;
  const std::map<std::string, std::vector<Area>> trails = trails_in(reports);
  std::vector<Dispatch::Item> items;
  std::vector<Dispatch::Item> still;
  for (const Formation& formation : knowledge.army.formations()) {
    const std::string orders = formation.has_destination()
                                   ? fmt::format(" It is still bound for {}.",
                                                 place_phrase(board, formation.destination()))
                                   : "";
    if (const auto trail = trails.find(formation.name()); trail != trails.end()) {
      const std::vector<Area>& areas = trail->second;
      items.push_back(
          item_about(knowledge, formation,
                     fmt::format("went from {} to {}, in {}.{}", place_phrase(board, areas.front()),
                                 place_phrase(board, areas.back()),
                                 count_of(std::ssize(areas) - 1, "step"), orders)));
    } else if (manoeuvres(knowledge, formation)) {
      still.push_back(item_about(knowledge, formation, reason_for_standing(formation)));
    }
  }
  items.insert(items.end(), still.begin(), still.end());
  if (const int unused = points_unused(reports); unused > 0) {
    items.push_back({fmt::format("{} went unused.", count_of(unused, "point"))});
  }
  return own_first(std::move(items));
}

bool is_encounter(const wire::Fact& fact) {
  using wire::Fact;
  constexpr std::array kKinds{Fact::kScouted,         Fact::kObserved,       Fact::kDisclosed,
                              Fact::kTownChanged,     Fact::kBattleOpened,   Fact::kBattleJoined,
                              Fact::kBattleClosed,    Fact::kDestroyed,      Fact::kArrived,
                              Fact::kStrengthChanged, Fact::kAdvanceBlocked, Fact::kTableRolled,
                              Fact::kSiege,           Fact::kDecided,        Fact::kSupplyCut};
  return contains(kKinds, fact.kind_case()) || fact.troops_set().in_play() ||
         fact.resource_changed().has_unpaid() ||
         fact.resource_changed().cause() == wire::ResourceChanged::RECEIVED ||
         fact.moved().cause() == wire::Moved::RETREAT || is_ruling(fact);
}

/// Tells whether the fact names formations of the side, and none of them is the seat's own.
bool concerns_allies(const SideKnowledge& knowledge, const wire::Fact& fact) {
  const Battle& battle =
      fact.has_battle_opened() ? fact.battle_opened() : fact.battle_closed().battle();
  if (knowledge.command.empty() || battle.number() != 0) {
    return !knowledge.command.empty() && !leads_in(knowledge, battle);
  }
  for (const std::string* name :
       {&fact.scouted().formation(), &fact.moved().formation(), &fact.arrived().formation(),
        &fact.advance_blocked().formation(), &fact.strength_changed().troops().formation(),
        &fact.battle_joined().troops().formation()}) {
    if (const Formation* formation = find_formation(knowledge.army, *name)) {
      return !leads(knowledge, *formation);
    }
  }
  const std::string taker = taker_of(knowledge.army, fact.town_changed().area());
  return !taker.empty() && taker != knowledge.command;
}

/// A dispatch has no need to say whose its own formations are, or what a scout did next.
std::string event_line(const SideKnowledge& knowledge, const wire::Report& report) {
  const Board& board = knowledge.board;
  if (const wire::Scouted& scouted = report.fact().scouted(); report.fact().has_scouted()) {
    return fmt::format("{} scouts {}, rolls a {} and finds {}.", scouted.formation(),
                       place_phrase(board, scouted.sighting().area()), scouted.die(),
                       scouted.sighting().has_troops() ? brief_sighting_phrase(scouted.sighting())
                                                       : sighting_phrase(scouted.sighting()));
  }
  const wire::BattleJoined& joined = report.fact().battle_joined();
  const std::string text =
      report.fact().has_battle_joined() && !joined.by_umpire()
          ? fmt::format(
                "{} joins battle {} from {}, with {} SP.",
                opening_sentence(owned_phrase(board, joined.side(), joined.troops().formation())),
                joined.battle(), board.name(joined.troops().area()), sp_of(joined.troops().units()))
          : headline_text(board, report);
  const std::string owner = opening_sentence(owned_phrase(board, knowledge.army.side(), ""));
  return text.starts_with(owner) ? text.substr(owner.size()) : text;
}

std::vector<Dispatch::Item> encounters_in(const SideKnowledge& knowledge, const Reports& reports) {
  const Board& board = knowledge.board;
  std::vector<Dispatch::Item> items;
  for (const wire::Report* report : reports) {
    if (const wire::Fact& fact = report->fact(); is_encounter(fact)) {
      const bool is_capital =
          fact.has_town_changed() && board.town_at(fact.town_changed().area())->capital();
      items.push_back(
          {.text = event_line(knowledge, *report) + (is_capital ? " It is a capital." : ""),
           .area =
               fact.has_battle_joined() ? fact.battle_joined().troops().area() : area_of_fact(fact),
           .battle = fact.battle_closed().battle().number(),
           .card = report->card(),
           .is_allied = concerns_allies(knowledge, fact)});
    }
  }
  return own_first(std::move(items));
}

std::string dated_text(const Dispatch::Item& item) {
  return item.card == 0 ? item.text : fmt::format("Card {}: {}", item.card, item.text);
}

/// Returns nothing if nothing is amiss with the formation.
std::string trouble_of(const SideKnowledge& knowledge, const Formation& formation,
                       RoutePlanner& routes) {
  return may_have_to_retreat(knowledge, formation) && !formation.has_retreat()
             ? "is defending, and you may choose where it goes if it is beaten"
             : hindrance_phrase(knowledge, formation, routes);
}

bool has_stirred(const Formation& formation, const Reports& reports) {
  return any_of(reports, [&formation](const wire::Report* report) {
    return report->fact().moved().formation() == formation.name() ||
           report->fact().arrived().formation() == formation.name();
  });
}

std::vector<Dispatch::Item> decisions_in(const SideKnowledge& knowledge, const Reports& reports) {
  std::vector<Dispatch::Item> items;
  if (knowledge.table.has_ending()) {
    return items;
  }
  for (const Battle& battle : knowledge.battles) {
    if (!battle.has_settlement() && (knowledge.command.empty() || leads_in(knowledge, battle))) {
      items.push_back({.text = fmt::format("Battle {} {} waits for the table.", battle.number(),
                                           venue_phrase(knowledge.board, battle)),
                       .area = battle.area(),
                       .battle = battle.number()});
    }
  }
  if (const std::string warning = short_run_sentence(knowledge); !warning.empty()) {
    items.push_back({warning});
  }
  RoutePlanner routes;
  for (const Formation& formation : knowledge.army.formations()) {
    if (!manoeuvres(knowledge, formation)) {
      continue;
    }
    if (const std::string trouble = trouble_of(knowledge, formation, routes); !trouble.empty()) {
      items.push_back(item_about(knowledge, formation, trouble + "."));
    } else if (!formation.has_destination() && !formation.orders().holds() &&
               formation.status() != Formation::ENGAGED && has_stirred(formation, reports)) {
      items.push_back(item_about(knowledge, formation, "has no further orders."));
    }
  }
  return items;
}

std::string score_sentence_of(const SideKnowledge& knowledge) {
  return fmt::format("As far as you know, the score is {}.",
                     join(texts_of(knowledge.board.sides(),
                                   [&](Side side) {
                                     return fmt::format("{} {}", side_name(knowledge.board, side),
                                                        known_points(knowledge, side));
                                   }),
                          ", "));
}

}  // namespace

std::optional<Dispatch> latest_dispatch(const SideKnowledge& knowledge,
                                        std::span<const wire::Report> log) {
  const AbsenceReports absence = latest_absence(knowledge.army.side(), knowledge.command, log);
  const Reports& reports = absence.during;
  if (reports.empty()) {
    return std::nullopt;
  }
  const wire::Report& first = *reports.front();
  const int first_card = first.fact().has_run_began() ? first.fact().run_began().first_card()
                                                      : std::max(first.card(), 1);
  const Reports since = joined(reports, absence.after);
  const Reports all = joined(absence.before, since);
  std::vector<Dispatch::Item> encounters = encounters_in(knowledge, all);
  const bool is_eventful = any_of(reports, [](const wire::Report* report) {
    return is_encounter(report->fact()) || report->fact().has_moved();
  });
  if (!encounters.empty() && !knowledge.table.has_ending()) {
    encounters.insert(encounters.begin(), {score_sentence_of(knowledge)});
  }
  return Dispatch{.title = "Dispatch: " + cards_phrase(first_card, reports.back()->card()),
                  .first_report = first.number(),
                  .last_report = reports.back()->number(),
                  .first_card = first_card,
                  .is_eventful = is_eventful,
                  .sections = {{"to_decide", "To decide", decisions_in(knowledge, all)},
                               {"met", "What happened", std::move(encounters)},
                               {"marches", "Where they went", marches_in(knowledge, since)}}};
}

std::optional<Dispatch> unread_dispatch(const SideKnowledge& knowledge,
                                        std::span<const wire::Report> log,
                                        std::size_t reports_read) {
  // A dispatch is drawn from one side's own log, which a player of both sides lacks.
  if (!is_side(knowledge.army.side()) || has_solo_seat(knowledge.board.setting()) ||
      knowledge.table.has_run() || (!knowledge.table.has_runs() && !is_away(knowledge))) {
    return std::nullopt;
  }
  std::optional<Dispatch> dispatch = latest_dispatch(knowledge, log);
  // In live play a run may be no more than a card that the enemy let pass.
  const bool is_wanted = dispatch && std::cmp_greater(dispatch->last_report, reports_read) &&
                         (dispatch->is_eventful || is_by_orders(knowledge.board.rules()));
  return is_wanted ? std::move(dispatch) : std::nullopt;
}

RichText dispatch_text(const Dispatch& dispatch) {
  RichText text{block::heading(dispatch.title)};
  append_blocks(text, sections_text(dispatch));
  return text;
}

RichText sections_text(const Dispatch& dispatch) {
  RichText text;
  for (const Dispatch::Section& section : dispatch.sections) {
    if (!section.items.empty()) {
      text.push_back(block::heading(fmt::format("{}:", section.heading)));
    }
    for (const Dispatch::Item& item : section.items) {
      text.push_back(block::list_item(printable(dated_text(item))));
    }
  }
  return text;
}

Json dispatch_json(const Board& board, const Dispatch& dispatch) {
  Json json{{"first_card", dispatch.first_card},
            {"first_report", dispatch.first_report},
            {"last_report", dispatch.last_report}};
  for (const Dispatch::Section& section : dispatch.sections) {
    Json& items = json[std::string{section.key}] = Json::array();
    for (const Dispatch::Item& item : section.items) {
      items.push_back({{"text", dated_text(item)},
                       {"area", item.area == wire::NO_AREA ? Json{} : Json(board.name(item.area))},
                       {"formation", item.formation.empty() ? Json{} : Json(item.formation)},
                       {"battle", item.battle == 0 ? Json{} : Json(item.battle)}});
    }
  }
  return json;
}

}  // namespace vedette::client
