#include "server/rules/modes/ladder_orders.h"

#include "common/battle/lineups.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/ladder/season.h"
#include "server/rules/platoon/careers.h"

namespace vedette::rules {
namespace {

MaybeRefusal report_as_platoon(RuleContext& context, const std::string& platoon,
                               const wire::BattleOrder& order) {
  const Battle* battle = find_battle(context.position().battles, order.battle());
  if (battle == nullptr) {
    return refuse_unknown_battle(context.position(), order.battle());
  }
  if (!is_side(side_in(*battle, platoon))) {
    return refuse(Refusal::NOT_ALLOWED, "{} is not in battle {}.", platoon, battle->number());
  }
  return report_as_side(context, {side_in(*battle, platoon)}, order);
}

}  // namespace

MaybeRefusal give_ladder_order(RuleContext& context, const Actor& actor, const wire::Order& order) {
  using wire::Order;
  switch (order.kind_case()) {
    case Order::kReady: return declare_platoon_ready(context, actor.platoon, order.ready());
    case Order::kBattle: return report_as_platoon(context, actor.platoon, order.battle());
    case Order::kResign:
      return with_untyped_message(
          refuse(Refusal::NOT_ALLOWED,
                 R"(A ladder goes on without you. To leave it, say "retire".)"),
          "A ladder goes on without you. To leave it, retire your platoon.");
    case Order::kPlace:
    case Order::kTransfer:
    case Order::kStep:
    case Order::kEndCard:
    case Order::kMarch:
    case Order::kAutoMarch:
    case Order::kInstruction:
    case Order::kSeal:
    case Order::kAway:
    case Order::kDetach:
    case Order::kMerge:
    case Order::kRename:
    case Order::kReplace:
    case Order::kRetreat:
    case Order::kTreaty:
    case Order::kPay:
    case Order::kRecruit:
    case Order::kDecide:
    case Order::kPlatoon:
    case Order::KIND_NOT_SET: break;
  }
  return check_scope(ModeScope::kOnMap, context.board().mode());
}

MaybeRefusal act_for_platoon(RuleContext& context, const umpire::ActFor& ruling) {
  if (auto refusal = check_platoon(context, ruling.platoon())) {
    return refusal;
  }
  return give_order(context, {.platoon = ruling.platoon()}, ruling.order());
}

}  // namespace vedette::rules
