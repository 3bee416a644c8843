#include "server/scenario/scenario_reader.h"

#include <cstdint>
#include <optional>
#include <set>

#include <fmt/format.h>

#include "common/army/commands.h"
#include "common/map/board.h"
#include "common/protocol/modes.h"
#include "common/protocol/scenario_armies.h"
#include "common/rulebook/house_rules.h"
#include "server/scenario/disk_files.h"
#include "server/scenario/forces/forces_reader.h"
#include "server/scenario/forces/formation_placer.h"
#include "server/scenario/forces/platoons_reader.h"
#include "server/scenario/map/map_reader.h"
#include "server/scenario/realm/event_tables_reader.h"
#include "server/scenario/realm/resources_reader.h"
#include "server/scenario/rules/calendar_reader.h"
#include "server/scenario/rules/rules_reader.h"
#include "server/scenario/sides/aims_reader.h"
#include "server/scenario/sides/sides_reader.h"
#include "server/scenario/sides/treaties_reader.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {
namespace {
using wire::Setting;

/// Reads the format and the mode first, and throws if either is wrong. Such a file would otherwise
/// get a problem for each of its keys.
Setting::Mode read_kind(TomlFile& toml_file) {
  const toml::node* format = toml_file.root().get("format");
  if (format != nullptr && format->value_or(std::int64_t{0}) > kScenarioFormat) {
    toml_file.add_problem(line_of(*format),
                          fmt::format("This scenario is in a newer format than {}. Update Vedette.",
                                      kScenarioFormat));
    toml_file.throw_if_problems();
  }
  Strings keys;
  for (const auto& [key, value] : toml_file.root()) {
    keys.emplace_back(key.str());
  }
  const TomlTable any_keys{toml_file, toml_file.root(), {"The scenario", {}, keys}};
  const int mode = any_keys.choice("mode", {"map", "ladder", "combined"}).value_or(Setting::MAP);
  if (any_keys.node("mode") == nullptr && any_keys.node("platoons") != nullptr) {
    any_keys.add_problem("platoons",
                         R"(A scenario with platoons needs mode = "ladder" or mode = "combined".)");
  }
  toml_file.throw_if_problems();
  return static_cast<Setting::Mode>(mode);
}

TomlTable::Schema schema_of(const ModeTraits& mode, bool lists_sides) {
  if (!mode.has_map) {
    return {"A ladder", {"format", "name", "platoons"}, {"mode", "rules", "factions"}};
  }
  TomlTable::Schema schema{
      "The scenario", {"format", "name", "map"}, {"mode", "briefing", "calendar", "rules"}};
  if (mode.has_platoons) {
    schema.required.emplace_back("platoons");
    schema.optional.emplace_back("factions");
  }
  append(mode.has_platoons || lists_sides ? schema.optional : schema.required, {"red", "black"});
  append(schema.optional, {"sides", "treaties", "resources", "tables", "tags"});
  if (!mode.has_platoons) {
    schema.optional.emplace_back("recruits");
  }
  return schema;
}

/// Warns of house rules that can have no effect in this scenario.
void warn_of_ineffective_rules(const TomlTable& root, const journal::Scenario& scenario) {
  std::set<std::string> types;
  for (const Side side : sides_of(scenario.setting())) {
    for (const wire::Troops& troops : army_in(scenario, side)) {
      for (const wire::Unit& unit : troops.units()) {
        types.insert(unit.type());
      }
    }
  }
  for (const std::string& type : words_in(scenario.setting().rules().swift())) {
    if (!types.contains(type) && !types.empty()) {
      root.add_warning("rules",
                       fmt::format("{} is swift, but no unit is of that type.{}", quote(type),
                                   suggestion(type, Strings{types.begin(), types.end()})));
    }
  }
  const wire::Rules& rules = scenario.setting().rules();
  if (rules.has_attrition() && !rules.has_supply_range()) {
    root.add_warning("rules", "attrition does nothing without a supply_range.");
  }
  if (rules.supply_cut() && !rules.has_supply_range()) {
    root.add_warning("rules", "supply_cut does nothing without a supply_range.");
  }
  if (any_of(scenario.setting().resources(), std::mem_fn(&wire::Resource::replacement_cost)) &&
      !any_of(scenario.briefings(), std::mem_fn(&wire::Briefed::has_replacements))) {
    root.add_warning("resources",
                     "replacement_cost does nothing, since no side has a pool of replacements.");
  }
  if (is_under_rota(rules) && !has_commands(scenario.setting())) {
    root.add_warning("rules", "A rota does nothing, since no side has commands.");
  }
  if (rules.march_to_the_guns() &&
      (rules.battles_per_halt() == 1 || rules.battles() == wire::Rules::AUTO)) {
    root.add_warning(
        "rules",
        "march_to_the_guns needs cards to be turned while a battle is open, so battles must "
        "be fought on the table, with battles_per_halt above 1.");
  }
}

}  // namespace

LoadedScenario read_scenario(std::string_view bytes, const std::string& file) {
  return read_scenario(bytes, file, files_beside(file));
}

LoadedScenario read_scenario(std::string_view bytes, const std::string& file,
                             const AttachmentOpener& open) {
  TomlFile toml_file{bytes, file};
  journal::Scenario scenario = read_as_far_as_possible(toml_file, open);
  toml_file.throw_if_problems();
  return {std::move(scenario), toml_file.diagnostics().warnings()};
}

journal::Scenario read_as_far_as_possible(TomlFile& toml_file, const AttachmentOpener& open) {
  journal::Scenario scenario;
  Setting& setting = *scenario.mutable_setting();
  setting.set_mode(read_kind(toml_file));
  const TomlTable root{toml_file, toml_file.root(),
                       schema_of(mode_of(setting), toml_file.root().contains("sides"))};
  root.integer("format", 1, kScenarioFormat);
  setting.set_name(root.name("name").value_or(""));
  const SideTables sides = mode_of(setting).has_map ? read_sides(root, setting) : SideTables{};
  read_rules(root, setting);
  std::vector<TownGarrison> garrisons;
  std::optional<Board> board;
  TagReferences tags;
  if (mode_of(setting).has_map) {
    read_calendar(root, setting);
    read_commands(root, sides, setting);
    read_treaties(root, setting);
    read_resources(root, tags, scenario);
    read_recruits(root, tags, setting);
    board = read_map(root, open, scenario, garrisons);
  }
  if (board) {
    read_aims(root, sides, scenario);
    read_event_tables(root, *board, tags, setting);
  }
  FormationPlacer placer{setting, board ? &*board : nullptr, toml_file.diagnostics()};
  if (mode_of(setting).has_platoons) {
    read_platoons(root, placer, scenario);
  } else {
    read_forces(sides, garrisons, open, placer, toml_file.diagnostics(), scenario);
  }
  tags.check(root, scenario);
  warn_of_ineffective_rules(root, scenario);
  return scenario;
}

}  // namespace vedette::scenario
