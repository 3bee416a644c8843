#include "server/rules/modes/platoon_orders.h"

#include "common/base/unicode.h"
#include "common/orders/duties.h"
#include "common/platoon/platoons.h"
#include "server/rules/ladder/challenges.h"
#include "server/rules/ladder/membership.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/position.h"

namespace vedette::rules {
namespace {

/// `battle` is the one whose choice the player was shown, or 0 if the order does not say.
MaybeRefusal check_still_owed(const Platoon& platoon, wire::Choice::Kind kind, int battle) {
  if (battle == 0 || battle == battle_owed_for(platoon, kind)) {
    return kAllowed;
  }
  return refuse(Refusal::LATE, "{}'s choice for battle {} has just been made. Look again.",
                platoon.name(), battle);
}

/// Refuses while a result is pending, since a change to the forces would withdraw it.
MaybeRefusal check_no_result_sent(const RuleContext& context, const std::string& platoon) {
  const Battle* open = battle_of(context.position().battles, platoon);
  if (open == nullptr || !(open->has_offer() || open->has_dispute() || open->has_settlement())) {
    return kAllowed;
  }
  return refuse(Refusal::WRONG_PHASE,
                "A result has been sent for battle {}. Wait until it has closed.", open->number());
}

}  // namespace

MaybeRefusal give_platoon_order(RuleContext& context, const wire::PlatoonOrder& order) {
  // The choices that the last games led to are still owed after the end.
  if (auto refusal = check_not_over(context.table());
      refusal && !order.has_reward() && !order.has_demotion() && !order.has_response()) {
    return refusal;
  }
  const Platoon& platoon = platoon_in(context.position(), order.platoon());
  wire::Chapter action;
  switch (order.kind_case()) {
    case wire::PlatoonOrder::kChallenge:
      return handle_challenge(context, order.platoon(), order.challenge());
    case wire::PlatoonOrder::kRetirement:
      return retire(context, order.platoon(), order.retirement().returns());
    case wire::PlatoonOrder::kReward:
      if (auto refusal = check_still_owed(platoon, wire::Choice::REWARD, order.reward().battle())) {
        return refusal;
      }
      (*action.mutable_reward() = order.reward())
          .set_battle(battle_owed_for(platoon, wire::Choice::REWARD));
      break;
    case wire::PlatoonOrder::kDemotion:
      if (auto refusal =
              check_still_owed(platoon, wire::Choice::DEMOTION, order.demotion().battle())) {
        return refusal;
      }
      (*action.mutable_demotion() = order.demotion())
          .set_battle(battle_owed_for(platoon, wire::Choice::DEMOTION));
      break;
    case wire::PlatoonOrder::kLateness: *action.mutable_lateness() = order.lateness(); break;
    case wire::PlatoonOrder::kResponse: return respond(context, order.platoon(), order.response());
    case wire::PlatoonOrder::kRenaming:
      if (auto refusal = check_no_result_sent(context, order.platoon())) {
        return refusal;
      }
      (*action.mutable_renaming() = order.renaming()).set_name(tidy(order.renaming().name()));
      break;
    case wire::PlatoonOrder::KIND_NOT_SET: break;
  }
  return perform_action(context, order.platoon(), action);
}

}  // namespace vedette::rules
