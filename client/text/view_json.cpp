#include "client/text/view_json.h"

#include "client/text/view_text.h"
#include "common/base/unicode.h"
#include "common/game/battles.h"
#include "common/game/cards.h"
#include "common/game/deployment.h"
#include "common/game/duties.h"
#include "common/game/knowledge.h"
#include "common/game/steps.h"

namespace vedette::client {
namespace {

Json formations_json(const std::vector<const wire::Army*>& armies) {
  Json list = Json::array();
  for (const wire::Army* army : armies) {
    for (const Formation& formation : army->formations()) {
      Json json{{"name", formation.name()},
                {"side", keyword(army->side())},
                {"area", area_name(formation.area())},
                {"status", lower_case(Formation::Status_Name(formation.status()))}};
      if (formation.target() != wire::NO_AREA) {
        json["target"] = area_name(formation.target());
      }
      json["finished"] = formation.finished();
      json["units"] = list_json(formation.units());
      list.push_back(std::move(json));
    }
  }
  return list;
}

Json sightings_json(const wire::Army& army) {
  Json list = list_json(army.sightings());
  for (Json& sighting : list) {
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

Json battles_json(const Board& board, const wire::View& view) {
  Json list = Json::array();
  for (const Battle& battle : view.battles()) {
    if (!is_side(battle.attacker())) {
      list.push_back({{"number", battle.number()}});
      continue;
    }
    Json json = message_json(battle);
    json["awaits_result"] = awaits_result(board, view.table(), battle);
    if (const wire::Result* draft = find_draft(view, battle.number())) {
      json["draft"] = message_json(*draft);
    }
    list.push_back(std::move(json));
  }
  return list;
}

Json card_json(const wire::Table& table) {
  if (table.card_number() == 0) {
    return nullptr;
  }
  return {{"number", table.card_number()},
          {"name", card_code(table.card())},
          {"side", keyword(side_of(table.card()))},
          {"allows", message_json(table.allowance())}};
}

}  // namespace

Json view_json(const Board& board, const wire::View& view) {
  const wire::Table& table = view.table();
  Json towns = Json::object();
  for (const wire::Town& town : board.towns()) {
    towns[area_name(town.area())] = side_json(known_owner(board, view, town));
  }
  Json steps = Json::array();
  for (const Step& step : legal_steps(outlook_of(board, view))) {
    steps.push_back(message_json(step));
  }
  const Json public_table = message_json(table);

  Json json{{"side", keyword(view.audience())},
            {"phase", public_table["phase"]},
            {"card", card_json(table)},
            {"points", view.has_army() ? view.army().points()
                                       : known_army(view, side_of(table.card())).points()},
            {"frozen", message_json(table.frozen())},
            {"formations",
             formations_json(view.has_army() ? std::vector{&view.army()} : known_armies(view))},
            {"sightings", sightings_json(view.army())},
            {"towns", towns},
            {"steps", steps},
            {"battles", battles_json(board, view)},
            {"to_decide", !duties_of(board, view).empty()},
            {"situation", situation_text(board, view)},
            {"cards_left", cards_left(board.rules(), table).size()},
            {"scripted", board.setting().scripted()}};
  for (const char* field : {"paused", "ready", "pack", "discards", "battles_fought"}) {
    json[field] = public_table[field];
  }
  if (view.has_army() && table.phase() == wire::Table::DEPLOYMENT &&
      board.rules().deployment() == wire::Rules::SECRET) {
    json["deployment_areas"] = texts_of(deployment_zone(board, view.army().side()), area_name);
  }
  if (table.has_ending()) {
    json["winner"] = keyword(table.ending().winner());
    json["ending"] = public_table["ending"];
    json["revealed"] = formations_json(known_armies(view));
  }
  return json;
}

}  // namespace vedette::client
