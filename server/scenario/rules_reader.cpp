#include "server/scenario/rules_reader.h"

#include <string_view>

#include "common/base/limits.h"
#include "common/game/outlook.h"

namespace vedette::scenario {
namespace {
using wire::Rules;

constexpr int kMostOfAnything = 10'000;

Section section_or_empty(const Section& owner, std::string_view key, const Section::Shape& shape) {
  static const toml::table none;
  return owner.section(key, shape).value_or(Section{owner.document(), none, shape});
}

Lines rule_keys(wire::Setting::Mode mode) {
  if (mode == wire::Setting::LADDER) {
    return {"rounds", "sp"};
  }
  return {"corners",
          "stack_limit",
          "deployment",
          "jokers",
          "freeze_counts_joker",
          "battles",
          "battles_per_halt",
          "halt_after_cards",
          mode == wire::Setting::MAP ? "break_percent" : "sp",
          "max_battles",
          "max_packs",
          "town_news"};
}

Rules read_map_rules(const Section& given, bool combined) {
  Rules rules;
  rules.set_corners(given.boolean("corners").value_or(true));
  rules.set_stack_limit(given.integer("stack_limit", 1, limits::kFormations).value_or(2));
  rules.set_deployment(static_cast<Rules::Deployment>(
      given.choice("deployment", {"secret", "fixed"}).value_or(Rules::SECRET)));
  rules.set_jokers(given.integer("jokers", 0, 4).value_or(2));
  if (rules.jokers() % 2 != 0) {
    given.complain("jokers", R"("jokers" must be 0, 2 or 4.)");
  }
  rules.set_freeze_counts_joker(given.boolean("freeze_counts_joker").value_or(true));
  rules.set_battles(static_cast<Rules::Battles>(
      given.choice("battles", {"table", "auto"}).value_or(Rules::TABLE)));
  rules.set_battles_per_halt(
      given.integer("battles_per_halt", 1, kMostOfAnything).value_or(combined ? 3 : 1));
  rules.set_halt_after_cards(given.integer("halt_after_cards", 0, kMostOfAnything).value_or(12));
  rules.set_break_percent(combined ? 0 : given.integer("break_percent", 0, 99).value_or(50));
  rules.set_max_battles(
      given.integer("max_battles", 1, kMostOfAnything).value_or(combined ? 18 : 10));
  rules.set_max_packs(given.integer("max_packs", 1, kMostOfAnything).value_or(combined ? 3 : 2));
  rules.set_town_news(static_cast<Rules::TownNews>(
      given.choice("town_news", {"owner", "public", "none"}).value_or(Rules::OWNER)));
  return rules;
}

/// Platoon rule 15.
wire::Worth read_worth(const Section& rules) {
  const Section given =
      section_or_empty(rules, "sp",
                       {"[rules.sp]",
                        {},
                        {"raw", "irregular", "regular", "veteran", "commander", "specialist",
                         "vehicle", "transport", "mortar", "hmg", "artillery", "other"}});
  const auto sp = [&](std::string_view key, int usual) {
    return given.integer(key, 0, limits::kUnitSp).value_or(usual);
  };
  wire::Worth worth;
  worth.set_raw(sp("raw", 2));
  worth.set_irregular(sp("irregular", 3));
  worth.set_regular(sp("regular", 4));
  worth.set_veteran(sp("veteran", 5));
  worth.set_commander(sp("commander", 1));
  worth.set_specialist(sp("specialist", 0));
  worth.set_vehicle(sp("vehicle", 3));
  worth.set_transport(sp("transport", 0));
  worth.set_mortar(sp("mortar", 1));
  worth.set_hmg(sp("hmg", 1));
  worth.set_artillery(sp("artillery", 2));
  worth.set_other(sp("other", 0));
  return worth;
}
}  // namespace

void read_rules(const Section& root, wire::Setting& setting) {
  const Section given = section_or_empty(root, "rules", {"[rules]", {}, rule_keys(setting.mode())});
  if (setting.mode() == wire::Setting::LADDER) {
    setting.mutable_platoons()->set_rounds(given.integer("rounds", 0, kMostOfAnything).value_or(0));
  } else {
    *setting.mutable_rules() = read_map_rules(given, setting.mode() == wire::Setting::COMBINED);
  }
  if (setting.mode() != wire::Setting::MAP) {
    *setting.mutable_platoons()->mutable_sp() = read_worth(given);
  }
}

}  // namespace vedette::scenario
