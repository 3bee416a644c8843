#include "server/rules/orders.h"

#include "common/game/battles.h"
#include "common/game/duties.h"
#include "common/game/lineups.h"
#include "common/game/platoons.h"
#include "common/game/sides.h"
#include "common/game/verdict.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/ladder/membership.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/deploying.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/stepping.h"
#include "server/rules/map/victory.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/platoon/platoon_orders.h"

namespace vedette::rules {
namespace {

Verdict end_early(Play& play, Side side) {
  if (auto refusal = check_turn(play.outlook(side))) {
    return refusal;
  }
  end_card(play, true);
  return kAllowed;
}

Verdict resign(Play& play, Side side) {
  if (auto refusal = check_not_over(play.table())) {
    return refusal;
  }
  finish(play, wire::Ending::RESIGNATION, win_for(enemy_of(side)));
  return kAllowed;
}

Verdict decide_for_platoon(Play& play, const Actor& actor, const wire::PlatoonOrder& order) {
  if (auto refusal = check_running(play.table())) {
    return refusal;
  }
  if (auto refusal = check_platoon(play, order.platoon())) {
    return refusal;
  }
  const bool is_own = actor.platoon.empty()
                          ? find_career(play.position(), order.platoon())->side == actor.side
                          : order.platoon() == actor.platoon;
  if (!is_own) {
    return refuse(Refusal::NOT_ALLOWED, "Only {}'s own player, or the umpire, can decide that.",
                  order.platoon());
  }
  return give_platoon_order(play, order);
}

Verdict give_ladder_order(Play& play, const std::string& platoon, const wire::Order& order) {
  if (order.has_ready()) {
    return declare_platoon_ready(play, platoon, order.ready());
  }
  if (!order.has_battle()) {
    return refuse(Refusal::NOT_ALLOWED, "{}",
                  order.has_resign() ? R"(A ladder goes on without you. To leave it, say "retire".)"
                                     : "A ladder has no map and no cards.");
  }
  const Battle* battle = find_battle(play.position().battles, order.battle().battle());
  if (battle == nullptr) {
    return refuse_unknown_battle(play.position(), order.battle().battle());
  }
  if (!is_side(side_in(*battle, platoon))) {
    return refuse(Refusal::NOT_ALLOWED, "{} is not in battle {}.", platoon, battle->number());
  }
  return report_as_side(play, side_in(*battle, platoon), order.battle());
}
}  // namespace

Verdict give_order(Play& play, const Actor& actor, const wire::Order& order) {
  using wire::Order;
  if (order.has_platoon()) {
    return decide_for_platoon(play, actor, order.platoon());
  }
  if (is_ladder(play.board())) {
    return give_ladder_order(play, actor.platoon, order);
  }
  const Side side = actor.side;
  const bool on_the_map =
      !order.has_battle() && !order.has_resign() && !order.has_march() && !order.has_auto_march();
  if (on_the_map && order.revision() != play.revision(side)) {
    return refuse(
        Refusal::LATE,
        "Your position changed before that order arrived, so it was not carried out. Look again.");
  }
  switch (order.kind_case()) {
    case Order::kPlace:
      return place(play, side, order.place());
    case Order::kTransfer:
      return transfer(play, side, order.transfer());
    case Order::kReady:
      return declare_ready(play, side, order.ready());
    case Order::kStep:
      return take_step(play, side, order.step());
    case Order::kEndCard:
      return end_early(play, side);
    case Order::kBattle:
      return report_as_side(play, side, order.battle());
    case Order::kResign:
      return resign(play, side);
    case Order::kMarch:
      return order_march(play, side, order.march());
    case Order::kAutoMarch:
      return set_marching(play, side, order.auto_march());
    case Order::kPlatoon:
    case Order::KIND_NOT_SET:
      break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
}

}  // namespace vedette::rules
