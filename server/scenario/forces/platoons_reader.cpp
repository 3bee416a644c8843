#include "server/scenario/forces/platoons_reader.h"

#include <array>
#include <optional>
#include <set>
#include <string>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/modes.h"
#include "common/protocol/refusal.h"
#include "common/protocol/repeated.h"
#include "common/protocol/scenario_armies.h"
#include "common/protocol/sides.h"
#include "server/scenario/factions/faction_reader.h"
#include "server/scenario/factions/roster_reader.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

/// Returns the entry's faction: one of the scenario's own, or else a built-in one, which is then
/// added to them. Returns null if it has reported a problem.
const wire::Faction* faction_of(const TomlTable& entry, Repeated<wire::Faction>& factions) {
  const std::optional<std::string> name = entry.name("faction");
  if (!name) {
    return nullptr;
  }
  const auto folded_name = [](const wire::Faction& faction) { return fold_case(faction.name()); };
  if (const wire::Faction* own = find_by(factions, folded_name, fold_case(*name))) {
    return own;
  }
  if (const wire::Faction* built_in = find_by(built_in_factions(), folded_name, fold_case(*name))) {
    return &(*factions.Add() = *built_in);
  }
  Strings known = texts_of(factions, &wire::Faction::name);
  for (const wire::Faction& faction : built_in_factions()) {
    if (!contains(known, faction.name())) {
      known.push_back(faction.name());
    }
  }
  entry.add_problem("faction", refuse_unknown("faction", *name, known).message());
  return nullptr;
}

bool is_typed(const TomlTable& entry) {
  return any_of(std::array{"commander", "sections", "kit", "specialists"},
                [&](const char* key) { return entry.node(key) != nullptr; });
}

void read_people(const TomlTable& entry, wire::Enlistment& enlistment) {
  if (const std::optional<std::string> team = entry.name("team")) {
    enlistment.set_team(*team);
  }
  if (const std::optional<std::string> player = entry.name("player")) {
    enlistment.set_player(*player);
  }
}

void read_commander_name(const TomlTable& entry, const Repeated<Item>& roster,
                         wire::Enlistment& enlistment) {
  if (const std::optional<std::string> name = entry.name("commander_name")) {
    const Strings lines = texts_of(roster, &Item::name);
    if (const MaybeRefusal refusal = check_new_name("line", *name, std::span{lines}.subspan(1))) {
      entry.add_problem("commander_name", refusal->message());
    }
    enlistment.set_commander_name(*name);
  }
}

void check_sides(const TomlTable& root, const FormationPlacer& placer,
                 const journal::Scenario& scenario) {
  for (const Side side : sides_of(scenario.setting())) {
    const int count = army_in(scenario, side).size();
    if (count == 0 && !root.toml_file().has_problems()) {
      root.add_problem("platoons", fmt::format(R"({} has no platoon. Give one side = "{}".)",
                                               side_word(scenario.setting(), side),
                                               keyword(scenario.setting(), side)));
    }
    if (count > limits::kFormations) {
      root.add_problem(
          "platoons", fmt::format("{} has {} platoons; the limit for a side is {}.",
                                  side_word(scenario.setting(), side), count, limits::kFormations));
    }
    placer.check_army(root, side, army_in(scenario, side));
  }
}
}  // namespace

void read_platoons(const TomlTable& root, FormationPlacer& placer, journal::Scenario& scenario) {
  const bool on_map = mode_of(scenario.setting()).has_map;
  wire::PlatoonRules& rules = *scenario.mutable_setting()->mutable_platoons();
  *rules.mutable_factions() = read_factions(root);
  TomlTable::Schema schema{
      "A platoon",
      {"name", "faction"},
      {"player", "commander_name", "commander", "sections", "kit", "specialists"}};
  if (on_map) {
    schema.required.emplace_back("side");
    schema.optional.emplace_back("at");
  } else {
    schema.optional.emplace_back("team");
  }
  const bool are_commands = scenario.setting().rules().commands() == wire::Rules::PLATOONS;
  if (on_map && !are_commands) {
    schema.optional.emplace_back("command");
  }

  std::set<std::string> names;
  for (const TomlTable& entry :
       entries_of(root, "The scenario", "platoons", schema, limits::kPlatoons)) {
    wire::Enlistment& enlistment = *scenario.add_platoons();
    enlistment.set_platoon(distinct_name(entry, "platoon", names));
    if (const MaybeRefusal refusal =
            check_seat_name(scenario.setting(), "platoon", enlistment.platoon())) {
      entry.add_problem("name", refusal->message());
    }
    const wire::Faction* faction = faction_of(entry, *rules.mutable_factions());
    if (faction == nullptr) {
      continue;
    }
    enlistment.set_faction(faction->name());
    read_people(entry, enlistment);
    if (is_typed(entry)) {
      *enlistment.mutable_roster() =
          read_roster(entry, faction->base(), read_specialists(entry, "specialists"));
    }
    read_commander_name(entry, is_typed(entry) ? enlistment.roster() : faction->base(), enlistment);
    if (const std::optional<int> side =
            on_map
                ? entry.choice("side", keywords(scenario.setting(), sides_of(scenario.setting())))
                : std::nullopt) {
      enlistment.set_side(kPossibleSides[static_cast<std::size_t>(*side)]);
      wire::Troops& troops = *mutable_army_in(scenario, enlistment.side()).Add();
      troops.set_formation(enlistment.platoon());
      if (are_commands) {
        troops.set_command(enlistment.platoon());
      }
      placer.place(read_formation_start(entry, enlistment.platoon()), enlistment.side(), troops);
      *troops.mutable_units() =
          units_of(rules.sp(), is_typed(entry) ? enlistment.roster() : faction->base());
    }
  }
  if (on_map) {
    check_sides(root, placer, scenario);
  }
}

}  // namespace vedette::scenario
