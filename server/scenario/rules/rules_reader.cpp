#include "server/scenario/rules/rules_reader.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/protocol/modes.h"
#include "common/protocol/refusal.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/chance_tables.h"
#include "common/rulebook/house_rules.h"

namespace vedette::scenario {
namespace {

TomlTable subtable_or_empty(const TomlTable& owner, std::string_view key,
                            const TomlTable::Schema& schema) {
  static const toml::table none;
  return owner.subtable(key, schema).value_or(TomlTable{owner.toml_file(), none, schema});
}

/// Returns a house rule's value as text, once it is known to be of the right type.
std::optional<std::string> read_value(const TomlTable& given, const std::string& key,
                                      const HouseRule& rule) {
  const Strings choices = choices_of(rule);
  if (is_list(rule)) {
    return join(given.names(key), ",");
  }
  if (!rule.unset.empty() && given.node(key) != nullptr &&
      (given.node(key)->is_string() || rule.form == HouseRule::Form::kTimeZone)) {
    return given.text(key);
  }
  if (choices.empty()) {
    const std::optional<int> number = given.integer(key, rule.range.min, rule.range.max);
    return number ? std::optional{std::to_string(*number)} : std::nullopt;
  }
  const bool is_flag = choices.front() == "true";
  const toml::node* node = given.node(key);
  if (is_flag && (choices.size() == 2 || node == nullptr || node->is_boolean())) {
    const std::optional<bool> flag = given.boolean(key);
    return flag ? std::optional{fmt::to_string(*flag)} : std::nullopt;
  }
  if (is_flag && lower_case(tidy(node->value_or(std::string{}))) != choices.back()) {
    given.toml_file().add_schema_problem(
        given.line(key), fmt::format("{} must be true or false, without quotes, or {}.", quote(key),
                                     quote(choices.back())));
    return std::nullopt;
  }
  return given.choice(key, choices) ? given.text(key) : std::nullopt;
}

/// Returns "step_cost" for "step_cost.woods", and the whole of a key that has no dot.
std::string first_part_of(const std::string& key) {
  return key.substr(0, key.find('.'));
}

/// Reads the house rules whose keys are under `table`. If that is empty, it reads those directly
/// under [rules].
void read_house_rules(const TomlTable& given, const std::string& table, wire::Setting& setting) {
  for (const HouseRule& rule : house_rules_of(mode_of(setting))) {
    const std::string whole = key_of(rule);
    const std::string key = whole.substr(whole.find('.') + 1);
    const std::optional<std::string> value = table == (key == whole ? "" : first_part_of(whole))
                                                 ? read_value(given, key, rule)
                                                 : std::nullopt;
    if (const MaybeRefusal refusal =
            value ? set_house_rule(*setting.mutable_rules(), mode_of(setting), whole, *value)
                  : kAllowed) {
      given.add_problem(key, refusal->message());
    }
  }
}

/// Reads a table of cards or dice. Rows that are left out keep their defaults.
void read_chance_table(const TomlTable& given, const std::string& key, wire::Rules& rules) {
  const toml::node* node = given.node(key);
  if (node == nullptr) {
    return;
  }
  if (!node->is_table()) {
    return given.toml_file().add_schema_problem(
        given.line(key), fmt::format("{} must be a table, under [rules.{}].", quote(key), key));
  }
  std::set<std::size_t> rows_given;
  for (const auto& [rows, value] : *node->as_table()) {
    const std::string text = value.is_integer() ? std::to_string(value.as_integer()->get())
                                                : value.value_or(std::string{"?"});
    if (const MaybeRefusal refusal = set_rows(rules, key, rows.str(), text)) {
      given.toml_file().add_problem(line_of(value), refusal->message());
    } else if (!std::ranges::all_of(rows_named(key, rows.str()), [&](std::size_t row) {
                 return rows_given.insert(row).second;
               })) {
      given.toml_file().add_problem(
          line_of(value), fmt::format("{} overlaps another row of {}.", quote(rows.str()), key));
    }
  }
}

/// Reads what each line of a roster is worth in SP, under platoon rule 15.
wire::Worth read_worth(const TomlTable& rules) {
  const TomlTable given =
      subtable_or_empty(rules, "sp",
                        {"[rules.sp]",
                         {},
                         {"raw", "irregular", "regular", "veteran", "commander", "specialist",
                          "vehicle", "transport", "mortar", "hmg", "artillery", "other"}});
  const auto sp = [&](std::string_view key, int fallback) {
    return given.integer(key, 0, limits::kUnitSp).value_or(fallback);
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

void read_rules(const TomlTable& root, wire::Setting& setting) {
  wire::Rules& rules = *setting.mutable_rules() = default_rules(setting);
  const Strings tables =
      !mode_of(setting).has_map ? Strings{} : texts_of(chance_tables(rules), &ChanceTable::key);
  Strings keys;
  std::map<std::string, Strings> groups;
  for (const std::string& key : texts_of(house_rules_of(mode_of(setting)), key_of)) {
    if (!contains(keys, first_part_of(key))) {
      keys.push_back(first_part_of(key));
    }
    if (key != first_part_of(key)) {
      groups[first_part_of(key)].push_back(key.substr(key.find('.') + 1));
    }
  }
  append(keys, tables);
  if (mode_of(setting).has_platoons) {
    keys.emplace_back("sp");
  }
  const TomlTable given = subtable_or_empty(root, "rules", {"[rules]", {}, keys});

  read_house_rules(given, "", setting);
  for (const auto& [table, rows] : groups) {
    read_house_rules(subtable_or_empty(given, table, {fmt::format("[rules.{}]", table), {}, rows}),
                     table, setting);
  }
  for (const std::string& key : tables) {
    read_chance_table(given, key, rules);
  }
  if (const MaybeRefusal refusal = check_playable(rules)) {
    given.add_problem("card_points", refusal->message());
  }
  if (mode_of(setting).has_platoons) {
    *setting.mutable_platoons()->mutable_sp() = read_worth(given);
  }
}

}  // namespace vedette::scenario
