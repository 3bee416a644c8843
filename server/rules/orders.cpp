#include "server/rules/orders.h"

#include "common/game/duties.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/deploying.h"
#include "server/rules/map/stepping.h"
#include "server/rules/map/victory.h"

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

}  // namespace

Verdict give_order(Play& play, Side side, const wire::Order& order) {
  using wire::Order;
  const bool on_the_map = !order.has_battle() && !order.has_resign();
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
    case Order::KIND_NOT_SET:
      break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
}

}  // namespace vedette::rules
