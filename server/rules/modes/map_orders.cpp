#include "server/rules/modes/map_orders.h"

#include "server/rules/battle/reporting.h"
#include "server/rules/map/deploying.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/spending.h"
#include "server/rules/map/stepping.h"
#include "server/rules/map/victory.h"

namespace vedette::rules {

Verdict give_map_order(Play& play, const Actor& actor, const wire::Order& order) {
  using wire::Order;
  const Side side = actor.side;
  // For an order that would mean something else in another position.
  const Verdict late = order.revision() == play.revision(side)
                           ? kAllowed
                           : Verdict{refuse(Refusal::LATE,
                                            "Your position changed before that order arrived, so "
                                            "it was not carried out. Look again.")};
  switch (order.kind_case()) {
    case Order::kPlace: return late ? late : place(play, side, order.place());
    case Order::kTransfer: return late ? late : transfer(play, side, order.transfer());
    case Order::kReady: return late ? late : declare_ready(play, side, order.ready());
    case Order::kStep: return late ? late : take_step(play, side, order.step());
    case Order::kEndCard: return late ? late : end_card_early(play, side);
    case Order::kBattle: return report_as_side(play, side, order.battle());
    case Order::kResign: return resign(play, side);
    case Order::kMarch: return order_march(play, side, order.march());
    case Order::kAutoMarch: return set_marching(play, side, order.auto_march());
    case Order::kPlatoon:
    case Order::KIND_NOT_SET: break;
  }
  return late ? late : refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
}

Verdict act_for_side(Play& play, const umpire::ActFor& ruling) {
  if (!is_side(ruling.side())) {
    return refuse(Refusal::BAD_REQUEST, "Give an order as red or as black.");
  }
  return give_order(play, {.side = ruling.side()}, ruling.order());
}

}  // namespace vedette::rules
