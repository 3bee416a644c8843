#include "server/scenario/forces_reader.h"

#include <optional>
#include <set>
#include <string>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/terms/modes.h"
#include "common/terms/sides.h"
#include "server/scenario/army_sheet.h"
#include "server/scenario/entries.h"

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
    unit.set_quality(lower_case(entry.name("quality").value_or(std::string{kUsualQuality})));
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
  for (const Section& entry :
       entries_of(army, side_name(side), "formations",
                  {"A formation", {"name", "units"}, {"at", "commander"}}, limits::kFormations)) {
    wire::Troops& troops = *formations.Add();
    troops.set_formation(distinct_name(entry, fmt::format("{} formation", side_name(side)), names));
    if (const std::optional<std::string> commander = entry.name("commander")) {
      troops.set_commander(*commander);
    }
    read_units(entry, troops);
    troops.set_area(placement.place(entry, side, troops.formation()));
  }
  placement.check_room(army, side, formations.size());
  return formations;
}
}  // namespace

void read_forces(const Section& root, const Opener& open, Placement& placement,
                 journal::Scenario& scenario) {
  wire::Setting& setting = *scenario.mutable_setting();
  const bool has_formations = !mode_of(setting).has_platoons;
  Lines keys{"name"};
  if (has_formations) {
    keys.emplace_back("formations");
    append(keys, roster_keys());
  }
  PerSide<std::optional<Section>> armies;
  SheetOptions options;
  for (const Side side : kSides) {
    const std::optional<Section>& army = armies[side] =
        root.section(keyword(side), {fmt::format("[{}]", keyword(side)), {}, keys});
    options.side_names[side] =
        (army ? army->name("name") : std::nullopt).value_or(std::string{side_name(side)});
  }
  setting.set_red_name(options.side_names[wire::RED]);
  setting.set_black_name(options.side_names[wire::BLACK]);
  for (const Side side : kSides) {
    options.side = side;
    if (armies[side] && has_formations) {
      *(side == wire::RED ? scenario.mutable_red() : scenario.mutable_black()) =
          read_formations(*armies[side], options, open, placement);
    }
  }
}

}  // namespace vedette::scenario
