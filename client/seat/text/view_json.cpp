#include "client/seat/text/view_json.h"

#include <algorithm>
#include <functional>

#include "client/seat/text/accounts_text.h"
#include "client/seat/text/formation_summary.h"
#include "client/seat/text/situation_text.h"
#include "common/base/clock.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/map/relations.h"
#include "common/map/solo.h"
#include "common/orders/deployment.h"
#include "common/orders/duties.h"
#include "common/orders/pace.h"
#include "common/orders/score.h"
#include "common/orders/standing_orders.h"
#include "common/orders/steps.h"
#include "common/orders/view_queries.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/pack.h"
#include "common/text/descriptions/roster_text.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/reports/platoon_sentences.h"

namespace vedette::client {
namespace {

Json text_or_null(const std::string& text) {
  return text.empty() ? Json{} : Json(text);
}

Json formation_json(const Board& board, const FormationSummary& summary) {
  const Formation& formation = summary.formation;
  Json json{{"name", formation.name()},
            {"number", summary.number},
            {"side", keyword(board.setting(), summary.side)},
            {"command", text_or_null(formation.command())},
            {"commander", text_or_null(formation.commander())},
            {"garrison", formation.garrison()},
            {"stance", summary.stance},
            {"area", summary.area},
            {"status", lower_case(Formation::Status_Name(formation.status()))}};
  if (formation.target() != wire::NO_AREA) {
    json["target"] = board.name(formation.target());
  }
  if (formation.has_destination()) {
    json["destination"] = board.name(formation.destination());
  }
  if (summary.stops.size() > 1) {
    json["via"] = Strings{summary.stops.begin(), summary.stops.end() - 1};
  }
  if (formation.orders().holds()) {
    json["holds"] = true;
  }
  if (formation.orders().priority() > 0) {
    json["priority"] = formation.orders().priority();
  }
  if (formation.status() == Formation::ENGAGED && formation.has_retreat()) {
    json["retreat"] = board.name(formation.retreat());
  }
  if (formation.has_part_step()) {
    json["part_step"] = message_json(formation.part_step(), &board);
  }
  if (has_free_point(formation)) {
    json["free_point"] = true;
  }
  if (formation.has_stragglers()) {
    json["stragglers"] = formation.stragglers();
  }
  if (formation.has_arrives()) {
    json["arrives"] = formation.arrives();
  }
  if (!formation.tags().empty()) {
    json["tags"] = texts_of(formation.tags(), std::identity{});
  }
  if (formation.cut_off()) {
    json["cut_off"] = true;
  }
  json["finished"] = formation.finished();
  json["units"] = list_json(formation.units());
  return json;
}

Json formations_json(const Board& board, const wire::Table& table,
                     const std::vector<const wire::Army*>& armies,
                     decltype(&summarise_formations) summarise_army = summarise_formations) {
  Json list = Json::array();
  for (const wire::Army* army : armies) {
    for (const FormationSummary& summary : summarise_army(board, table, *army)) {
      list.push_back(formation_json(board, summary));
    }
  }
  return list;
}

/// A side's view has both armies once the campaign has ended, but those are listed as revealed.
std::vector<const wire::Army*> own_armies(const wire::View& view) {
  return is_side(side_of(view.audience())) ? std::vector{&view.army()} : known_armies(view);
}

void add_campaign(Json& json, const Board& board, const wire::View& view, const wire::Seat& seat) {
  const int turn = std::max(1, current_turn(board.setting(), view.table()).number());
  const std::optional<Date> date = date_of(board.setting().calendar(), turn);
  json["turn"] = turn;
  json["date"] = date ? Json(iso_text(*date)) : Json{};
  json["score"] = message_json(known_score(board, view), &board);
  json["score"].erase(keyword(board.setting(), wire::NEUTRAL));
  json["command"] = text_or_null(seat.command());
  json["replacements"] = view.has_army() ? Json(view.army().replacements()) : Json{};
  json["awaited"] = formations_json(board, view.table(), own_armies(view), summarise_awaited);
  if (view.army().has_rota()) {
    json["rota"] = text_or_null(view.army().rota());
  }
}

void add_pace(Json& json, const SideKnowledge& knowledge) {
  const wire::Table& table = knowledge.table;
  json["pace"] = lower_case(wire::Rules::Pace_Name(knowledge.board.rules().pace()));
  for (const Side side : knowledge.board.sides()) {
    json["sealed"][std::string{keyword(knowledge.board.setting(), side)}] =
        contains(table.sealed(), side);
  }
  json["runs"] = table.runs();
  json["deadline"] =
      table.deadline().has_due() ? Json(utc_text(from_seconds(table.deadline().due()))) : Json{};
  if (is_side(knowledge.army.side())) {
    json["away"] = is_away(knowledge);
  }
}

Json sightings_json(const Board& board, const wire::View& view) {
  // A player of both sides has no use for what one of them has seen.
  const bool is_sides = view.has_army() && view.audience() != wire::UMPIRE;
  Json list = list_json(is_sides ? view.army().sightings() : view.sightings(), &board);
  for (Json& sighting : list) {
    if (sighting.contains("in_sight")) {
      sighting.update(Json(sighting["in_sight"]));
      sighting.erase("in_sight");
      if (sighting["card"] != 0) {
        sighting["scouted_on"] = sighting["card"];
      }
      sighting["card"] = view.table().card_number();
    }
    if (!sighting.contains("troops")) {
      continue;
    }
    Json units = Json::array();
    for (const Json& troops : sighting["troops"]["formations"]) {
      for (Json unit : troops["units"]) {
        unit["formation"] = troops["formation"];
        units.push_back(std::move(unit));
      }
    }
    sighting["troops"] = std::move(units);
  }
  return list;
}

Json question_json(const Platoon& platoon) {
  if (!platoon.has_question()) {
    return nullptr;
  }
  const wire::Question& question = platoon.question();
  const std::string_view decision =
      question.roll().subject() == wire::Roll::NAME ? "name" : "choice";
  return {{"kind", question.dice() > 0 ? "dice" : decision},
          {"text", question_sentence(platoon.name(), question)},
          {"dice", question.dice()},
          {"faces", question.faces()},
          {"options", texts_of(question.options(), std::identity{})}};
}

Json platoon_json(const Board& board, const Platoon& platoon) {
  const Strings late = late_sections(platoon);
  Json json{{"name", platoon.name()},
            {"side", side_json(board.setting(), platoon.side())},
            {"faction", platoon.faction()},
            {"commander", class_name(platoon.items(0).class_())},
            {"sections", Json::array()},
            {"kit", Json::array()},
            {"specialists", Json::array()},
            {"specialists_out", Json::array()},
            {"late", late.size()},
            {"late_sections", late},
            {"streak", platoon.streak()},
            {"sp", sp_of(units_of(board.setting().platoons().sp(), platoon.items()))},
            {"mustered", platoon.mustered()},
            {"sackings", platoon.sackings()},
            {"owed", list_json(platoon.owed())},
            {"player", text_or_null(platoon.player())},
            {"commander_name", platoon.items(0).name()},
            {"question", question_json(platoon)},
            {"roster", Json::array()}};
  for (const Item& item : platoon.items()) {
    if (item.kind() == Item::SECTION) {
      json["sections"].push_back({{"name", item.name()}, {"class", class_name(item.class_())}});
      if (item.has_men()) {
        json["sections"].back()["men"] = item.men();
      }
      if (kit_state(item) != RosterLine::State::kReady) {
        json["sections"].back()["state"] = state_word(kit_state(item));
      }
    } else if (is_kit(item)) {
      json["kit"].push_back({{"name", item.name()},
                             {"kind", kind_name(item.kind())},
                             {"state", state_word(kit_state(item))}});
    } else if (item.kind() == Item::SPECIALIST) {
      json[is_fielded(item) ? "specialists" : "specialists_out"].push_back(item.model());
    }
  }
  for (const RosterLine& line : roster_lines(platoon)) {
    json["roster"].push_back({{"name", line.name},
                              {"kind", line.kind},
                              {"state", state_word(line.state)},
                              {"remark", line.remark},
                              {"die", line.die}});
  }
  return json;
}

void add_platoons(Json& json, const Board& board, const wire::View& view, std::string_view own) {
  json["platoon"] = text_or_null(std::string{own});
  json["platoons"] = Json::array();
  for (const Platoon* platoon : known_platoons(view)) {
    json["platoons"].push_back(platoon_json(board, *platoon));
  }
  json["standings"] = list_json(view.standings(), &board);
  json["next_season"] = text_or_null(view.table().sequel().campaign());
  if (const wire::League& league = view.table().league(); is_ladder(board)) {
    json["side"] = own.empty() ? json["side"] : Json("player");
    json["ready"] = Strings{league.ready().begin(), league.ready().end()};
    json["round"] = league.round();
    json["challenges"] = list_json(league.challenges());
  }
}

Json battles_json(const Board& board, const wire::View& view, std::string_view platoon) {
  Json list = Json::array();
  for (const Battle& battle : view.battles()) {
    if (!has_known_forces(battle)) {
      list.push_back({{"number", battle.number()}});
      if (battle.area() != wire::NO_AREA) {
        list.back()["area"] = board.name(battle.area());
      }
      if (battle.has_defender()) {
        list.back().update(message_json(battle, &board));
      }
      continue;
    }
    Json json = message_json(battle, &board);
    json["awaits_result"] = awaits_result(board, view.table(), battle);
    if (const wire::Result* draft =
            find_draft(view, reporting_side(view, platoon, battle.number()), battle.number())) {
      json["draft"] = message_json(*draft, &board);
    }
    list.push_back(std::move(json));
  }
  return list;
}

Json card_json(const Board& board, const wire::Table& table) {
  if (table.card_number() == 0) {
    return nullptr;
  }
  return {{"number", table.card_number()},
          {"name", card_code(board.setting(), table.card())},
          {"side", keyword(board.setting(), side_of(table.card()))},
          {"allows", message_json(table.allowance())}};
}

}  // namespace

Json treaties_json(const Board& board, const wire::Table& table,
                   std::span<const wire::Army* const> armies) {
  const wire::Setting& setting = board.setting();
  Json json{{"sides", keywords(setting, board.sides())},
            {"out", message_json(table, &board)["out"]},
            {"treaties", Json::array()},
            {"offers", Json::array()}};
  const std::vector<Side> left = sides_left(board, table);
  for (auto one = left.begin(); one != left.end(); ++one) {
    for (const Side other : std::ranges::subrange{one + 1, left.end()}) {
      const wire::Treaty treaty = treaty_between(table, *one, other);
      json["treaties"].push_back({{"sides", keywords(setting, std::array{*one, other})},
                                  {"state", relation_word(treaty.relation())},
                                  {"locked", treaty.locked() || board.rules().lock_treaties()},
                                  {"war_declared_by", side_json(setting, treaty.declared_by())}});
    }
  }
  for (const wire::Army* army : armies) {
    for (const wire::Treaty& offer : army->offers()) {
      const Json entry{{"from", keyword(setting, offer.side())},
                       {"to", keyword(setting, offer.with())},
                       {"state", relation_word(offer.relation())}};
      if (!contains(json["offers"], entry)) {
        json["offers"].push_back(entry);
      }
    }
  }
  return json;
}

Json view_json(const Board& board, const wire::View& view, const wire::Seat& seat) {
  const std::string& platoon = seat.platoon();
  const wire::Table& table = view.table();
  Json towns = Json::object();
  for (const wire::Town& town : board.towns()) {
    towns[board.name(town.area())] = side_json(board.setting(), known_owner(board, view, town));
  }
  Json steps = Json::array();
  for (const Step& step : legal_steps(knowledge_of(board, view, seat.command()))) {
    steps.push_back(message_json(step, &board));
    steps.back()["cost"] = points_owed(board, *find_formation(view.army(), step.formation()),
                                       step.area(), step.verb());
  }
  const Json public_table = message_json(table, &board);

  Json json{{"side", keyword(board.setting(), view.audience())},
            {"phase", public_table["phase"]},
            {"card", card_json(board, table)},
            {"points", view.has_army() ? view.army().points()
                                       : known_army(view, side_of(table.card())).points()},
            {"frozen", message_json(table.frozen(), &board)},
            {"formations", formations_json(board, view.table(), own_armies(view))},
            {"sightings", sightings_json(board, view)},
            {"towns", towns},
            {"steps", steps},
            {"battles", battles_json(board, view, platoon)},
            {"to_decide", !duties_of(board, view, seat).empty()},
            {"situation", situation_text(board, view, seat)},
            {"cards_left", is_ladder(board) ? 0 : cards_left(board.setting(), table).size()},
            {"scripted", board.setting().scripted()}};
  for (const char* field : {"paused", "ready", "pack", "discards", "battles_fought"}) {
    json[field] = public_table[field];
  }
  if (view.has_army() && table.phase() == wire::Table::DEPLOYMENT &&
      board.rules().deployment() == wire::Rules::SECRET) {
    json["deployment_areas"] = board.names(deployment_zone(board, view.army().side()));
  }
  if (view.has_army()) {
    json["marching"] = lower_case(wire::Marching_Name(
        marches_by_itself(knowledge_of(board, view, seat.command())) ? wire::AUTOMATIC
                                                                     : view.army().marching()));
  }
  if (plays_both_sides(board, seat)) {
    json["side"] = kSoloSeat;
    json["to_move"] = keyword(board.setting(), view.army().side());
  }
  if (!is_ladder(board)) {
    add_campaign(json, board, view, seat);
    json.update(realm_json(board, view));
    add_pace(json, knowledge_of(board, view, seat.command()));
  }
  if (has_powers(board.setting())) {
    json.update(treaties_json(board, table, own_armies(view)));
  }
  if (deals_rounds(board.rules())) {
    json["dealt"] = public_table["dealt"];
  }
  if (has_platoons(board)) {
    add_platoons(json, board, view, platoon);
  }
  if (table.has_ending()) {
    json["winner"] = winner_word(board.setting(), table.ending());
    json["ending"] = public_table["ending"];
    json["revealed"] = formations_json(board, view.table(), known_armies(view));
  }
  return json;
}

}  // namespace vedette::client
