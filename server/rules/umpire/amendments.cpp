#include "server/rules/umpire/amendments.h"

#include "common/battle/lineups.h"
#include "common/orders/duties.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/position.h"
#include "server/rules/umpire/alternative_history.h"
#include "server/rules/umpire/corrections.h"
#include "server/rules/umpire/reconciling.h"

namespace vedette::rules {
namespace {

/// Allows a campaign to reopen unless it was ended by choice, since a mistyped result may be what
/// ended it.
MaybeRefusal check_may_reopen(const RuleContext& context) {
  const wire::Ending::Cause cause = context.table().ending().cause();
  if (cause != wire::Ending::RESIGNATION && cause != wire::Ending::RULING) {
    return kAllowed;
  }
  return refuse(Refusal::WRONG_PHASE, "{}",
                is_ladder(context.board())
                    ? "The umpire has ended the ladder. Reopen it first."
                    : "The campaign was ended by choice. Only a rewind reopens it.");
}

void announce_result(RuleContext& context, const Battle& battle, const wire::Result& result) {
  context.emit(facts::amended(result));
  if (context.table().has_ending()) {
    context.emit(facts::reopened());
  }
  if (is_platoon_battle(battle)) {
    revise_game(context, battle, result);
  }
}

/// A result with no winner voids the battle. `old` is a copy, since the original will change.
MaybeRefusal replace_result(RuleContext& context, const ClosedBattle& old,
                            const wire::Result& result) {
  if (auto refusal = check_may_reopen(context)) {
    return refusal;
  }
  if (is_fixture(old.battle)) {
    announce_result(context, old.battle, result);
    return kAllowed;
  }
  const AlternativeHistory was{context.game(), old.result};
  AlternativeHistory should_be{context.game(), result};
  announce_result(context, old.battle, result);
  reconcile(context, old, was, should_be);
  return kAllowed;
}

}  // namespace

MaybeRefusal amend(RuleContext& context, const umpire::Amend& ruling) {
  const int number = ruling.result().battle();
  if (find_battle(context.position().battles, number) != nullptr) {
    return with_untyped_message(
        refuse(Refusal::WRONG_PHASE,
               R"(Battle {0} is still open. Settle it with "result {0} send".)", number),
        "Battle {} is still open, so it has no result to amend. Give it a result instead.", number);
  }
  const ClosedBattle* closed = context.position().closed_battles.find(number);
  if (closed == nullptr) {
    return refuse_unknown_battle(context.position(), number);
  }
  if (ruling.has_replaces() && !same(ruling.replaces(), closed->result)) {
    return refuse(Refusal::LATE,
                  "The result of battle {} has just been changed, so nothing was amended. Look at "
                  "it again.",
                  number);
  }
  if (auto refusal = check_draft(context.board(), closed->battle, ruling.result())) {
    return refusal;
  }
  const wire::Result result = merge_results(closed->battle, {}, ruling.result());
  if (auto refusal = check_result(context.board(), closed->battle, result)) {
    return refusal;
  }
  if (same(result, closed->result)) {
    return with_untyped_message(
        refuse(
            Refusal::NOTHING_TO_DO,
            R"(That is the result as it stands. Draft a change first, with "result {0} winner" or "result {0} {1}".)",
            number, is_platoon_battle(closed->battle) ? "lost" : "sp"),
        "That is the result as it stands. Change the winner or the losses first.");
  }
  return replace_result(context, ClosedBattle{*closed}, result);
}

MaybeRefusal void_result(RuleContext& context, const umpire::Void& ruling) {
  if (const ClosedBattle* closed = context.position().closed_battles.find(ruling.battle())) {
    if (closed->result.winner() == wire::UNDECIDED) {
      return refuse(Refusal::NOTHING_TO_DO, "Battle {} is already void.", ruling.battle());
    }
    wire::Result none;
    none.set_battle(ruling.battle());
    return replace_result(context, ClosedBattle{*closed}, none);
  }
  const Battle* open = find_battle(context.position().battles, ruling.battle());
  if (open == nullptr) {
    return refuse_unknown_battle(context.position(), ruling.battle());
  }
  if (auto refusal = check_not_over(context.table())) {
    return refusal;
  }
  if (open->has_settlement()) {
    reset_battle(context, *open);
  } else {
    context.emit(facts::called_off(ruling.battle()));
  }
  return kAllowed;
}

}  // namespace vedette::rules
