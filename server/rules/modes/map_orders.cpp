#include "server/rules/modes/map_orders.h"

#include <tuple>

#include "common/army/commands.h"
#include "common/map/relations.h"
#include "common/map/solo.h"
#include "server/rules/army/reorganising.h"
#include "server/rules/army/replacements.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/battle/retreats.h"
#include "server/rules/map/deploying.h"
#include "server/rules/map/diplomacy.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/spending.h"
#include "server/rules/map/stepping.h"
#include "server/rules/map/victory.h"
#include "server/rules/pace/absence.h"
#include "server/rules/pace/sealing.h"
#include "server/rules/realm/event_rolls.h"
#include "server/rules/realm/payments.h"
#include "server/rules/realm/recruiting.h"

namespace vedette::rules {

MaybeRefusal give_map_order(RuleContext& context, const Actor& actor, const wire::Order& order) {
  using wire::Order;
  // This refusal is for the orders that would mean something else in another position.
  const MaybeRefusal late =
      order.revision() == context.revision(actor.side)
          ? kAllowed
          : MaybeRefusal{refuse(Refusal::LATE,
                                "Your position changed before that order arrived, so "
                                "it was not carried out. Look again.")};
  switch (order.kind_case()) {
    case Order::kPlace: return late ? late : place(context, actor, order.place());
    case Order::kTransfer:
      return late && !context.rules().reorganise() ? late
                                                   : transfer(context, actor, order.transfer());
    case Order::kReady: return late ? late : declare_ready(context, actor, order.ready());
    case Order::kStep: return late ? late : take_step(context, actor, order.step());
    case Order::kEndCard: return late ? late : end_card_early(context, actor);
    case Order::kBattle: return report_as_side(context, actor, order.battle());
    case Order::kResign: return resign(context, actor);
    case Order::kMarch: return order_march(context, actor, order.march());
    case Order::kAutoMarch: return set_marching(context, actor, order.auto_march());
    case Order::kInstruction: return instruct(context, actor, order.instruction());
    case Order::kSeal: return seal(context, actor, order.seal());
    case Order::kAway: return set_away(context, actor, order.away());
    case Order::kDetach: return detach(context, actor, order.detach());
    case Order::kMerge: return merge(context, actor, order.merge());
    case Order::kRename: return rename(context, actor, order.rename());
    case Order::kReplace: return draw_replacements(context, actor, order.replace());
    case Order::kRetreat: return choose_retreat(context, actor, order.retreat());
    case Order::kTreaty: return negotiate(context, actor, order.treaty());
    case Order::kPay: return pay(context, actor, order.pay());
    case Order::kRecruit: return recruit(context, actor, order.recruit());
    case Order::kDecide: return decide(context, actor, order.decide());
    case Order::kPlatoon:
    case Order::KIND_NOT_SET: break;
  }
  return late ? late : refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
}

MaybeRefusal act_for_side(RuleContext& context, const umpire::ActFor& ruling) {
  if (auto refusal =
          check_side(context.board().setting(), context.board().sides(), ruling.side())) {
    return refusal;
  }
  if (auto refusal = check_command(context.board().setting(), ruling.side(), ruling.command());
      refusal && !ruling.command().empty()) {
    return refusal;
  }
  const wire::Order& order = ruling.order();
  if (auto refusal =
          give_order(context, {.side = ruling.side(), .command = ruling.command()}, order)) {
    return refusal;
  }
  // One player of both sides says these once. A rival refuses only if it has said them too.
  if (has_solo_seat(context.board().setting())) {
    for (const Side rival : rivals_of(context.board().sides(), ruling.side())) {
      if (order.has_ready()) {
        std::ignore = declare_ready(context, {rival}, {});
      } else if (order.has_seal()) {
        std::ignore = seal(context, {rival}, order.seal());
      }
    }
  }
  return kAllowed;
}

}  // namespace vedette::rules
