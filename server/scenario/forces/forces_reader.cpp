#include "server/scenario/forces/forces_reader.h"

#include <optional>
#include <set>
#include <string>

#include <fmt/format.h>

#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/modes.h"
#include "common/protocol/scenario_armies.h"
#include "common/protocol/sides.h"
#include "server/scenario/forces/listed_forces_reader.h"
#include "server/scenario/sides/army_list_keys.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

Repeated<wire::Troops> read_formations(const TomlTable& army, const wire::Setting& setting,
                                       const ArmyListOptions& options, const AttachmentOpener& open,
                                       FormationPlacer& placer) {
  const Side side = options.side;
  const bool has_list = army.node("roster") != nullptr;
  if (has_list == (army.node("formations") != nullptr)) {
    army.add_problem("roster",
                     fmt::format(R"({} needs "formations" or a "roster" file{}.)",
                                 heading_of(setting, side), has_list ? ", and not both" : ""));
    return {};
  }
  for (const std::string& key : army_list_keys()) {
    if (!has_list && army.node(key) != nullptr) {
      army.add_problem(key, fmt::format(R"({} goes with a "roster" file.)", quote(key)));
    }
  }
  Repeated<wire::Troops> formations = read_listed_forces(army, options, open, placer);
  std::set<std::string> names;
  for (const TomlTable& entry :
       entries_of(army, side_word(setting, side), "formations",
                  {"A formation",
                   {"name", "units"},
                   {"at", "commander", "command", "garrison", "arrives", "tags"}},
                  limits::kFormations)) {
    wire::Troops& troops = *formations.Add();
    troops.set_formation(
        distinct_name(entry, fmt::format("{} formation", side_word(setting, side)), names));
    read_makeup(entry, troops);
    if (entry.boolean("garrison").value_or(false)) {
      troops.set_garrison(true);
    }
    placer.place(read_formation_start(entry, troops.formation()), side, troops);
  }
  return formations;
}

void add_garrison(const TownGarrison& garrison, FormationPlacer& placer, Diagnostics& diagnostics,
                  Repeated<wire::Troops>& formations) {
  const SourceText& town = garrison.start.entry;
  wire::Troops troops;
  troops.set_formation(town.text + " garrison");
  if (const MaybeRefusal refusal = check_new_name("formation", troops.formation(),
                                                  texts_of(formations, &wire::Troops::formation))) {
    return diagnostics.add_problem(town.diagnostic(refusal->message()));
  }
  troops.set_garrison(true);
  wire::Unit& unit = *troops.add_units();
  unit.set_name("Garrison");
  unit.set_type("garrison");
  unit.set_quality(std::string{kDefaultQuality});
  unit.set_sp(garrison.sp);
  placer.place(garrison.start, garrison.side, troops);
  *formations.Add() = std::move(troops);
}

void check_sizes(const TomlTable& army, Side side, const wire::Setting& setting,
                 const Repeated<wire::Troops>& formations) {
  const wire::Rules& rules = setting.rules();
  if (formations.size() > limits::kFormations && !army.toml_file().has_problems()) {
    army.add_problem("",
                     fmt::format("{} has {} formations with its garrisons; the limit is {}.",
                                 side_word(setting, side), formations.size(), limits::kFormations));
  }
  for (const wire::Troops& troops : formations) {
    if (!troops.garrison()) {
      check_formation_sp(army, "", rules, troops.formation(), sp_of(troops.units()));
    }
  }
}
}  // namespace

void read_forces(const SideTables& sides, std::span<const TownGarrison> garrisons,
                 const AttachmentOpener& open, FormationPlacer& placer, Diagnostics& diagnostics,
                 journal::Scenario& scenario) {
  const wire::Setting& setting = scenario.setting();
  ArmyListOptions options;
  options.has_calendar = setting.has_calendar();
  name_sides(options, setting);
  for (const Side side : sides_of(setting)) {
    const std::optional<TomlTable>& army = sides[side];
    if (!army) {
      continue;
    }
    options.side = side;
    options.has_commands = !commands_of(setting, side).empty();
    Repeated<wire::Troops>& formations = mutable_army_in(scenario, side) =
        read_formations(*army, setting, options, open, placer);
    for (const TownGarrison& garrison : garrisons) {
      if (garrison.side == side) {
        add_garrison(garrison, placer, diagnostics, formations);
      }
    }
    check_sizes(*army, side, setting, formations);
    placer.check_army(*army, side, formations);
  }
  for (const TownGarrison& garrison : garrisons) {
    if (garrison.side == wire::NEUTRAL) {
      add_garrison(garrison, placer, diagnostics, mutable_army_in(scenario, wire::NEUTRAL));
    }
  }
}

void check_formation_sp(const TomlTable& entry, std::string_view key, const wire::Rules& rules,
                        std::string_view name, int sp) {
  if (rules.has_max_formation_sp() && sp > rules.max_formation_sp()) {
    entry.add_problem(key, fmt::format("{} has {} SP, and max_formation_sp is {}.", name, sp,
                                       rules.max_formation_sp()));
  }
}

wire::Unit read_unit(const TomlTable& entry, const std::string& name) {
  wire::Unit unit;
  unit.set_name(name);
  set_unit_type(unit, entry.name("type").value_or(""));
  unit.set_sp(entry.integer("sp", 1, limits::kUnitSp).value_or(1));
  unit.set_quality(lower_case(entry.name("quality").value_or(std::string{kDefaultQuality})));
  *unit.mutable_tags() = read_tags(entry);
  return unit;
}

void read_makeup(const TomlTable& formation, wire::Troops& troops) {
  if (const std::optional<std::string> commander = formation.name("commander")) {
    troops.set_commander(*commander);
  }
  *troops.mutable_tags() = read_tags(formation);
  std::set<std::string> names;
  for (const TomlTable& entry :
       entries_of(formation, troops.formation(), "units",
                  {"A unit", {"name", "type", "sp"}, {"quality", "tags"}}, limits::kUnits)) {
    *troops.add_units() = read_unit(
        entry, distinct_name(entry, fmt::format("unit of {}", troops.formation()), names));
  }
}

}  // namespace vedette::scenario
