#include "server/scenario/starter.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/words.h"
#include "common/formats/columns.h"
#include "common/protocol/modes.h"
#include "common/protocol/refusal.h"
#include "common/rulebook/chance_tables.h"
#include "common/rulebook/house_rules.h"
#include "server/scenario/factions/faction_reader.h"
#include "server/scenario/files/built_ins.h"
#include "server/scenario/scenario_reader.h"

namespace vedette::scenario {
namespace {
constexpr std::string_view kPreface =
    R"(# A scenario for Vedette. Lines that start with # are comments. After each change, run
#   vedette-server check FILE    to see it as understood, or every mistake with its line
#   vedette-server new FILE      to start a campaign from it
#
)";
constexpr std::string_view kMapNote =
    R"(# Areas are named like spreadsheet cells, with A1 at the top left. Every row has the same length,
# all passable areas must connect, and each side needs a capital. A town with no owner is neutral.
# For hexes, add shape = "flat-hexes" or "pointy-hexes". The manual has places, roads and pictures.
)";
constexpr std::string_view kArmyNote =
    R"(# Each formation moves as one. A unit's type and quality are any words, and SP is its strength.
# To keep an army in a spreadsheet, replace its formations with a line such as roster = "red.xlsx"
# under its name. The columns are Formation, Unit and SP, and if you like Type, Quality and At.
)";
constexpr std::string_view kPlatoonNote =
    R"(# One entry for each player, who gets a seat under the platoon's name. To match a player's figures,
# add any of commander, sections, kit and specialists, written as in the factions below.
)";

std::string toml_value(const std::string& value) {
  return parse_integer(value) || value == "true" || value == "false" ? value : quote(value);
}

std::string toml_list(const Strings& words) {
  return fmt::format("[{}]", join(texts_of(words, quote), ", "));
}

std::string commented_rules(const wire::Setting& setting) {
  const wire::Rules defaults = default_rules(mode_of(setting));
  std::vector<Strings> rows;
  for (const HouseRule& rule : house_rules_of(mode_of(setting))) {
    const std::string value = value_of(setting.rules(), rule);
    const Strings choices = choices_of(rule);
    rows.push_back(
        {fmt::format("{}{} = {}", value == value_of(defaults, rule) ? "# " : "", key_of(rule),
                     is_list(rule) ? toml_list(words_in(value)) : toml_value(value)),
         fmt::format(
             "# {}{}", rule.purpose,
             choices.empty() || choices.front() == "true" ? "" : ": " + list_of(choices, "or"))});
  }
  std::string text =
      "# House rules. Those behind a # have their usual values: remove the # to change "
      "one.\n[rules]\n" +
      join(in_columns(rows), "\n") + "\n";
  if (!mode_of(setting).has_map) {
    return text;
  }
  for (const ChanceTable& table : chance_tables(setting.rules())) {
    const ChanceTable runs = with_ranges(table);
    text += fmt::format("\n# {}\n[rules.{}]\n", table_purpose(table.key), table.key);
    for (std::size_t run = 0; run < runs.rows.size(); ++run) {
      text += fmt::format("{} = {}\n", runs.rows[run], toml_value(runs.values[run]));
    }
  }
  return text;
}

void insert_before(std::string& text, std::string_view heading, std::string_view note) {
  if (const std::size_t index = text.find(heading); index != std::string::npos) {
    text.insert(index + 1, note);
  }
}
/// Returns the built-in factions that the setting uses, as their file has them.
std::string factions_text(const wire::Setting& setting) {
  std::string_view all = built_in_factions_text();
  const auto take_block = [&all] {
    const std::string_view block = all.substr(0, all.find("[[factions]]", 1));
    all.remove_prefix(block.size());
    return block;
  };
  std::string text{take_block()};
  for (const wire::Faction& faction : built_in_factions()) {
    const std::string_view block = take_block();
    if (find_by(setting.platoons().factions(), &wire::Faction::name, faction.name()) != nullptr) {
      text += block;
    }
  }
  return text;
}

}  // namespace

std::string starter_text(const std::string& built_in) {
  std::string text{built_in_text(built_in)};
  if (text.empty()) {
    throw Failure("{}", refuse_unknown("built-in scenario", built_in, built_in_names()).message());
  }
  const wire::Setting setting = read_scenario(text, built_in).scenario.setting();
  // A built-in file has its rules, if any, just before its map or its platoons.
  const std::size_t rest = std::min(text.find("\n[map]"), text.find("\n[[platoons]]"));
  const std::size_t rules = std::min(text.find("\n[rules"), rest);
  text.replace(rules + 1, rest - rules, commented_rules(setting) + "\n");
  insert_before(text, "\n[map]", kMapNote);
  if (mode_of(setting).has_platoons) {
    insert_before(text, "\n[[platoons]]", kPlatoonNote);
    text += "\n" + factions_text(setting);
  } else {
    insert_before(text, "\n[red]", kArmyNote);
  }
  return std::string{kPreface} + text;
}

}  // namespace vedette::scenario
