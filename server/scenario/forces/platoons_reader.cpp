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
#include "common/terms/modes.h"
#include "common/terms/refusal.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "server/scenario/factions/faction_reader.h"
#include "server/scenario/factions/roster_reader.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

/// The scenario's own, or failing that a built-in one, which is then added to them. Null after a
/// complaint.
const wire::Faction* faction_of(const Section& entry, Repeated<wire::Faction>& factions) {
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
  entry.complain("faction", refuse_unknown("faction", *name, known).message());
  return nullptr;
}

bool is_typed(const Section& entry) {
  return any_of(std::array{"commander", "sections", "kit", "specialists"},
                [&](const char* key) { return entry.node(key) != nullptr; });
}

void read_people(const Section& entry, wire::Enlistment& enlistment) {
  if (const std::optional<std::string> team = entry.name("team")) {
    enlistment.set_team(*team);
  }
  if (const std::optional<std::string> player = entry.name("player")) {
    enlistment.set_player(*player);
  }
}

void read_commander_name(const Section& entry, const Repeated<Item>& roster,
                         wire::Enlistment& enlistment) {
  if (const std::optional<std::string> name = entry.name("commander_name")) {
    const Strings lines = texts_of(roster, &Item::name);
    if (const MaybeRefusal refusal = check_new_name("line", *name, std::span{lines}.subspan(1))) {
      entry.complain("commander_name", refusal->message());
    }
    enlistment.set_commander_name(*name);
  }
}

void check_sides(const Section& root, const Placement& placement,
                 const journal::Scenario& scenario) {
  for (const Side side : kSides) {
    const int count = part_of(scenario, side).size();
    if (count == 0 && !root.document().has_problems()) {
      root.complain("platoons", fmt::format(R"({} has no platoon. Give one side = "{}".)",
                                            side_name(side), keyword(side)));
    }
    if (count > limits::kFormations) {
      root.complain("platoons", fmt::format("{} has {} platoons; the limit for a side is {}.",
                                            side_name(side), count, limits::kFormations));
    }
    placement.check_army(root, side, part_of(scenario, side));
  }
}
}  // namespace

void read_platoons(const Section& root, Placement& placement, journal::Scenario& scenario) {
  const bool on_map = mode_of(scenario.setting()).has_map;
  wire::PlatoonRules& rules = *scenario.mutable_setting()->mutable_platoons();
  *rules.mutable_factions() = read_factions(root);
  Section::Shape shape{"A platoon",
                       {"name", "faction"},
                       {"player", "commander_name", "commander", "sections", "kit", "specialists"}};
  if (on_map) {
    shape.required.emplace_back("side");
    shape.optional.emplace_back("at");
  } else {
    shape.optional.emplace_back("team");
  }
  const bool are_commands = scenario.setting().rules().commands() == wire::Rules::PLATOONS;
  if (on_map && !are_commands) {
    shape.optional.emplace_back("command");
  }

  std::set<std::string> names;
  for (const Section& entry :
       entries_of(root, "The scenario", "platoons", shape, limits::kPlatoons)) {
    wire::Enlistment& enlistment = *scenario.add_platoons();
    enlistment.set_platoon(distinct_name(entry, "platoon", names));
    if (const MaybeRefusal refusal = check_seat_name("platoon", enlistment.platoon())) {
      entry.complain("name", refusal->message());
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
            on_map ? entry.choice("side", {"red", "black"}) : std::nullopt) {
      enlistment.set_side(kSides.at(static_cast<std::size_t>(*side)));
      wire::Troops& troops =
          enlistment.side() == wire::RED ? *scenario.add_red() : *scenario.add_black();
      troops.set_formation(enlistment.platoon());
      if (are_commands) {
        troops.set_command(enlistment.platoon());
      }
      placement.post(posting_in(entry, enlistment.platoon()), enlistment.side(), troops);
      *troops.mutable_units() =
          units_of(rules.sp(), is_typed(entry) ? enlistment.roster() : faction->base());
    }
  }
  if (on_map) {
    check_sides(root, placement, scenario);
  }
}

}  // namespace vedette::scenario
