#pragma once

#include <optional>
#include <vector>

#include "proto/umpire/ruling.pb.h"
#include "server/rules/modes/orders.h"

namespace vedette::rules {

/// How a mode is played. What differs between modes is chosen here, and the rules do not ask.
struct ModeRules {
  /// Done before every step, even by a play that has had its ration.
  std::vector<void (*)(Play&)> upkeep;
  /// All that happens by itself. The first that is due goes on or waits, and then the list is
  /// gone through again.
  std::vector<Progress (*)(Play&)> steps;

  MaybeRefusal (*give_order)(Play&, const Actor&, const wire::Order&);
  MaybeRefusal (*act_for)(Play&, const umpire::ActFor&);
  /// The limit that will end the campaign once its open battles are fought.
  std::optional<wire::Ending::Cause> (*limit_reached)(const Play&);
  /// With no winner given, the score or the standings decide.
  MaybeRefusal (*finish)(Play&, wire::Ending::Cause, wire::Outcome winner);
};

const ModeRules& mode_rules_of(const Play& play);

}  // namespace vedette::rules
