#include "server/publish/scenario_summary.h"

#include <optional>
#include <string>

#include <fmt/format.h>

#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/crypto/digest.h"
#include "common/map/grid.h"
#include "common/map/relations.h"
#include "common/orders/score.h"
#include "common/protocol/modes.h"
#include "common/protocol/repeated.h"
#include "common/protocol/scenario_armies.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/chance_tables.h"
#include "common/rulebook/house_rules.h"
#include "common/text/descriptions/map_text.h"
#include "common/text/descriptions/rules_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/faction_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/treaty_text.h"
#include "common/text/reports/army_sentences.h"

namespace vedette::publish {
namespace {

Json rows_json(const Board& board, const Grid& grid) {
  Json rows = Json::array();
  for (int row = 0; row < grid.rows(); ++row) {
    std::string symbols;
    for (int column = 0; column < grid.columns(); ++column) {
      symbols += terrain_symbol(board.map(), board.terrain(grid.at({column, row})));
    }
    rows.push_back(symbols);
  }
  return rows;
}

Json spot_json(const wire::Spot& spot) {
  return Json::array({spot.x(), spot.y()});
}

Json places_json(const Board& board) {
  Json places = Json::array();
  for (int index = 0; const wire::Site& place : board.map().places()) {
    Json outline = Json::array();
    for (const wire::Spot& corner : place.outline()) {
      outline.push_back(spot_json(corner));
    }
    places.push_back({{"name", place.name()},
                      {"x", place.spot().x()},
                      {"y", place.spot().y()},
                      {"terrain", terrain_word(board.map(), board.map().terrain(index++))},
                      {"outline", outline}});
  }
  return places;
}

Json chains_json(const Board& board, const Repeated<wire::Chain>& chains) {
  Json list = Json::array();
  for (const wire::Chain& chain : chains) {
    list.push_back(message_json(chain, &board)["areas"]);
  }
  return list;
}

void add_picture(Json& json, const wire::Backdrop& picture) {
  json["picture"] = {
      {"sha256", to_hex(picture.hash())}, {"width", picture.width()}, {"height", picture.height()}};
  if (picture.has_first()) {
    json["picture_grid"] = {{"first", spot_json(picture.first())},
                            {"last", spot_json(picture.last())}};
  }
}

/// Leaves out an empty list, so that a scenario shows only the rules that it uses.
void add_any(Json& json, const char* key, Json list) {
  if (!list.empty()) {
    json[key] = std::move(list);
  }
}

Json map_json(const Board& board) {
  const wire::Map& map = board.map();
  Json towns = Json::array();
  for (const wire::Town& town : board.towns()) {
    towns.push_back({{"name", town.name()},
                     {"at", board.name(town.area())},
                     {"owner", side_json(board.setting(), town.owner())},
                     {"capital", town.capital()}});
    if (town.has_command()) {
      towns.back()["command"] = town.command();
    }
    if (town.has_points()) {
      towns.back()["points"] = message_json(town.points(), &board);
    }
    if (town.has_walls()) {
      towns.back()["walls"] = town.walls();
    }
    add_any(towns.back(), "yields", list_json(town.yields()));
    add_any(towns.back(), "tags", Strings(town.tags().begin(), town.tags().end()));
  }
  const Grid* grid = board.layout().grid();
  Json json{{grid == nullptr ? "places" : "rows",
             grid == nullptr ? places_json(board) : rows_json(board, *grid)},
            {"towns", towns},
            {"shape", keyword(map.shape())},
            {"shift", map.shifts_odd() ? "odd" : "even"},
            {"links", chains_json(board, map.links())},
            {"roads", chains_json(board, map.roads())},
            {"barriers", chains_json(board, map.barriers())},
            {"labels", Json::array()}};
  for (const wire::Label& label : map.labels()) {
    json["labels"].push_back({{"text", label.text()}, {"at", board.name(label.area())}});
  }
  add_any(json, "terrains", list_json(map.terrains()));
  if (map.has_picture()) {
    add_picture(json, map.picture());
  }
  return json;
}

Json troops_json(const Board& board, const wire::Troops& troops) {
  Json json = message_json(troops, &board);
  json["name"] = troops.formation();
  json["at"] = troops.area() == wire::NO_AREA ? Json{} : Json(board.name(troops.area()));
  json.erase("formation");
  json.erase("area");
  return json;
}

Json army_json(const Board& board, const journal::Scenario& scenario, Side side) {
  const wire::Setting& setting = board.setting();
  Json json{{"name", full_side_name(board, side)}, {"formations", Json::array()}};
  for (const wire::Troops& troops : army_in(scenario, side)) {
    json["formations"].push_back(troops_json(board, troops));
  }
  if (find_power(setting, side) != nullptr) {
    json["colour"] = colour_word(setting, side);
  }
  for (const std::string& command : commands_of(setting, side)) {
    json["commands"].push_back({{"name", command}});
  }
  for (const Area town : decisive_towns(setting, side)) {
    json["decisive"].push_back(board.town_at(town)->name());
  }
  if (const wire::Briefed* briefed = find_by(scenario.briefings(), &wire::Briefed::side, side)) {
    json["briefing"] = briefed->text();
    json["replacements"] = briefed->replacements();
  }
  return json;
}

Json calendar_json(const wire::Calendar& calendar) {
  Json json = message_json(calendar);
  Json& cards = json["cards_per_turn"] = Json::object();
  for (int season = 0; const std::string_view name : kSeasons) {
    cards[std::string{name}] = calendar.cards_per_turn(season++);
  }
  return json;
}

std::string troops_line(const Board& board, const wire::Troops& troops) {
  Strings start;
  if (troops.has_command() && troops.command() != troops.formation()) {
    start.push_back(troops.command());
  }
  if (troops.area() != wire::NO_AREA) {
    start.push_back(
        fmt::format("{}at {}", troops.garrison() ? "garrison " : "", board.name(troops.area())));
  }
  if (troops.has_arrives()) {
    start.push_back("from " + turn_phrase(board.setting(), troops.arrives()));
  }
  return fmt::format("  {}{}{}", capitalised(join(start, ", ")), start.empty() ? "" : ": ",
                     troops_phrase(troops));
}

/// Returns the house rules under the keys that a scenario's file has.
Json map_rules_json(const wire::Map& map, const wire::Rules& rules) {
  Json json = message_json(rules);
  for (const char* field :
       {"rounds", "gaps", "open_cost", "woods_cost", "river_cost", "cost_changes"}) {
    json.erase(field);
  }
  for (const ChanceTable& table : chance_tables(rules)) {
    Json& rows = json[table.key] = Json::object();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      const std::optional<int> points = parse_integer(table.values[row]);
      rows[table.rows[row]] = points ? Json(*points) : Json(table.values[row]);
    }
  }
  if (rules.gaps()) {
    json["corners"] = "gaps";
  }
  if (rules.has_open_cost() || rules.has_woods_cost() || rules.has_river_cost()) {
    for (const wire::Terrain terrain : {wire::OPEN, wire::WOODS, wire::RIVER}) {
      json["step_cost"][terrain_word(map, terrain)] = cost_of(map, terrain, rules);
    }
  }
  if (rules.has_swift()) {
    json["swift"] = words_in(rules.swift());
  }
  return json;
}

std::string mode_name(const wire::Setting& setting) {
  return std::string{mode_of(setting).keyword};
}

Strings platoons_text(const journal::Scenario& scenario) {
  Strings lines{"", "Platoons"};
  for (const wire::Enlistment& platoon : scenario.platoons()) {
    lines.push_back(fmt::format("  {} ({}): {}", platoon.platoon(), platoon.faction(),
                                platoon.roster().empty()
                                    ? "drawn up by dice"
                                    : join(texts_of(platoon.roster(), item_phrase), ", ")));
  }
  for (const wire::Faction& faction : scenario.setting().platoons().factions()) {
    lines.emplace_back();
    append(lines, faction_text(faction));
  }
  return lines;
}

Strings map_and_forces_text(const journal::Scenario& scenario) {
  const Board board{scenario.setting()};
  Strings lines{fmt::format("{}: a {} campaign on {}", board.setting().name(),
                            mode_name(board.setting()), board.layout().description()),
                ""};
  append(lines, map_text(board, {}));
  append(lines, map_key(board));
  append(lines, towns_text(board, {}));
  if (board.setting().has_briefing()) {
    append(lines, {"", "Briefing: " + printable(board.setting().briefing())});
  }
  wire::Table opening;
  *opening.mutable_treaties() = board.setting().treaties();
  append(lines, treaty_lines(board, opening));
  for (const Side side : board.armies()) {
    append(lines,
           {"", fmt::format("{}: {} SP", side_title(board, side), sp_of(army_in(scenario, side)))});
    for (const wire::Troops& troops : army_in(scenario, side)) {
      lines.push_back(troops_line(board, troops));
    }
    if (const wire::Briefed* briefed = find_by(scenario.briefings(), &wire::Briefed::side, side)) {
      lines.push_back("  " + printable(army_sentence(board, *briefed)));
    }
  }
  return lines;
}
}  // namespace

