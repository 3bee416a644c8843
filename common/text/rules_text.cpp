#include "common/text/rules_text.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "common/game/chance_tables.h"
#include "common/game/repeated.h"

namespace vedette {
namespace {

/// "1: committed to advance. 4-5: their SP."
std::string table_rule(const wire::Rules& rules, std::string_view key) {
  const std::map<std::string, std::string> phrases{{"each", "a step for each formation"},
                                                   {"0", "no move"},
                                                   {"committed", "committed to advance"},
                                                   {"held", "only that it is held"},
                                                   {"units", "count the units"},
                                                   {"sp", "their SP"},
                                                   {"troops", "the troops"}};
  const std::vector<ChanceTable> tables = chance_tables(rules);
  const ChanceTable runs = in_runs(*find_by(tables, &ChanceTable::key, key));
  Lines parts;
  for (const std::string& value : runs.values) {
    const std::optional<int> points = parse_integer(value);
    const std::string plain = points ? count_of(*points, "point") : value;
    parts.push_back(fmt::format("{}: {}.", runs.rows[parts.size()],
                                phrases.contains(value) ? phrases.at(value) : plain));
  }
  return join(parts, " ");
}

std::string battles_rule(const wire::Rules& rules) {
  if (rules.battles() == wire::Rules::AUTO) {
    return "Battles: dice settle them when the card ends. Each side rolls a die for every 2 SP, "
           "and each 5 or 6 removes an enemy SP. A defender in a town adds a die, and a blunder "
           "drops one.";
  }
  return fmt::format(
      "Battles: fought on the table, or by dice if both sides agree. Cards stop at {}, or {} after "
      "the oldest opened.",
      count_of(rules.battles_per_halt(), "open battle"),
      count_of(rules.halt_after_cards(), "card"));
}

std::string_view town_news_rule(const wire::Rules& rules) {
  if (rules.town_news() == wire::Rules::PUBLIC) {
    return "Both sides hear when any town changes hands.";
  }
  return rules.town_news() == wire::Rules::NONE ? "Nobody hears that a town has fallen."
                                                : "A side hears when one of its towns falls.";
}

std::string victory_rule(const wire::Setting& setting) {
  const wire::Rules& rules = setting.rules();
  const std::string opening =
      setting.mode() == wire::Setting::MAP
          ? fmt::format("an army down to {}% of its SP breaks and loses. Otherwise,",
                        rules.break_percent())
          : "no army breaks, and";
  return fmt::format("Victory: {} after {} or {}, a town scores 1 and a capital 3.", opening,
                     count_of(rules.max_battles(), "battle"), count_of(rules.max_packs(), "pack"));
}

Lines platoon_rules(const wire::Setting& setting) {
  constexpr std::array kAlways{
      "Muster: before each game a platoon rolls for lost and captured kit, and then on table 1. 4 "
      "or more favours the player.",
      "Lost kit: a vehicle misses a game and then returns on 4+. Transport and artillery miss one "
      "game, and on 4+ a mortar is lent for the gun. Mortars and HMGs return on 4+. Two lost "
      "transports make a section late, and three make two.",
      "Captured kit: it plays the next game, and is then kept on 4+ before each.",
      "Lost sections: they come back as they were, but a veteran only on 4+, and otherwise "
      "regular.",
      "A win: upgrade the commander or a section, add a specialist, or roll on table 1.",
      "Defeats in a row: the second costs the commander a class, the third another and a veteran "
      "section, and the fourth is the sack."};
  const int rounds = setting.rules().rounds();
  Lines lines{
      setting.mode() == wire::Setting::LADDER
          ? fmt::format("Ladder: a win scores 3 and a draw 1. Ties go to head-to-head results, "
                        "then to fewer sackings. It ends {}.",
                        rounds > 0 ? "after " + count_of(rounds, "round") : "when the umpire says")
          : "Platoons: each formation is one, and its SP comes from what its roster can field. A "
            "beaten platoon with nowhere to go re-forms near its capital."};
  lines.insert(lines.end(), kAlways.begin(), kAlways.end());
  return lines;
}

Lines map_rules(const wire::Setting& setting) {
  const wire::Rules& rules = setting.rules();
  Lines lines{
      "Cards: hearts and diamonds move Red, clubs and spades Black. " +
          table_rule(rules, "card_points"),
      fmt::format("Steps: a point moves a formation one area, {}. An area holds {} of a side.",
                  rules.corners() ? "diagonally too" : "never diagonally",
                  count_of(rules.stack_limit(), "formation")),
      fmt::format("Scouting: a step into the enemy rolls a die instead. {} Unless it is committed "
                  "or pinned, the formation is then watching, and its side may attack.",
                  table_rule(rules, "reconnaissance")),
      battles_rule(rules),
      fmt::format("Towns: each belongs to the last side that entered it. {}",
                  town_news_rule(rules)),
      victory_rule(setting),
      rules.deployment() == wire::Rules::FIXED
          ? "Deployment: fixed by the scenario."
          : "Deployment: secret, on or next to a side's own towns."};
  if (rules.jokers() > 0) {
    lines.insert(
        lines.begin() + 1,
        fmt::format("Jokers ({}): roll a die. {} A freeze lasts that many cards, {}.",
                    rules.jokers(), table_rule(rules, "joker"),
                    rules.freeze_counts_joker() ? "counting the joker" : "after the joker"));
  }
  return lines;
}
}  // namespace

Lines rules_text(const wire::Setting& setting) {
  Lines lines = setting.mode() == wire::Setting::LADDER ? Lines{} : map_rules(setting);
  if (setting.mode() != wire::Setting::MAP) {
    append(lines, platoon_rules(setting));
  }
  if (setting.scripted()) {
    lines.emplace_back("Chance: this campaign's cards and dice are scripted.");
  }
  return lines;
}

}  // namespace vedette
