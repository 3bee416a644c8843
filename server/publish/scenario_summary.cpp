#include "server/publish/scenario_summary.h"

#include "common/game/forces.h"
#include "common/text/map_text.h"
#include "common/text/phrases.h"
#include "common/text/rules_text.h"

namespace vedette::publish {
namespace {

Json map_json(const Board& board) {
  Json rows = Json::array();
  for (int row = 0; row < board.map().rows(); ++row) {
    std::string symbols;
    for (int column = 0; column < board.map().columns(); ++column) {
      symbols += terrain_symbol(board.terrain(area_at(column, row)));
    }
    rows.push_back(symbols);
  }
  Json towns = Json::array();
  for (const wire::Town& town : board.towns()) {
    towns.push_back({{"name", town.name()},
                     {"at", area_name(town.area())},
                     {"owner", side_json(town.owner())},
                     {"capital", town.capital()}});
  }
  return {{"rows", rows}, {"towns", towns}};
}

Json army_json(const std::string& name, const Repeated<wire::Troops>& force) {
  Json formations = Json::array();
  for (const wire::Troops& troops : force) {
    formations.push_back(
        {{"name", troops.formation()},
         {"at", troops.area() == wire::NO_AREA ? Json{} : Json(area_name(troops.area()))},
         {"units", list_json(troops.units())}});
  }
  return {{"name", name}, {"formations", formations}};
}

}  // namespace

Lines scenario_text(const journal::Scenario& scenario) {
  const Board board{scenario.setting()};
  Lines lines{fmt::format("{}: a map campaign on {} by {} areas", board.setting().name(),
                          board.map().columns(), board.map().rows()),
              ""};
  append(lines, map_text(board, {}));
  append(lines, map_key());
  append(lines, towns_text(board, {}));
  for (const Side side : kSides) {
    append(lines,
           {"", fmt::format("{}: {} SP", side_title(board, side), sp_of(part_of(scenario, side)))});
    for (const wire::Troops& troops : part_of(scenario, side)) {
      lines.push_back(fmt::format(
          "  {}{}", troops.area() == wire::NO_AREA ? "" : fmt::format("At {}: ", troops.area()),
          troops_phrase(troops)));
    }
  }
  lines.emplace_back();
  append(lines, rules_text(board.setting()));
  return lines;
}

Json scenario_json(const journal::Scenario& scenario, int format) {
  const wire::Setting& setting = scenario.setting();
  return {{"format", format},
          {"name", setting.name()},
          {"mode", "map"},
          {"rules", message_json(setting.rules())},
          {"map", map_json(Board{setting})},
          {"red", army_json(setting.red_name(), scenario.red())},
          {"black", army_json(setting.black_name(), scenario.black())}};
}

}  // namespace vedette::publish
