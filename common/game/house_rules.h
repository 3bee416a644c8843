#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/base/words.h"
#include "common/game/verdict.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// The keys of a scenario's [rules], which the umpire can also change in play.

/// One that has a single value. The key is a field of wire::Rules.
struct HouseRule {
  std::string_view key;
  std::string_view purpose;
  /// For a number.
  int least = 0;
  int most = 0;
};

std::vector<HouseRule> house_rules_of(wire::Setting::Mode mode);
wire::Rules usual_rules(wire::Setting::Mode mode);

/// What may be typed for it. Empty for a number.
Lines choices_of(const HouseRule& rule);
std::string value_of(const wire::Rules& rules, const HouseRule& rule);
/// Every key with its value, the rows of the tables too.
std::vector<std::pair<std::string, std::string>> rule_settings(const wire::Setting& setting);

/// A table's key is like "joker.1" or "card_points.2-10".
Verdict set_house_rule(wire::Rules& rules, wire::Setting::Mode mode, std::string_view key,
                       std::string_view value);
/// Whether a campaign could be played by them all together.
Verdict check_playable(const wire::Rules& rules);

}  // namespace vedette
