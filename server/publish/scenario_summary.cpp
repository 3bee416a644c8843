#include "server/publish/scenario_summary.h"

#include <optional>
#include <string>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/rulebook/chance_tables.h"
#include "common/terms/modes.h"
#include "common/terms/repeated.h"
#include "common/text/faction_text.h"
#include "common/text/map_text.h"
#include "common/text/phrases.h"
#include "common/text/rules_text.h"

namespace vedette::publish {
namespace {

Json map_json(const Board& board) {
  Json rows = Json::array();
  for (int row = 0; row < board.layout().rows(); ++row) {
    std::string symbols;
    for (int column = 0; column < board.layout().columns(); ++column) {
      symbols += terrain_symbol(board.terrain(board.layout().at({column, row})));
    }
    rows.push_back(symbols);
  }
  Json towns = Json::array();
  for (const wire::Town& town : board.towns()) {
    towns.push_back({{"name", town.name()},
                     {"at", board.name(town.area())},
                     {"owner", side_json(town.owner())},
                     {"capital", town.capital()}});
  }
  return {{"rows", rows}, {"towns", towns}};
}

Json army_json(const Board& board, const std::string& name, const Repeated<wire::Troops>& force) {
  Json formations = Json::array();
  for (const wire::Troops& troops : force) {
    formations.push_back(
        {{"name", troops.formation()},
         {"at", troops.area() == wire::NO_AREA ? Json{} : Json(board.name(troops.area()))},
         {"units", list_json(troops.units())}});
  }
  return {{"name", name}, {"formations", formations}};
}

std::string mode_name(const wire::Setting& setting) {
  return std::string{mode_of(setting).keyword};
}

Lines platoons_text(const journal::Scenario& scenario) {
  Lines lines{"", "Platoons"};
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

Lines map_and_forces_text(const journal::Scenario& scenario) {
  const Board board{scenario.setting()};
  Lines lines{
      fmt::format("{}: a {} campaign on {} by {} areas", board.setting().name(),
                  mode_name(board.setting()), board.layout().columns(), board.layout().rows()),
      ""};
  append(lines, map_text(board, {}));
  append(lines, map_key());
  append(lines, towns_text(board, {}));
  for (const Side side : kSides) {
    append(lines,
           {"", fmt::format("{}: {} SP", side_title(board, side), sp_of(part_of(scenario, side)))});
    for (const wire::Troops& troops : part_of(scenario, side)) {
      lines.push_back(fmt::format(
          "  {}{}",
          troops.area() == wire::NO_AREA ? "" : fmt::format("At {}: ", board.name(troops.area())),
          troops_phrase(troops)));
    }
  }
  return lines;
}
}  // namespace

Lines scenario_text(const journal::Scenario& scenario) {
  const wire::Setting& setting = scenario.setting();
  Lines lines = !mode_of(setting).has_map
                    ? Lines{fmt::format("{}: a ladder of {}", setting.name(),
                                        count_of(scenario.platoons_size(), "platoon"))}
                    : map_and_forces_text(scenario);
  if (mode_of(setting).has_platoons) {
    append(lines, platoons_text(scenario));
  }
  lines.emplace_back();
  append(lines, rules_text(setting));
  return lines;
}

Json scenario_json(const journal::Scenario& scenario, int format) {
  const wire::Setting& setting = scenario.setting();
  Json json{{"format", format}, {"name", setting.name()}, {"mode", mode_name(setting)}};
  if (!mode_of(setting).has_map) {
    json["rules"] = {{"rounds", setting.rules().rounds()}};
  } else {
    json["rules"] = message_json(setting.rules());
    json["rules"].erase("rounds");
    for (const ChanceTable& table : chance_tables(setting.rules())) {
      Json& rows = json["rules"][table.key] = Json::object();
      for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::optional<int> points = parse_integer(table.values[row]);
        rows[table.rows[row]] = points ? Json(*points) : Json(table.values[row]);
      }
    }
    const Board board{setting};
    json["map"] = map_json(board);
    json["red"] = army_json(board, setting.red_name(), scenario.red());
    json["black"] = army_json(board, setting.black_name(), scenario.black());
  }
  if (mode_of(setting).has_platoons) {
    json["rules"]["sp"] = message_json(setting.platoons().sp());
    json["factions"] = list_json(setting.platoons().factions());
    json["platoons"] = list_json(scenario.platoons());
  }
  return json;
}

}  // namespace vedette::publish
