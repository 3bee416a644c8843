#include "server/rules/umpire/rulings.h"

#include <stdexcept>

#include "common/base/unicode.h"
#include "common/map/solo.h"
#include "common/orders/duties.h"
#include "common/orders/ruling_traits.h"
#include "common/protocol/refusal.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/context/fog.h"
#include "server/rules/ladder/fixtures.h"
#include "server/rules/ladder/membership.h"
#include "server/rules/ladder/season.h"
#include "server/rules/map/diplomacy.h"
#include "server/rules/modes/mode_rules.h"
#include "server/rules/modes/platoon_orders.h"
#include "server/rules/pace/runs.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/realm/event_rolls.h"
#include "server/rules/realm/payments.h"
#include "server/rules/umpire/amendments.h"
#include "server/rules/umpire/corrections.h"
#include "server/rules/umpire/engagements.h"
#include "server/rules/umpire/rule_changes.h"

namespace vedette::rules {
namespace {

using umpire::Ruling;

MaybeRefusal check_reason(const Ruling& ruling) {
  if (!trim(ruling.reason()).empty()) {
    return check_text("reason", ruling.reason());
  }
  if (traits_of(ruling.kind_case()).reason == ReasonPolicy::kNeeded && !ruling.preview()) {
    return with_untyped_message(
        refuse(Refusal::REASON_NEEDED,
               "Give a reason at the end of the command. It is kept in the history."),
        "Give a reason. It is kept in the history.");
  }
  return kAllowed;
}

MaybeRefusal start(RuleContext& context) {
  if (context.table().phase() != wire::Table::DEPLOYMENT) {
    return refuse(Refusal::WRONG_PHASE, "The campaign has already started.");
  }
  if (auto refusal = check_running(context.table())) {
    return refusal;
  }
  begin_play(context, true);
  return kAllowed;
}

MaybeRefusal set_paused(RuleContext& context, bool paused) {
  if (context.table().paused() == paused) {
    return refuse(Refusal::NOTHING_TO_DO, "The campaign is {} paused.", paused ? "already" : "not");
  }
  context.emit(paused ? facts::paused() : facts::resumed());
  return kAllowed;
}

MaybeRefusal rule_for_platoon(RuleContext& context, const wire::PlatoonOrder& order) {
  if (auto refusal = check_platoon(context, order.platoon())) {
    return refusal;
  }
  return give_platoon_order(context, order);
}

MaybeRefusal correct(RuleContext& context, const umpire::CorrectRoster& ruling) {
  if (auto refusal = check_platoon(context, ruling.platoon())) {
    return refusal;
  }
  wire::Chapter action;
  *action.mutable_correction() = ruling.correction();
  return perform_action(context, ruling.platoon(), action);
}

MaybeRefusal rewind_to(RuleContext& context, int card) {
  const int current = context.table().card_number();
  if (current == 0) {
    if (!context.table().has_ending()) {
      return refuse(Refusal::WRONG_PHASE, "{}",
                    is_ladder(context.board())
                        ? "The ladder has not ended. To change its past, amend or void a battle."
                        : "No card has been turned yet.");
    }
    if (card != 0) {
      return refuse(Refusal::BAD_REQUEST,
                    "No card was turned before it ended. Rewind to 0 to reopen it.");
    }
    if (auto refusal = check_ladder_may_reopen(context); refusal && is_ladder(context.board())) {
      return refusal;
    }
    context.emit(facts::reopened());
    return kAllowed;
  }
  if (card < 1 || card > current) {
    return refuse(Refusal::BAD_REQUEST, "There is no card {} to go back to. Choose from 1 to {}.",
                  card, current);
  }
  context.emit(facts::rewound(card));
  return kAllowed;
}

}  // namespace

MaybeRefusal give_ruling(RuleContext& context, const Ruling& ruling) {
  const RulingTraits traits = traits_of(ruling.kind_case());
  if (auto refusal = check_not_over(context.table()); refusal && !traits.allowed_after_end) {
    return refusal;
  }
  if (auto refusal = check_scope(traits.scope, context.board().mode())) {
    return refusal;
  }
  if (is_solo(context.board()) && traits.reason == ReasonPolicy::kNeeded &&
      trim(ruling.reason()).empty()) {
    context.set_reason(std::string{kUnaskedReason});
  } else if (auto refusal = check_reason(ruling)) {
    return refusal;
  } else {
    context.set_reason(printable(trim(ruling.reason())));
  }
  switch (ruling.kind_case()) {
    case Ruling::kStart: return start(context);
    case Ruling::kPause: return set_paused(context, true);
    case Ruling::kResume: return set_paused(context, false);
    case Ruling::kActFor: return mode_rules_of(context).act_for(context, ruling.act_for());
    case Ruling::kDisclose: return disclose_formation(context, ruling.disclose());
    case Ruling::kFinish:
      return mode_rules_of(context).finish(context, wire::Ending::RULING, ruling.finish().winner());
    case Ruling::kBattle: return report_as_umpire(context, ruling.battle());
    case Ruling::kRelocate: return correct(context, ruling.relocate());
    case Ruling::kSetStrength: return correct(context, ruling.set_strength());
    case Ruling::kAddUnit: return correct(context, ruling.add_unit());
    case Ruling::kRemoveFormation: return correct(context, ruling.remove_formation());
    case Ruling::kSetTown: return correct(context, ruling.set_town());
    case Ruling::kAmend: return amend(context, ruling.amend());
    case Ruling::kVoidResult: return void_result(context, ruling.void_result());
    case Ruling::kRewind: return rewind_to(context, ruling.rewind().card());
    case Ruling::kChangeRule: return change_rule(context, ruling.change_rule());
    case Ruling::kPlatoon: return rule_for_platoon(context, ruling.platoon());
    case Ruling::kFixture: return make_fixture(context, ruling.fixture());
    case Ruling::kPairRound: return pair_round(context, ruling.pair_round());
    case Ruling::kAddPlatoon: return add_platoon(context, ruling.add_platoon());
    case Ruling::kCorrectRoster: return correct(context, ruling.correct_roster());
    case Ruling::kEngage: return force_engagement(context, ruling.engage());
    case Ruling::kAssign: return correct(context, ruling.assign());
    case Ruling::kRun: return run_now(context);
    case Ruling::kSetTreaty: return impose_treaty(context, ruling.set_treaty());
    case Ruling::kSetResource: return correct_resource(context, ruling.set_resource());
    case Ruling::kRollTable: return roll_table(context, ruling.roll_table());
    case Ruling::kTag: return correct(context, ruling.tag());
    case Ruling::kAnnounce:
    case Ruling::kChangeSeat:
    case Ruling::kExtend:
    case Ruling::kSeatBot:
    case Ruling::KIND_NOT_SET: break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that ruling.");
}

}  // namespace vedette::rules