Strings scenario_text(const journal::Scenario& scenario) {
  const wire::Setting& setting = scenario.setting();
  Strings lines = !mode_of(setting).has_map
                      ? Strings{fmt::format("{}: a ladder of {}", setting.name(),
                                            count_of(scenario.platoons_size(), "platoon"))}
                      : map_and_forces_text(scenario);
  if (mode_of(setting).has_platoons) {
    append(lines, platoons_text(scenario));
  }
  lines.emplace_back();
  append(lines, rules_text(Board{setting}));
  return lines;
}

Json scenario_json(const journal::Scenario& scenario, int format) {
  const wire::Setting& setting = scenario.setting();
  Json json{{"format", format}, {"name", setting.name()}, {"mode", mode_name(setting)}};
  if (!mode_of(setting).has_map) {
    json["rules"] = {{"rounds", setting.rules().rounds()}};
  } else {
    json["rules"] = map_rules_json(setting.map(), setting.rules());
    const Board board{setting};
    json["map"] = map_json(board);
    for (const Side side : board.armies()) {
      (find_power(setting, side) == nullptr ? json[keyword(setting, side)]
                                            : json["sides"].emplace_back()) =
          army_json(board, scenario, side);
    }
    for (const wire::Treaty& treaty : setting.treaties()) {
      json["treaties"].push_back(
          {{"sides", keywords(setting, std::array{treaty.side(), treaty.with()})},
           {"state", relation_word(treaty.relation())},
           {"locked", treaty.locked()}});
    }
    if (setting.has_calendar()) {
      json["calendar"] = calendar_json(setting.calendar());
    }
    if (setting.has_briefing()) {
      json["briefing"] = setting.briefing();
    }
    add_any(json, "resources", list_json(setting.resources(), &board));
    add_any(json, "recruits", list_json(setting.recruits(), &board));
    add_any(json, "tables", list_json(setting.event_tables(), &board));
  }
  if (mode_of(setting).has_platoons) {
    json["rules"]["sp"] = message_json(setting.platoons().sp());
    json["factions"] = list_json(setting.platoons().factions());
    const Board board{setting};
    json["platoons"] = list_json(scenario.platoons(), &board);
  }
  return json;
}

}  // namespace vedette::publish
