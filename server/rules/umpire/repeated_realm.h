#pragma once

#include <span>

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Repeats payments, rolls on event tables and decisions in an `AlternativeHistory`, and carries
/// the difference over to the real game (realm rule 18).
class RealmFollower {
 public:
  explicit RealmFollower(RuleContext& context) : context_(context) {}

  /// `real` is the position before the fact. Facts of other kinds have no effect.
  void follow(const Position& real, const wire::Fact& fact);

 private:
  void follow_payment(wire::ResourceChanged line);
  void follow_roll(const wire::Fact& fact);

  RuleContext& context_;
  /// False after a roll for a capture that is not made here, or a choice that is not offered here.
  bool does_roll_stand_ = true;
};

/// Reverses the changes to towns' tags that only the first history has. It comes before any town
/// changes hands, since the new holder must not hear of them.
void take_back_tags(RuleContext& context, const Position& before, const Position& after);
/// Tells of each town that falls to a siege only in the second history.
void report_surrenders(RuleContext& context, std::span<const journal::Event> before,
                       std::span<const journal::Event> after);
/// Changes the resources, sieges, towns' tags and dilemmas by the difference between two histories.
/// A town that only the second has taken gets its rolls now.
void reconcile_realm(RuleContext& context, const Position& before, const Position& after);

}  // namespace vedette::rules
