#include "server/rules/modes/orders.h"

#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "server/rules/modes/mode_rules.h"
#include "server/rules/modes/platoon_orders.h"
#include "server/rules/platoon/careers.h"

namespace vedette::rules {
namespace {

MaybeRefusal decide_for_platoon(RuleContext& context, const Actor& actor,
                                const wire::PlatoonOrder& order) {
  if (auto refusal = check_running(context.table()); refusal && !context.table().has_ending()) {
    return refusal;
  }
  if (auto refusal = check_platoon(context, order.platoon())) {
    return refusal;
  }
  const bool is_own = actor.platoon.empty()
                          ? find_career(context.position(), order.platoon())->side == actor.side &&
                                leads_platoon(context.knowledge(actor), order.platoon())
                          : order.platoon() == actor.platoon;
  if (!is_own) {
    return refuse(Refusal::NOT_ALLOWED, "Only {}'s own player, or the umpire, can decide that.",
                  order.platoon());
  }
  return give_platoon_order(context, order);
}

}  // namespace

MaybeRefusal give_order(RuleContext& context, const Actor& actor, const wire::Order& order) {
  return order.has_platoon() ? decide_for_platoon(context, actor, order.platoon())
                             : mode_rules_of(context).give_order(context, actor, order);
}

}  // namespace vedette::rules
