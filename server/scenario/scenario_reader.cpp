#include "server/scenario/scenario_reader.h"

#include <cstdint>
#include <optional>
#include <set>

#include <fmt/format.h>

#include "common/map/board.h"
#include "common/rulebook/house_rules.h"
#include "common/terms/modes.h"
#include "server/scenario/disk_files.h"
#include "server/scenario/forces/forces_reader.h"
#include "server/scenario/forces/platoons_reader.h"
#include "server/scenario/map/map_reader.h"
#include "server/scenario/rules/calendar_reader.h"
#include "server/scenario/rules/rules_reader.h"
#include "server/scenario/sides/aims_reader.h"
#include "server/scenario/sides/placement.h"
#include "server/scenario/sides/sides_reader.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {
namespace {
using wire::Setting;

/// A file for another format or mode would otherwise be buried in complaints about its keys.
Setting::Mode read_kind(Document& document) {
  const toml::node* format = document.root().get("format");
  if (format != nullptr && format->value_or(std::int64_t{0}) > kScenarioFormat) {
    document.complain(line_of(*format),
                      fmt::format("This scenario is in a newer format than {}. Update Vedette.",
                                  kScenarioFormat));
    document.stop_if_faulty();
  }
  Strings keys;
  for (const auto& [key, value] : document.root()) {
    keys.emplace_back(key.str());
  }
  const Section any_keys{document, document.root(), {"The scenario", {}, keys}};
  const int mode = any_keys.choice("mode", {"map", "ladder", "combined"}).value_or(Setting::MAP);
  if (any_keys.node("mode") == nullptr && any_keys.node("platoons") != nullptr) {
    any_keys.complain("platoons",
                      R"(A scenario with platoons needs mode = "ladder" or mode = "combined".)");
  }
  document.stop_if_faulty();
  return static_cast<Setting::Mode>(mode);
}

Section::Shape shape_of(const Mode& mode) {
  if (!mode.has_map) {
    return {"A ladder", {"format", "name", "platoons"}, {"mode", "rules", "factions"}};
  }
  if (mode.has_platoons) {
    return {"The scenario",
            {"format", "name", "map", "platoons"},
            {"mode", "briefing", "calendar", "rules", "factions", "red", "black"}};
  }
  return {"The scenario",
          {"format", "name", "map", "red", "black"},
          {"mode", "briefing", "calendar", "rules"}};
}

/// They would otherwise do nothing, all season.
void warn_of_idle_rules(const Section& root, const journal::Scenario& scenario) {
  std::set<std::string> types;
  for (const Side side : kSides) {
    for (const wire::Troops& troops : part_of(scenario, side)) {
      for (const wire::Unit& unit : troops.units()) {
        types.insert(unit.type());
      }
    }
  }
  for (const std::string& type : words_in(scenario.setting().rules().swift())) {
    if (!types.contains(type) && !types.empty()) {
      root.warn("rules", fmt::format("{} is swift, but no unit is of that type.{}", quote(type),
                                     suggestion(type, Strings{types.begin(), types.end()})));
    }
  }
  const wire::Rules& rules = scenario.setting().rules();
  if (rules.has_attrition() && !rules.has_supply_range()) {
    root.warn("rules", "attrition does nothing without a supply_range.");
  }
  if (rules.purse() == wire::Rules::ROTA && scenario.setting().commands().empty()) {
    root.warn("rules", "A rota does nothing, since neither side has commands.");
  }
  if (rules.march_to_the_guns() &&
      (rules.battles_per_halt() == 1 || rules.battles() == wire::Rules::AUTO)) {
    root.warn("rules",
              "march_to_the_guns needs cards to be turned while a battle is open, so battles must "
              "be fought on the table, with battles_per_halt above 1.");
  }
}

}  // namespace

LoadedScenario read_scenario(std::string_view bytes, const std::string& file) {
  return read_scenario(bytes, file, files_beside(file));
}

LoadedScenario read_scenario(std::string_view bytes, const std::string& file, const Opener& open) {
  Document document{bytes, file};
  journal::Scenario scenario = read_as_far_as_possible(document, open);
  document.stop_if_faulty();
  return {std::move(scenario), document.diagnostics().warnings()};
}

journal::Scenario read_as_far_as_possible(Document& document, const Opener& open) {
  journal::Scenario scenario;
  Setting& setting = *scenario.mutable_setting();
  setting.set_mode(read_kind(document));
  const Section root{document, document.root(), shape_of(mode_of(setting))};
  root.integer("format", 1, kScenarioFormat);
  setting.set_name(root.name("name").value_or(""));
  read_rules(root, setting);

  SideSections sides;
  std::vector<TownGarrison> garrisons;
  std::optional<Board> board;
  if (mode_of(setting).has_map) {
    read_calendar(root, setting);
    sides = read_sides(root, setting);
    board = read_map(root, open, scenario, garrisons);
  }
  if (board) {
    read_aims(root, sides, scenario);
  }
  Placement placement{setting, board ? &*board : nullptr, document.diagnostics()};
  if (mode_of(setting).has_platoons) {
    read_platoons(root, placement, scenario);
  } else {
    read_forces(sides, garrisons, open, placement, scenario);
  }
  warn_of_idle_rules(root, scenario);
  return scenario;
}

}  // namespace vedette::scenario
