#include "common/rulebook/house_rules.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>

#include <google/protobuf/text_format.h>

#include "common/base/clock.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/modes.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/chance_tables.h"
#include "common/rulebook/deadlines.h"

namespace vedette {
namespace {
using google::protobuf::FieldDescriptor;

using wire::Rules;

constexpr int kMaxOfAnything = 10'000;
constexpr int kMaxTablePoints = 100;

constexpr std::string_view kNoWords = "none";
constexpr int kUnset = -1;

constexpr HouseRule step_cost_rule(int field, std::string_view key, std::string_view purpose) {
  return {.field = field,
          .purpose = purpose,
          .scope = ModeScope::kOnMap,
          .default_value = 1,
          .range = {1, limits::kStepCost},
          .key = key};
}

constexpr HouseRule points_rule(int field, std::string_view key, std::string_view purpose,
                                int default_value, ModeScope scope = ModeScope::kWithPlatoons) {
  return {.field = field,
          .purpose = purpose,
          .scope = scope,
          .default_value = default_value,
          .range = {0, kMaxTablePoints},
          .key = key};
}

constexpr std::array<std::string_view, Rules::KeepApart_ARRAYSIZE> kKeepApartWords{
    "none", "faction", "team"};
constexpr std::array<std::string_view, Rules::Pairing_ARRAYSIZE> kPairingWords{"round-robin",
                                                                               "swiss"};

constexpr std::array<std::string_view, Rules::Deal_ARRAYSIZE> kDealWords{"shuffled", "one-each"};
constexpr std::array<std::string_view, Rules::Fog_ARRAYSIZE> kFogWords{"full", "strengths", "none"};

constexpr std::array<std::string_view, Rules::TableSize_ARRAYSIZE> kTableSizeWords{
    "6x4", "2x2", "3x2", "3x3", "4x3", "4x4", "8x4", "8x6", "12x6"};

constexpr std::array kHouseRules{
    HouseRule{
        .field = Rules::kCornersFieldNumber,
        .purpose =
            R"(Whether a step on squares may be diagonal; "gaps" if only between two impassable ones)",
        .scope = ModeScope::kOnMap,
        .default_value = 1,
        .other_choice = Rules::kGapsFieldNumber},
    HouseRule{.field = Rules::kStackLimitFieldNumber,
              .purpose = "How many formations of a side an area holds",
              .scope = ModeScope::kOnMap,
              .default_value = 2,
              .range = {1, limits::kFormations}},
    HouseRule{
        .field = Rules::kDeploymentFieldNumber,
        .purpose = "Whether armies deploy in secret near their towns, or start where they are put",
        .scope = ModeScope::kOnMap,
        .default_value = Rules::SECRET,
        .may_change_in_play = false},
    HouseRule{.field = Rules::kFogFieldNumber,
              .purpose = "What is hidden: the enemy's whole army, only its strengths, or nothing",
              .scope = ModeScope::kOnMap,
              .default_value = Rules::FULL,
              .may_change_in_play = false,
              .words = kFogWords},
    HouseRule{
        .field = Rules::kDealFieldNumber,
        .purpose = "Whether cards come as they are shuffled, or in rounds of one for each side",
        .scope = ModeScope::kOnMap,
        .default_value = Rules::SHUFFLED,
        .may_change_in_play = false,
        .words = kDealWords},
    HouseRule{.field = Rules::kLockTreatiesFieldNumber,
              .purpose = "Whether only the umpire can change how listed sides stand to each other",
              .scope = ModeScope::kOnMap,
              .default_value = 0},
    HouseRule{.field = Rules::kJokersFieldNumber,
              .purpose = "How many jokers the pack has for every two sides: 0, 2 or 4",
              .scope = ModeScope::kOnMap,
              .default_value = 2,
              .range = {.min = 0, .max = 4, .step = 2}},
    HouseRule{.field = Rules::kFreezeCountsJokerFieldNumber,
              .purpose = "Whether the joker is the first card of its freeze",
              .scope = ModeScope::kOnMap,
              .default_value = 1},
    HouseRule{.field = Rules::kBattlesFieldNumber,
              .purpose = "Whether battles are fought with figures, or settled by dice",
              .scope = ModeScope::kOnMap,
              .default_value = Rules::TABLE},
    HouseRule{.field = Rules::kBattlesPerHaltFieldNumber,
              .purpose = "The cards stop when this many battles are open",
              .scope = ModeScope::kOnMap,
              .default_value = 1,
              .default_with_platoons = 3,
              .range = {1, kMaxOfAnything}},
    HouseRule{.field = Rules::kHaltAfterCardsFieldNumber,
              .purpose = "The cards stop this many cards after the oldest battle opened",
              .scope = ModeScope::kOnMap,
              .default_value = 12,
              .range = {0, kMaxOfAnything}},
    HouseRule{.field = Rules::kMaxBattlesFieldNumber,
              .purpose = "The campaign ends after this many battles",
              .scope = ModeScope::kOnMap,
              .default_value = 10,
              .default_with_platoons = 18,
              .range = {1, kMaxOfAnything}},
    HouseRule{.field = Rules::kMaxPacksFieldNumber,
              .purpose = "The campaign ends after this many packs of cards",
              .scope = ModeScope::kOnMap,
              .default_value = 2,
              .default_with_platoons = 3,
              .range = {1, kMaxOfAnything}},
    HouseRule{
        .field = Rules::kWalkoverFieldNumber,
        .purpose = "Dice settle a battle in which one side has this many times the other's SP",
        .scope = ModeScope::kOnMap,
        .default_value = kUnset,
        .range = {2, kMaxOfAnything},
        .unset = kNoWords},
    HouseRule{.field = Rules::kTableSizeFieldNumber,
              .purpose = "The size in feet of the table on a battle's sheet",
              .scope = ModeScope::kOnMap,
              .default_value = Rules::SIX_BY_FOUR,
              .words = kTableSizeWords},
    HouseRule{.field = Rules::kTownNewsFieldNumber,
              .purpose = "Who hears that a town has fallen",
              .scope = ModeScope::kOnMap,
              .default_value = Rules::OWNER},
    HouseRule{.field = Rules::kBreakPercentFieldNumber,
              .purpose = "An army down to this percentage of its SP loses",
              .scope = ModeScope::kWithUnits,
              .default_value = 50,
              .range = {0, 99}},
    step_cost_rule(Rules::kOpenCostFieldNumber, "step_cost.open",
                   "The points that it takes to enter open ground, off a road"),
    step_cost_rule(Rules::kWoodsCostFieldNumber, "step_cost.woods",
                   "The points that it takes to enter woods, off a road"),
    step_cost_rule(Rules::kRiverCostFieldNumber, "step_cost.river",
                   "The points that it takes to enter a river, off a road"),
    HouseRule{.field = Rules::kSwiftFieldNumber,
              .purpose = "Types of unit, such as cavalry. A formation of only these has a free "
                         "point after its first on a card",
              .scope = ModeScope::kWithUnits,
              .default_value = 0},
    HouseRule{.field = Rules::kPurseFieldNumber,
              .purpose = "Whether any command may spend a card, or the cards go to each in turn",
              .scope = ModeScope::kOnMap,
              .default_value = Rules::SHARED},
    HouseRule{.field = Rules::kCommandsFieldNumber,
              .purpose = "Whether the commands are those listed, or each platoon is one",
              .scope = ModeScope::kCombined,
              .default_value = Rules::LISTED,
              .may_change_in_play = false},
    HouseRule{.field = Rules::kReorganiseFieldNumber,
              .purpose = "Whether formations may detach, merge and transfer units in play",
              .scope = ModeScope::kWithUnits,
              .default_value = 0},
    HouseRule{.field = Rules::kMaxFormationsFieldNumber,
              .purpose = "How many formations a side may detach up to; usually half as many again "
                         "as it starts with",
              .scope = ModeScope::kWithUnits,
              .default_value = kUnset,
              .range = {1, limits::kFormations},
              .unset = "usual"},
    HouseRule{.field = Rules::kMaxFormationSpFieldNumber,
              .purpose = "The most SP that a player may put in one formation",
              .scope = ModeScope::kWithUnits,
              .default_value = kUnset,
              .range = {1, limits::kUnits* limits::kUnitSp},
              .unset = kNoWords},
    HouseRule{.field = Rules::kRecoverPercentFieldNumber,
              .purpose = "The percentage of a battle's losses that come back at the next turn",
              .scope = ModeScope::kWithUnits,
              .default_value = 0,
              .range = {0, 100}},
    HouseRule{.field = Rules::kReplacementRateFieldNumber,
              .purpose = "The SP that a formation may draw from its side's pool in a turn",
              .scope = ModeScope::kWithUnits,
              .default_value = kDefaultReplacementRate,
              .range = {1, kMaxOfAnything}},
    HouseRule{.field = Rules::kSupplyRangeFieldNumber,
              .purpose = "How many steps from its side's towns a formation is still in supply",
              .scope = ModeScope::kWithUnits,
              .default_value = kUnset,
              .range = {0, kMaxOfAnything},
              .unset = kNoWords},
    HouseRule{.field = Rules::kSupplyCutFieldNumber,
              .purpose = "Whether supply is cut by the enemy's formations",
              .scope = ModeScope::kWithUnits,
              .default_value = 0},
    HouseRule{.field = Rules::kAttritionFieldNumber,
              .purpose = "The SP that a formation loses each turn out of supply",
              .scope = ModeScope::kWithUnits,
              .default_value = 0,
              .range = {0, kMaxOfAnything}},
    HouseRule{
        .field = Rules::kMarchToTheGunsFieldNumber,
        .purpose = "Whether either side may join a battle next to it until its result is agreed",
        .scope = ModeScope::kWithUnits,
        .default_value = 0},
    HouseRule{.field = Rules::kWinnerAdvancesFieldNumber,
              .purpose = "Whether attackers who win enter the area",
              .scope = ModeScope::kOnMap,
              .default_value = 1},
    HouseRule{.field = Rules::kBattlePointsFieldNumber,
              .purpose = "The points scored for each battle won",
              .scope = ModeScope::kOnMap,
              .default_value = 0,
              .range = {0, kMaxOfAnything}},
    HouseRule{.field = Rules::kPaceFieldNumber,
              .purpose = "Whether cards are played one by one, or in runs on sealed orders",
              .scope = ModeScope::kOnMap,
              .default_value = Rules::LIVE},
    HouseRule{.field = Rules::kCardsPerRunFieldNumber,
              .purpose = "The most cards that the server plays on standing orders at one go",
              .scope = ModeScope::kOnMap,
              .default_value = kDefaultCardsPerRun,
              .range = {1, limits::kCardsPerRun}},
    HouseRule{.field = Rules::kMinCardsPerRunFieldNumber,
              .purpose = "The fewest cards that a run plays before battles can stop it",
              .scope = ModeScope::kOnMap,
              .default_value = 1,
              .range = {1, limits::kCardsPerRun}},
    // The zone comes first, since a weekly deadline needs it.
    HouseRule{.field = Rules::kTimeZoneFieldNumber,
              .purpose = "The club's time zone, such as Europe/London",
              .scope = ModeScope::kOnMap,
              .default_value = kUnset,
              .unset = kNoWords,
              .form = HouseRule::Form::kTimeZone},
    HouseRule{.field = Rules::kDeadlineFieldNumber,
              .purpose = "How long orders or a card are waited for, such as 48h, or until when "
                         "each week, such as Thursday 19:00",
              .scope = ModeScope::kOnMap,
              .default_value = kUnset,
              .range = {1, static_cast<int>(std::chrono::seconds{limits::kDeadline}.count())},
              .unset = kNoWords,
              .form = HouseRule::Form::kDeadline},
    HouseRule{.field = Rules::kRoundsFieldNumber,
              .purpose = "With 0, the umpire ends the ladder",
              .scope = ModeScope::kLadder,
              .default_value = 0,
              .range = {0, kMaxOfAnything}},
    points_rule(Rules::kWinPointsFieldNumber, "points.win", "What a win scores in the standings",
                kWinPoints),
    points_rule(Rules::kDrawPointsFieldNumber, "points.draw", "What a draw scores in the standings",
                kDrawPoints),
    points_rule(Rules::kLossPointsFieldNumber, "points.loss",
                "What a defeat scores in the standings", 0),
    points_rule(Rules::kByePointsFieldNumber, "points.bye", "What a bye scores in the standings", 0,
                ModeScope::kLadder),
    HouseRule{
        .field = Rules::kKeepApartFieldNumber,
        .purpose = "Which platoons a round avoids pairing: those of one faction, or of one team",
        .scope = ModeScope::kLadder,
        .default_value = Rules::NOBODY,
        .words = kKeepApartWords},
    HouseRule{.field = Rules::kPairingFieldNumber,
              .purpose = "Whether everyone meets everyone, or neighbours in the standings meet",
              .scope = ModeScope::kLadder,
              .default_value = Rules::ROUND_ROBIN,
              .words = kPairingWords},
    HouseRule{.field = Rules::kDiceFieldNumber,
              .purpose = "Who rolls a platoon's dice between games: the server, or its player",
              .scope = ModeScope::kWithPlatoons,
              .default_value = Rules::SERVER},

};

const FieldDescriptor& field_of(const HouseRule& rule) {
  return *Rules::descriptor()->FindFieldByNumber(rule.field);
}

/// Returns null if the rule has no second flag.
const FieldDescriptor* other_choice_of(const HouseRule& rule) {
  return Rules::descriptor()->FindFieldByNumber(rule.other_choice);
}

void set_number(Rules& rules, const HouseRule& rule, int number) {
  const google::protobuf::Reflection& access = *Rules::GetReflection();
  const FieldDescriptor& field = field_of(rule);
  // A rule that is newer than the first release is left out until it is used.
  if (field.has_presence() && number == rule.default_value) {
    access.ClearField(&rules, &field);
  } else if (field.type() == FieldDescriptor::TYPE_BOOL) {
    access.SetBool(&rules, &field, number != 0);
  } else if (field.enum_type() != nullptr) {
    access.SetEnumValue(&rules, &field, number);
  } else {
    access.SetInt32(&rules, &field, number);
  }
}

MaybeRefusal check_in_range(const HouseRule& rule, const std::string& value) {
  const auto [min, max, step] = rule.range;
  const std::optional<int> number = parse_integer(value);
  if (!number || *number < min || *number > max) {
    return refuse(Refusal::BAD_REQUEST, "{} must be from {} to {}{}, not {}.", quote(key_of(rule)),
                  min, max, rule.unset.empty() ? "" : ", or " + quote(rule.unset), quote(value));
  }
  if ((*number - min) % step == 0) {
    return kAllowed;
  }
  Strings allowed;
  for (int one = min; one <= max; one += step) {
    allowed.push_back(std::to_string(one));
  }
  return refuse(Refusal::BAD_REQUEST, "{} must be {}.", quote(key_of(rule)),
                list_of(allowed, "or"));
}

MaybeRefusal unset_value(Rules& rules, const HouseRule& rule) {
  if (rule.form == HouseRule::Form::kTimeZone && rules.has_weekly_deadline()) {
    return refuse(Refusal::BAD_REQUEST, R"("time_zone" is needed while the deadline is weekly.)");
  }
  if (rule.form == HouseRule::Form::kDeadline) {
    rules.clear_weekly_deadline();
  }
  set_number(rules, rule, kUnset);
  return kAllowed;
}

MaybeRefusal set_words(Rules& rules, const HouseRule& rule, const std::string& value) {
  const Strings words = words_in(value);
  for (const std::string& word : words) {
    if (auto refusal = check_name("type", word)) {
      return refusal;
    }
  }
  Rules::GetReflection()->ClearField(&rules, &field_of(rule));
  if (!words.empty()) {
    Rules::GetReflection()->SetString(&rules, &field_of(rule), join(words, ","));
  }
  return words.empty() ? kAllowed : check_text(key_of(rule), value);
}

void set_flag(Rules& rules, const HouseRule& rule, const std::string& value) {
  set_number(rules, rule, value == "true" ? 1 : 0);
  if (const FieldDescriptor* other = other_choice_of(rule)) {
    value == other->name() ? Rules::GetReflection()->SetBool(&rules, other, true)
                           : Rules::GetReflection()->ClearField(&rules, other);
  }
}

MaybeRefusal set_value(Rules& rules, const HouseRule& rule, const std::string& value) {
  if (is_list(rule)) {
    return set_words(rules, rule, value);
  }
  const Strings choices = choices_of(rule);
  if (!rule.unset.empty() && value == rule.unset) {
    return unset_value(rules, rule);
  }
  if (rule.form != HouseRule::Form::kPlain) {
    return rule.form == HouseRule::Form::kDeadline ? set_deadline(rules, value)
                                                   : set_time_zone(rules, value);
  }
  if (choices.empty()) {
    if (auto refusal = check_in_range(rule, value)) {
      return refusal;
    }
    set_number(rules, rule, parse_integer(value).value());
  } else if (!contains(choices, value)) {
    return refuse(Refusal::BAD_REQUEST, "{} must be {}, not {}.", quote(key_of(rule)),
                  list_of(choices, "or"), quote(value));
  } else if (field_of(rule).type() == FieldDescriptor::TYPE_BOOL) {
    set_flag(rules, rule, value);
  } else {
    set_number(rules, rule, static_cast<int>(std::ranges::find(choices, value) - choices.begin()));
  }
  return kAllowed;
}

std::string default_value_of(const HouseRule& rule) {
  if (is_list(rule) || !rule.unset.empty()) {
    return std::string{is_list(rule) ? kNoWords : rule.unset};
  }
  if (field_of(rule).type() == FieldDescriptor::TYPE_BOOL) {
    return rule.default_value == 0 ? "false" : "true";
  }
  const Strings choices = choices_of(rule);
  return choices.empty() ? std::to_string(rule.default_value)
                         : choices.at(static_cast<std::size_t>(rule.default_value));
}

}  // namespace

std::string key_of(const HouseRule& rule) {
  return std::string{rule.key.empty() ? std::string_view{field_of(rule).name()} : rule.key};
}

std::vector<HouseRule> house_rules_of(const ModeTraits& mode) {
  std::vector<HouseRule> rules;
  std::ranges::copy_if(kHouseRules, std::back_inserter(rules), [&mode](const HouseRule& rule) {
    return is_allowed(check_scope(rule.scope, mode));
  });
  return rules;
}

Rules default_rules(const ModeTraits& mode) {
  Rules rules;
  for (const HouseRule& rule : house_rules_of(mode)) {
    set_number(rules, rule,
               mode.has_platoons ? rule.default_with_platoons.value_or(rule.default_value)
                                 : rule.default_value);
  }
  return mode.has_map ? with_default_tables(rules) : rules;
}

int in_proportion(const wire::Setting& setting, int cards) {
  return (cards * static_cast<int>(sides_of(setting).size()) + 1) / 2;
}

Rules default_rules(const wire::Setting& setting) {
  Rules rules = default_rules(mode_of(setting));
  if (!has_powers(setting)) {
    return rules;
  }
  rules.set_halt_after_cards(in_proportion(setting, rules.halt_after_cards()));
  rules.set_max_battles(in_proportion(setting, rules.max_battles()));
  set_number(rules, *find_by(kHouseRules, &HouseRule::field, Rules::kCardsPerRunFieldNumber),
             in_proportion(setting, kDefaultCardsPerRun));
  // A listed side has one suit in the pack, where Red and Black have two each.
  rules.set_max_packs(2 * rules.max_packs());
  for (wire::Grant& grant : *rules.mutable_joker()) {
    if (grant.kind() == wire::Grant::FREEZE) {
      grant.set_count(in_proportion(setting, grant.count()));
    }
  }
  return rules;
}

Strings choices_of(const HouseRule& rule) {
  const FieldDescriptor& field = field_of(rule);
  if (field.type() == FieldDescriptor::TYPE_BOOL) {
    const FieldDescriptor* other = other_choice_of(rule);
    return other == nullptr ? Strings{"true", "false"}
                            : Strings{"true", "false", std::string{other->name()}};
  }
  Strings choices{rule.words.begin(), rule.words.end()};
  for (int index = 0; rule.words.empty() && field.enum_type() != nullptr &&
                      index < field.enum_type()->value_count();
       ++index) {
    choices.push_back(lower_case(field.enum_type()->value(index)->name()));
  }
  return choices;
}

bool is_list(const HouseRule& rule) {
  return field_of(rule).type() == FieldDescriptor::TYPE_STRING &&
         rule.form == HouseRule::Form::kPlain;
}

Strings words_in(std::string_view value) {
  Strings words = texts_of(split(value == kNoWords ? "" : value, ','), tidy);
  std::erase(words, "");
  return words;
}

std::string value_of(const wire::Rules& rules, const HouseRule& rule) {
  const google::protobuf::Reflection& access = *Rules::GetReflection();
  if (const FieldDescriptor* other = other_choice_of(rule);
      other != nullptr && access.GetBool(rules, other)) {
    return std::string{other->name()};
  }
  if (field_of(rule).has_presence() && !access.HasField(rules, &field_of(rule))) {
    return default_value_of(rule);
  }
  if (field_of(rule).type() == FieldDescriptor::TYPE_STRING) {
    return access.GetString(rules, &field_of(rule));
  }
  if (!rule.words.empty()) {
    return choices_of(rule).at(
        static_cast<std::size_t>(access.GetEnumValue(rules, &field_of(rule))));
  }
  if (rule.form == HouseRule::Form::kDeadline) {
    return deadline_value(rules);
  }
  std::string text;
  google::protobuf::TextFormat::PrintFieldValueToString(rules, &field_of(rule), -1, &text);
  return lower_case(text);
}

std::vector<std::pair<std::string, std::string>> rule_settings(const wire::Setting& setting) {
  std::vector<std::pair<std::string, std::string>> settings;
  for (const HouseRule& rule : house_rules_of(mode_of(setting))) {
    settings.emplace_back(key_of(rule), value_of(setting.rules(), rule));
  }
  if (!mode_of(setting).has_map) {
    return settings;
  }
  for (const ChanceTable& table : chance_tables(setting.rules())) {
    const ChanceTable runs = with_ranges(table);
    for (std::size_t run = 0; run < runs.rows.size(); ++run) {
      settings.emplace_back(table.key + "." + runs.rows[run], runs.values[run]);
    }
  }
  return settings;
}

MaybeRefusal set_house_rule(wire::Rules& rules, const ModeTraits& mode, std::string_view key,
                            std::string_view value) {
  const std::string wanted = lower_case(key);
  const std::vector<HouseRule> known = house_rules_of(mode);
  if (const HouseRule* rule = find_by(known, key_of, wanted)) {
    return set_value(rules, *rule, lower_case(tidy(value)));
  }
  Strings keys = texts_of(known, key_of);
  for (const ChanceTable& table :
       mode.has_map ? chance_tables(rules) : std::vector<ChanceTable>{}) {
    if (wanted.starts_with(table.key + ".")) {
      return set_rows(rules, table.key, key.substr(key.find('.') + 1), value);
    }
    keys.push_back(table.key + "." + table.rows.back());
  }
  return refuse_unknown("house rule", key, keys);
}

MaybeRefusal check_change_in_play(const Rules& before, const Rules& after) {
  for (const HouseRule& rule : kHouseRules) {
    if (!rule.may_change_in_play && value_of(before, rule) != value_of(after, rule)) {
      return refuse(Refusal::NOT_ALLOWED, "Only the scenario can set the {}.", key_of(rule));
    }
  }
  return kAllowed;
}

MaybeRefusal check_playable(const wire::Rules& rules) {
  const auto moves = [](const wire::Grant& grant) {
    return grant.kind() == wire::Grant::EACH || grant.count() > 0;
  };
  if (rules.card_points().empty() || any_of(rules.card_points(), moves)) {
    return kAllowed;
  }
  return refuse(Refusal::BAD_REQUEST, "At least one card must give a move.");
}

Size table_feet(const wire::Rules& rules) {
  const Strings sides =
      split(kTableSizeWords.at(static_cast<std::size_t>(rules.table_size())), 'x');
  return {parse_integer(sides.at(0)).value(), parse_integer(sides.at(1)).value()};
}

}  // namespace vedette
