#include "server/scenario/forces/forces_reader.h"

#include <optional>
#include <set>
#include <string>

#include <fmt/format.h>

#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/terms/modes.h"
#include "common/terms/sides.h"
#include "server/scenario/sides/army_sheet.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {
void read_units(const Section& formation, wire::Troops& troops) {
  std::set<std::string> names;
  for (const Section& entry :
       entries_of(formation, troops.formation(), "units",
                  {"A unit", {"name", "type", "sp"}, {"quality"}}, limits::kUnits)) {
    wire::Unit& unit = *troops.add_units();
    unit.set_name(distinct_name(entry, fmt::format("unit of {}", troops.formation()), names));
    set_unit_type(unit, entry.name("type").value_or(""));
    unit.set_sp(entry.integer("sp", 1, limits::kUnitSp).value_or(1));
    unit.set_quality(lower_case(entry.name("quality").value_or(std::string{kDefaultQuality})));
  }
}

Repeated<wire::Troops> read_formations(const Section& army, const SheetOptions& options,
                                       const Opener& open, Placement& placement) {
  const Side side = options.side;
  const bool has_sheet = army.node("roster") != nullptr;
  if (has_sheet == (army.node("formations") != nullptr)) {
    army.complain("roster", fmt::format(R"([{}] needs "formations" or a "roster" file{}.)",
                                        keyword(side), has_sheet ? ", and not both" : ""));
    return {};
  }
  for (const std::string& key : roster_keys()) {
    if (!has_sheet && army.node(key) != nullptr) {
      army.complain(key, fmt::format(R"({} goes with a "roster" file.)", quote(key)));
    }
  }
  Repeated<wire::Troops> formations = read_army_sheet(army, options, open, placement);
  std::set<std::string> names;
  for (const Section& entry : entries_of(army, side_name(side), "formations",
                                         {"A formation",
                                          {"name", "units"},
                                          {"at", "commander", "command", "garrison", "arrives"}},
                                         limits::kFormations)) {
    wire::Troops& troops = *formations.Add();
    troops.set_formation(distinct_name(entry, fmt::format("{} formation", side_name(side)), names));
    if (const std::optional<std::string> commander = entry.name("commander")) {
      troops.set_commander(*commander);
    }
    read_units(entry, troops);
    if (entry.boolean("garrison").value_or(false)) {
      troops.set_garrison(true);
    }
    placement.post(posting_in(entry, troops.formation()), side, troops);
  }
  return formations;
}

void add_garrison(const TownGarrison& garrison, Placement& placement, Diagnostics& diagnostics,
                  Repeated<wire::Troops>& formations) {
  const Diagnostic& town = garrison.posting.entry;
  wire::Troops troops;
  troops.set_formation(town.text + " garrison");
  if (const MaybeRefusal refusal = check_new_name("formation", troops.formation(),
                                                  texts_of(formations, &wire::Troops::formation))) {
    return diagnostics.complain(town.saying(refusal->message()));
  }
  troops.set_garrison(true);
  wire::Unit& unit = *troops.add_units();
  unit.set_name("Garrison");
  unit.set_type("garrison");
  unit.set_quality(std::string{kDefaultQuality});
  unit.set_sp(garrison.sp);
  placement.post(garrison.posting, garrison.side, troops);
  *formations.Add() = std::move(troops);
}

void check_sizes(const Section& army, Side side, const wire::Rules& rules,
                 const Repeated<wire::Troops>& formations) {
  if (formations.size() > limits::kFormations && !army.document().has_problems()) {
    army.complain("", fmt::format("{} has {} formations with its garrisons; the limit is {}.",
                                  side_name(side), formations.size(), limits::kFormations));
  }
  for (const wire::Troops& troops : formations) {
    if (const int sp = sp_of(troops.units());
        rules.has_max_formation_sp() && !troops.garrison() && sp > rules.max_formation_sp()) {
      army.complain("", fmt::format("{} has {} SP, and max_formation_sp is {}.", troops.formation(),
                                    sp, rules.max_formation_sp()));
    }
  }
}
}  // namespace

void read_forces(const SideSections& sides, std::span<const TownGarrison> garrisons,
                 const Opener& open, Placement& placement, journal::Scenario& scenario) {
  const wire::Setting& setting = scenario.setting();
  SheetOptions options;
  options.has_calendar = setting.has_calendar();
  options.side_names[wire::RED] = setting.red_name();
  options.side_names[wire::BLACK] = setting.black_name();
  for (const Side side : kSides) {
    const std::optional<Section>& army = sides[side];
    if (!army) {
      continue;
    }
    options.side = side;
    options.has_commands = !commands_of(setting, side).empty();
    Repeated<wire::Troops>& formations =
        *(side == wire::RED ? scenario.mutable_red() : scenario.mutable_black()) =
            read_formations(*army, options, open, placement);
    for (const TownGarrison& garrison : garrisons) {
      if (garrison.side == side) {
        add_garrison(garrison, placement, army->document().diagnostics(), formations);
      }
    }
    check_sizes(*army, side, setting.rules(), formations);
    placement.check_army(*army, side, formations);
  }
}

}  // namespace vedette::scenario
