#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/base/words.h"
#include "common/rulebook/numbers.h"
#include "common/terms/modes.h"
#include "common/terms/refusal.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// The keys of a scenario's [rules], which the umpire can also change in play.

/// One that has a single value.
struct HouseRule {
  struct Range {
    int least = 0;
    int most = 0;
    int step = 1;
  };

  /// The field of wire::Rules, which gives its key and its type. Text is a list of words.
  int field;
  std::string_view purpose;
  Scope scope;
  /// A flag or a choice is given by its number.
  int usual;
  /// If that differs.
  std::optional<int> default_with_platoons{};
  /// For a number.
  Range range{};
  bool may_change_in_play = true;
  /// If it is not the field's name.
  std::string_view key{};
  /// For a flag: another flag, whose name is a third choice.
  int other_choice = 0;
  /// For a number that may be left out: the word for that, which is then its usual value.
  std::string_view unset{};
  /// The number is of seconds, and is typed with a unit.
  bool is_duration = false;
  /// For a choice: how it is typed, if that is not as its values are named.
  std::span<const std::string_view> words{};
};

std::string key_of(const HouseRule& rule);
std::vector<HouseRule> house_rules_of(const Mode& mode);
wire::Rules default_rules(const Mode& mode);

/// What may be typed for it. Empty for a number or a list.
Strings choices_of(const HouseRule& rule);
bool is_list(const HouseRule& rule);
/// A list has commas between its words, or is "none".
std::string value_of(const wire::Rules& rules, const HouseRule& rule);
/// Of a list's value.
Strings words_in(std::string_view value);

/// Every key with its value, the rows of the tables too.
std::vector<std::pair<std::string, std::string>> rule_settings(const wire::Setting& setting);

/// A table's key is like "joker.1" or "card_points.2-10".
MaybeRefusal set_house_rule(wire::Rules& rules, const Mode& mode, std::string_view key,
                            std::string_view value);
/// Whether the umpire may go from the one to the other.
MaybeRefusal check_change_in_play(const wire::Rules& before, const wire::Rules& after);
/// Whether a campaign could be played by them all together.
MaybeRefusal check_playable(const wire::Rules& rules);

// These are absent while they have their usual values, which are not zero.
inline bool winner_advances(const wire::Rules& rules) {
  return !rules.has_winner_advances() || rules.winner_advances();
}
inline int replacement_rate(const wire::Rules& rules) {
  return rules.has_replacement_rate() ? rules.replacement_rate() : kDefaultReplacementRate;
}

inline int cards_per_run(const wire::Rules& rules) {
  return rules.has_cards_per_run() ? rules.cards_per_run() : kDefaultCardsPerRun;
}

inline bool is_by_orders(const wire::Rules& rules) {
  return rules.pace() == wire::Rules::ORDERS;
}
inline bool players_roll(const wire::Rules& rules) {
  return rules.dice() == wire::Rules::PLAYERS;
}

/// Platoon rule 14.
struct TablePoints {
  int win;
  int draw;
  int loss;
  int bye;
};

inline TablePoints table_points(const wire::Rules& rules) {
  return {rules.has_win_points() ? rules.win_points() : kWinPoints,
          rules.has_draw_points() ? rules.draw_points() : kDrawPoints, rules.loss_points(),
          rules.bye_points()};
}

}  // namespace vedette
