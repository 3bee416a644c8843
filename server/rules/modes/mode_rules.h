#pragma once

#include <optional>
#include <vector>

#include "proto/umpire/ruling.pb.h"
#include "server/rules/modes/orders.h"

namespace vedette::rules {

/// The functions by which one mode is played. What differs between modes is chosen here, so that
/// the rules need not ask.
struct ModeRules {
  /// These run before every step, even once the work budget is spent.
  std::vector<void (*)(RuleContext&)> upkeep;
  /// These are the automatic steps. The first that is due acts or waits, and then the list is tried
  /// again from its start.
  std::vector<AutoStepResult (*)(RuleContext&)> steps;

  MaybeRefusal (*give_order)(RuleContext&, const Actor&, const wire::Order&);
  MaybeRefusal (*act_for)(RuleContext&, const umpire::ActFor&);
  /// Returns the limit that will end the campaign once its open battles are fought.
  std::optional<wire::Ending::Cause> (*limit_reached)(const RuleContext&);
  /// Ends the campaign. If no winner is given, the score or the standings decide.
  MaybeRefusal (*finish)(RuleContext&, wire::Ending::Cause, wire::Outcome winner);
};

const ModeRules& mode_rules_of(const RuleContext& context);

}  // namespace vedette::rules
