#include <map>
#include <ranges>
#include <vector>

#include "client/seat/commands/catalogue.h"
#include "client/seat/text/intention_text.h"
#include "client/seat/text/news_text.h"
#include "client/seat/text/view_text.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/army/supply.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/drawing/homelands_svg.h"
#include "common/drawing/map_pieces.h"
#include "common/orders/deployment.h"
#include "common/orders/knowledge.h"
#include "common/orders/pace.h"
#include "common/orders/score.h"
#include "common/orders/standing_orders.h"
#include "common/orders/steps.h"
#include "common/orders/subordinates.h"
#include "common/reports/story.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"
#include "common/text/descriptions/map_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {
namespace {

/// Whether the seat can give orders for the army on show.
bool commands(const Sight& sight) {
  return !sight.is_past && sight.view.has_army() && !sight.view.table().has_ending();
}

Json card_json(const Sight& sight) {
  const Board& board = sight.state.board;
  const wire::Table& table = sight.view.table();
  if (table.card_number() == 0) {
    return nullptr;
  }
  const Card card = table.card();
  Strings notes = client::freeze_text(table);
  if (std::string roll = client::last_roll_text(board, table, sight.log); !roll.empty()) {
    notes.push_back(std::move(roll));
  }
  return {{"number", table.card_number()},
          {"side", keyword(side_of(card))},
          {"rank", is_joker(card) ? "★" : rank_symbol(card)},
          {"suit", is_joker(card) ? "" : suit_symbol(card)},
          {"title", card_title(card)},
          {"allowance", allowance_phrase(table.allowance())},
          {"pack", fmt::format("Card {}. Pack {} of {}, {} left.", table.card_number(),
                               table.pack(), board.rules().max_packs(),
                               count_of(std::ssize(cards_left(board.rules(), table)), "card"))},
          {"played",
           texts_of(table.discards(), [](int one) { return short_card(static_cast<Card>(one)); })},
          {"notes", notes}};
}

/// Where it can go, or why it cannot.
void add_steps(Json& json, const SideKnowledge& knowledge, const Formation& formation) {
  if (!is_allowed(check_turn(knowledge))) {
    return;
  }
  for (const Step& step : legal_steps(knowledge, formation)) {
    json[step.verb() == Step::MOVE ? "moves" : "attacks"].push_back(
        knowledge.board.name(step.area()));
    if (const int owed = points_owed(knowledge.board, formation, step.area(), step.verb());
        owed > 1) {
      json["costs"].push_back(Json::array({knowledge.board.name(step.area()), owed}));
    }
  }
  json["hindrance"] = check_can_step(knowledge, formation).value_or(Refusal{}).message();
}

/// The way that it would take in the next run, and whatever would keep it from that.
void add_route(Json& json, const SideKnowledge& knowledge, const Formation& formation,
               Routes& routes) {
  if (!is_by_orders(knowledge.board.rules()) || knowledge.table.has_run()) {
    return;
  }
  json["route"] =
      knowledge.board.names(planned_route(knowledge, formation, stops_of(formation), routes));
  if (const std::string hindrance = client::hindrance_phrase(knowledge, formation, routes);
      !hindrance.empty()) {
    json["hindrance"] = fmt::format("It {}.", hindrance);
  }
}

Json formation_json(const Sight& sight, const wire::Army& army, const Supply& supply,
                    const Formation& formation, Routes& routes) {
  const Board& board = sight.state.board;
  Json json{{"side", keyword(army.side())},
            {"name", formation.name()},
            {"typed", client::as_typed(formation.name())},
            {"tag", formation_tag(army, formation)},
            {"area", board.name(formation.area())},
            {"sp", sp_of(formation.units())},
            {"commander", formation.commander()},
            {"command", formation.command() == formation.name() ? "" : formation.command()},
            {"colour", colour_classes(board, army.side(), formation.command())},
            {"isOwn", leads(sight.state.seat.command(), formation.command())},
            {"isGarrison", formation.garrison()},
            {"isHolding", formation.orders().holds()},
            {"takesOrders", false},
            {"canMarch", false},
            {"isSupplied", supply.reaches(formation.area())},
            {"status", progress_phrase(board, formation)},
            {"orders", orders_phrase(board, formation)},
            {"stance", stance_word(formation.orders().stance())},
            {"stops", board.names(stops_of(formation))},
            {"route", board.names(stops_of(formation))},
            {"units", texts_of(formation.units(), unit_phrase)},
            {"moves", Json::array()},
            {"attacks", Json::array()},
            {"costs", Json::array()},
            {"hindrance", ""}};
  if (commands(sight) && army.side() == sight.view.army().side()) {
    const bool takes_orders = is_allowed(check_may_instruct(knowledge_of(sight), formation.name()));
    json["takesOrders"] = takes_orders;
    json["canMarch"] = takes_orders && (formation.status() != Formation::ENGAGED ||
                                        acts_on_orders(knowledge_of(sight)));
    add_steps(json, knowledge_of(sight), formation);
    add_route(json, knowledge_of(sight), formation, routes);
  }
  return json;
}

Json stances_json() {
  Json stances = Json::array();
  for (const wire::Stance stance : kStances) {
    stances.push_back({{"value", stance_word(stance)},
                       {"label", capitalised(stance_word(stance))},
                       {"meaning", fmt::format("It {}.", stance_meaning(stance))}});
  }
  return stances;
}

Strings free_zone(const Board& board, const wire::Army& army) {
  std::vector<Area> zone = deployment_zone(board, army.side());
  std::erase_if(zone, [&](Area area) { return is_full(board.rules(), army, area); });
  return board.names(zone);
}

/// Each takes a formation first.
Json orders_json(const Sight& sight) {
  const ClientState& state = sight.state;
  const auto order = [&](const std::string& label, const std::string& name) {
    Json action = form_action(state, label, for_side_on_show(sight, name));
    if (is_umpire(state)) {
      action["question"] =
          fmt::format("Give this order for {}?", side_name(sight.view.army().side()));
    }
    return action;
  };
  const bool is_deploying = may_deploy(knowledge_of(sight));
  return {{"side", keyword(sight.view.army().side())},
          {"move", order("Scout it again", "move")},
          {"attack", order("Attack", "attack")},
          {"place", order("Deploy", "place")},
          {"march", order("Give a standing order", "march")},
          {"halt", order("Cancel the march", "halt")},
          {"stance", order("Set the stance", "stance")},
          {"stances", stances_json()},
          {"isWriting", is_writing_orders(knowledge_of(sight))},
          {"transfer", is_deploying && offers(state, "transfer")
                           ? order("Give a unit to another formation", "transfer")
                           : Json{}},
          {"zone", is_deploying ? free_zone(state.board, sight.view.army()) : Strings{}}};
}

/// By area, what is known of it beyond its ground and the formations on show.
std::map<std::string, Strings> notes_of(const Board& board, const wire::View& view) {
  std::map<std::string, Strings> notes;
  for (const wire::Town& town : board.towns()) {
    const Side owner = known_owner(board, view, town);
    notes[board.name(town.area())].push_back(
        fmt::format("{}{}, {}", town.name() == board.name(town.area()) ? "" : town.name() + ": ",
                    town_description(board, town),
                    is_side(owner) ? fmt::format("held by {}", side_name(owner)) : "neutral"));
  }
  for (const Battle& battle : view.battles()) {
    for (const Side side : kSides) {
      for (const wire::Troops& troops : force_of(battle, side)) {
        if (!is_side(known_army(view, side).side())) {
          notes[board.name(troops.area())].push_back(fmt::format(
              "In battle {}: {}'s {}", battle.number(), side_name(side), troops_phrase(troops)));
        }
      }
    }
  }
  return notes;
}

Json sightings_json(const Board& board, const wire::View& view) {
  Json sightings = Json::array();
  for (const wire::Sighting& sighting : known_sightings(view)) {
    sightings.push_back({{"area", board.name(sighting.area())},
                         {"text", fmt::format("Sighted {}: {}", age_phrase(sighting, view.table()),
                                              sighting_phrase(sighting))}});
  }
  return sightings;
}

std::string strength_text(const wire::Army& army) {
  if (!is_side(army.side())) {
    return "unknown";
  }
  // An army's starting strength is not known until it has deployed.
  return army.starting_sp() == 0 ? fmt::format("{} SP", sp_of(army))
                                 : fmt::format("{} of {} SP", sp_of(army), army.starting_sp());
}

Json score_json(const Board& board, const wire::View& view) {
  Json score = Json::array();
  const wire::Tally points = known_score(board, view);
  for (const Side side : kSides) {
    score.push_back({{"side", keyword(side)},
                     {"title", side_title(board, side)},
                     {"towns", count_of(part_of(points, side), "point")},
                     {"army", strength_text(known_army(view, side))}});
  }
  return score;
}

/// With the moves of the last card on which anything was seen to move, beneath them.
Html pieces_markup(const Sight& sight, const wire::View& view) {
  constexpr std::size_t kRecent = 40;
  Html traces;
  std::optional<int> card;
  for (const wire::Report& report : sight.log | std::views::reverse | std::views::take(kRecent)) {
    if (report.fact().has_rewound() || report.card() < card) {
      break;
    }
    if (report.fact().has_moved()) {
      card = report.card();
      traces += trace_of(sight.state.board, report.fact());
    }
  }
  return traces + markup_of(pieces_of(sight.state.board, view));
}

/// Where a map should open.
Area focus_of(const Sight& sight) {
  for (const Battle& battle : sight.view.battles()) {
    if (battle.area() != wire::NO_AREA && !sight.is_past) {
      return battle.area();
    }
  }
  if (const Formation* own =
          find_by(sight.view.army().formations(), &Formation::command, sight.state.seat.command());
      own != nullptr && own->has_command() && sight.view.table().card_number() == 0) {
    return own->area();
  }
  for (const wire::Report& report : sight.log | std::views::reverse) {
    if (const Area area = scene_of_action(report.fact()); area != wire::NO_AREA) {
      return area;
    }
  }
  const wire::Army& army = sight.view.army();
  return army.formations().empty() ? wire::NO_AREA : army.formations(0).area();
}

Json field_json(const Sight& sight, const wire::View& view) {
  const Board& board = sight.state.board;
  Json formations = Json::array();
  Strings reserves;
  for (const wire::Army* army : known_armies(view)) {
    const Supply supply{board, *army};
    Routes routes;
    for (const Formation& formation : army->formations()) {
      formations.push_back(formation_json(sight, *army, supply, formation, routes));
    }
    append(reserves, client::reserves_text(board, *army));
  }
  const Area focus = focus_of(sight);
  return {{"pieces", pieces_markup(sight, view).str()},
          {"card", card_json(sight)},
          {"formations", std::move(formations)},
          {"orders", commands(sight) ? orders_json(sight) : Json{}},
          {"notes", notes_of(board, view)},
          {"sightings", sightings_json(board, view)},
          {"score", score_json(board, view)},
          {"reserves", reserves},
          {"progress", view.table().has_ending() ? Strings{} : progress_phrases(board, view)},
          {"stakes", view.table().has_ending() ? honours_text(view.table().ending())
                                               : Strings{stakes_text(board, view)}},
          {"isBetweenRuns", view.table().phase() == wire::Table::ORDERS},
          {"isFoggy", !view.has_truth()},
          {"focus", focus == wire::NO_AREA ? "" : board.name(focus)}};
}

}  // namespace

Json field_part(const Sight& sight) {
  if (is_ladder(sight.state.board)) {
    return nullptr;
  }
  if (!known_armies(sight.view).empty()) {
    return field_json(sight, sight.view);
  }
  wire::View with_towns = sight.view;
  add_town_news(with_towns, sight.state.board, standing_reports(sight.log));
  return field_json(sight, with_towns);
}

}  // namespace vedette::web
