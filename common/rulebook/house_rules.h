#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/base/geometry.h"
#include "common/base/words.h"
#include "common/protocol/modes.h"
#include "common/protocol/refusal.h"
#include "common/rulebook/numbers.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// House rules are the keys of a scenario's [rules], which the umpire can also change in play.

/// Describes a house rule that has a single value: its key, its default and the values that it
/// allows.
struct HouseRule {
  struct Range {
    int min = 0;
    int max = 0;
    int step = 1;
  };
  /// Says how a value is typed if that does not follow from its field's type.
  enum class Form : std::uint8_t { kPlain, kDeadline, kTimeZone };

  /// The number of the field of wire::Rules, which gives the rule its key and type. A text field
  /// holds a list of words.
  int field;
  std::string_view purpose;
  ModeScope scope;
  /// The default value. A flag or a choice is given by its number.
  int default_value;
  /// The default in campaigns with platoons, if that differs.
  std::optional<int> default_with_platoons{};
  /// The limits of a numeric rule.
  Range range{};
  bool may_change_in_play = true;
  /// The rule's key, if that is not the field's name.
  std::string_view key{};
  /// A flag may name the field of a second flag here, whose name becomes a third choice.
  int other_choice = 0;
  /// A number that may be left out has a word for that here. The word is then its default.
  std::string_view unset{};
  Form form = Form::kPlain;
  /// The words for a choice's values, if they differ from the names in the enum.
  std::span<const std::string_view> words{};
};

std::string key_of(const HouseRule& rule);
std::vector<HouseRule> house_rules_of(const ModeTraits& mode);
wire::Rules default_rules(const ModeTraits& mode);

/// Returns a length in cards that gives each of the setting's sides as many as `cards` gives each
/// of two.
int in_proportion(const wire::Setting& setting, int cards);

/// Returns the defaults for the setting's mode, with every length in proportion to its sides.
wire::Rules default_rules(const wire::Setting& setting);

/// Returns the values that the rule allows. The list is empty if the rule is a number or a list.
Strings choices_of(const HouseRule& rule);
bool is_list(const HouseRule& rule);
/// Formats the rule's value as it is typed. A list has commas between its words, or is "none".
std::string value_of(const wire::Rules& rules, const HouseRule& rule);
/// Splits the value of a list rule into its words.
Strings words_in(std::string_view value);

/// Returns every key with its value, including the rows of the chance tables.
std::vector<std::pair<std::string, std::string>> rule_settings(const wire::Setting& setting);

/// Parses the value and sets the rule. The key of a table's rows looks like "joker.1" or
/// "card_points.2-10".
MaybeRefusal set_house_rule(wire::Rules& rules, const ModeTraits& mode, std::string_view key,
                            std::string_view value);
/// Checks that the umpire may make this change once the campaign exists.
MaybeRefusal check_change_in_play(const wire::Rules& before, const wire::Rules& after);
/// Checks that a campaign could be played under all of these rules together.
MaybeRefusal check_playable(const wire::Rules& rules);

// The fields behind these accessors are absent while they have their defaults, which are not zero.
inline bool winner_advances(const wire::Rules& rules) {
  return !rules.has_winner_advances() || rules.winner_advances();
}
inline int replacement_rate(const wire::Rules& rules) {
  return rules.has_replacement_rate() ? rules.replacement_rate() : kDefaultReplacementRate;
}

inline int cards_per_run(const wire::Rules& rules) {
  return rules.has_cards_per_run() ? rules.cards_per_run() : kDefaultCardsPerRun;
}

/// Returns how many cards a run at the orders pace plays before battles can stop it.
inline int min_cards_per_run(const wire::Rules& rules) {
  return std::clamp(rules.min_cards_per_run(), 1, cards_per_run(rules));
}

inline bool deals_rounds(const wire::Rules& rules) {
  return rules.deal() == wire::Rules::ONE_EACH;
}

inline bool is_under_rota(const wire::Rules& rules) {
  return rules.purse() == wire::Rules::ROTA;
}

inline bool is_by_orders(const wire::Rules& rules) {
  return rules.pace() == wire::Rules::ORDERS;
}
/// Returns whether everyone sees where the formations stand.
inline bool is_map_open(const wire::Rules& rules) {
  return rules.fog() != wire::Rules::FULL;
}
inline bool has_no_fog(const wire::Rules& rules) {
  return rules.fog() == wire::Rules::NO_FOG;
}
/// On an open map everyone sees a town being entered.
inline wire::Rules::TownNews town_news(const wire::Rules& rules) {
  return is_map_open(rules) ? wire::Rules::PUBLIC : rules.town_news();
}
/// Returns the width and the depth of the club's tables.
Size table_feet(const wire::Rules& rules);
inline bool players_roll(const wire::Rules& rules) {
  return rules.dice() == wire::Rules::PLAYERS;
}

/// The points that each kind of result scores in the standings (platoon rule 14).
struct StandingsPoints {
  int win;
  int draw;
  int loss;
  int bye;
};

inline StandingsPoints standings_points(const wire::Rules& rules) {
  return {rules.has_win_points() ? rules.win_points() : kWinPoints,
          rules.has_draw_points() ? rules.draw_points() : kDrawPoints, rules.loss_points(),
          rules.bye_points()};
}

}  // namespace vedette
