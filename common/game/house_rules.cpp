#include "common/game/house_rules.h"

#include <algorithm>
#include <optional>

#include <google/protobuf/text_format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/game/chance_tables.h"
#include "common/game/repeated.h"

namespace vedette {
namespace {
using google::protobuf::FieldDescriptor;

constexpr int kMostOfAnything = 10'000;

const FieldDescriptor& field_of(const HouseRule& rule) {
  return *wire::Rules::descriptor()->FindFieldByName(std::string{rule.key});
}

Verdict set_value(wire::Rules& rules, const HouseRule& rule, const std::string& value) {
  const google::protobuf::Reflection& access = *wire::Rules::GetReflection();
  const Lines choices = choices_of(rule);
  if (choices.empty()) {
    const std::optional<int> number = parse_integer(value);
    if (!number || *number < rule.least || *number > rule.most) {
      return refuse(Refusal::BAD_REQUEST, "{} must be from {} to {}, not {}.", quote(rule.key),
                    rule.least, rule.most, quote(value));
    }
    if (rule.key == "jokers" && *number % 2 != 0) {
      return refuse(Refusal::BAD_REQUEST, R"("jokers" must be 0, 2 or 4.)");
    }
    access.SetInt32(&rules, &field_of(rule), *number);
  } else if (!contains(choices, value)) {
    return refuse(Refusal::BAD_REQUEST, "{} must be {}, not {}.", quote(rule.key),
                  list_of(choices, "or"), quote(value));
  } else if (field_of(rule).type() == FieldDescriptor::TYPE_BOOL) {
    access.SetBool(&rules, &field_of(rule), value == "true");
  } else {
    access.SetEnumValue(&rules, &field_of(rule),
                        static_cast<int>(std::ranges::find(choices, value) - choices.begin()));
  }
  return kAllowed;
}
}  // namespace

std::vector<HouseRule> house_rules_of(wire::Setting::Mode mode) {
  if (mode == wire::Setting::LADDER) {
    return {{"rounds", "With 0, the umpire ends the ladder", 0, kMostOfAnything}};
  }
  std::vector<HouseRule> rules{
      {"corners", "Whether a step may be diagonal"},
      {"stack_limit", "How many formations of a side an area holds", 1, limits::kFormations},
      {"deployment", "Near a side's towns, or where each \"at\" says"},
      {"jokers", "0, 2 or 4", 0, 4},
      {"freeze_counts_joker", "Whether the joker is the first card of its freeze"},
      {"battles", "Fought with figures, or settled by dice"},
      {"battles_per_halt", "The cards stop when this many are open", 1, kMostOfAnything},
      {"halt_after_cards", "Or this long after the oldest opened", 0, kMostOfAnything},
      {"max_battles", "The campaign ends after this many", 1, kMostOfAnything},
      {"max_packs", "Or after this many packs of cards", 1, kMostOfAnything},
      {"town_news", "Who hears that a town has fallen"}};
  if (mode == wire::Setting::MAP) {
    rules.push_back({"break_percent", "An army down to this share of its SP loses", 0, 99});
  }
  return rules;
}

wire::Rules usual_rules(wire::Setting::Mode mode) {
  wire::Rules rules;
  if (mode == wire::Setting::LADDER) {
    return rules;
  }
  const bool combined = mode == wire::Setting::COMBINED;
  rules.set_corners(true);
  rules.set_stack_limit(2);
  rules.set_jokers(2);
  rules.set_freeze_counts_joker(true);
  rules.set_battles_per_halt(combined ? 3 : 1);
  rules.set_halt_after_cards(12);
  rules.set_break_percent(combined ? 0 : 50);
  rules.set_max_battles(combined ? 18 : 10);
  rules.set_max_packs(combined ? 3 : 2);
  return with_usual_tables(rules);
}

Lines choices_of(const HouseRule& rule) {
  const FieldDescriptor& field = field_of(rule);
  if (field.type() == FieldDescriptor::TYPE_BOOL) {
    return {"true", "false"};
  }
  Lines choices;
  for (int place = 0; field.enum_type() != nullptr && place < field.enum_type()->value_count();
       ++place) {
    choices.push_back(lower_case(field.enum_type()->value(place)->name()));
  }
  return choices;
}

std::string value_of(const wire::Rules& rules, const HouseRule& rule) {
  std::string text;
  google::protobuf::TextFormat::PrintFieldValueToString(rules, &field_of(rule), -1, &text);
  return lower_case(text);
}

std::vector<std::pair<std::string, std::string>> rule_settings(const wire::Setting& setting) {
  std::vector<std::pair<std::string, std::string>> settings;
  for (const HouseRule& rule : house_rules_of(setting.mode())) {
    settings.emplace_back(rule.key, value_of(setting.rules(), rule));
  }
  if (setting.mode() == wire::Setting::LADDER) {
    return settings;
  }
  for (const ChanceTable& table : chance_tables(setting.rules())) {
    const ChanceTable runs = in_runs(table);
    for (std::size_t run = 0; run < runs.rows.size(); ++run) {
      settings.emplace_back(table.key + "." + runs.rows[run], runs.values[run]);
    }
  }
  return settings;
}

Verdict set_house_rule(wire::Rules& rules, wire::Setting::Mode mode, std::string_view key,
                       std::string_view value) {
  const std::string wanted = lower_case(key);
  const std::vector<HouseRule> known = house_rules_of(mode);
  if (const HouseRule* rule = find_by(known, &HouseRule::key, wanted)) {
    return set_value(rules, *rule, lower_case(tidy(value)));
  }
  Lines keys = texts_of(known, &HouseRule::key);
  for (const ChanceTable& table :
       mode == wire::Setting::LADDER ? std::vector<ChanceTable>{} : chance_tables(rules)) {
    if (wanted.starts_with(table.key + ".")) {
      return set_rows(rules, table.key, key.substr(key.find('.') + 1), value);
    }
    keys.push_back(table.key + "." + table.rows.back());
  }
  return refuse_unknown("house rule", key, keys);
}

Verdict check_playable(const wire::Rules& rules) {
  const auto moves = [](const wire::Grant& grant) {
    return grant.kind() == wire::Grant::EACH || grant.count() > 0;
  };
  if (rules.card_points().empty() || any_of(rules.card_points(), moves)) {
    return kAllowed;
  }
  return refuse(Refusal::BAD_REQUEST, "At least one card must give a move.");
}

}  // namespace vedette
