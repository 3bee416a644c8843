#include "server/rules/modes/map_orders.h"

#include "common/army/commands.h"
#include "server/rules/army/reorganising.h"
#include "server/rules/army/replacements.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/battle/retreats.h"
#include "server/rules/map/deploying.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/spending.h"
#include "server/rules/map/stepping.h"
#include "server/rules/map/victory.h"
#include "server/rules/pace/absence.h"
#include "server/rules/pace/sealing.h"

namespace vedette::rules {

MaybeRefusal give_map_order(Play& play, const Actor& actor, const wire::Order& order) {
  using wire::Order;
  // For an order that would mean something else in another position.
  const MaybeRefusal late =
      order.revision() == play.revision(actor.side)
          ? kAllowed
          : MaybeRefusal{refuse(Refusal::LATE,
                                "Your position changed before that order arrived, so "
                                "it was not carried out. Look again.")};
  switch (order.kind_case()) {
    case Order::kPlace: return late ? late : place(play, actor, order.place());
    case Order::kTransfer:
      return late && !play.rules().reorganise() ? late : transfer(play, actor, order.transfer());
    case Order::kReady: return late ? late : declare_ready(play, actor, order.ready());
    case Order::kStep: return late ? late : take_step(play, actor, order.step());
    case Order::kEndCard: return late ? late : end_card_early(play, actor);
    case Order::kBattle: return report_as_side(play, actor, order.battle());
    case Order::kResign: return resign(play, actor);
    case Order::kMarch: return order_march(play, actor, order.march());
    case Order::kAutoMarch: return set_marching(play, actor, order.auto_march());
    case Order::kInstruction: return instruct(play, actor, order.instruction());
    case Order::kSeal: return seal(play, actor, order.seal());
    case Order::kAway: return set_away(play, actor, order.away());
    case Order::kDetach: return detach(play, actor, order.detach());
    case Order::kMerge: return merge(play, actor, order.merge());
    case Order::kRename: return rename(play, actor, order.rename());
    case Order::kReplace: return draw_replacements(play, actor, order.replace());
    case Order::kRetreat: return choose_retreat(play, actor, order.retreat());
    case Order::kPlatoon:
    case Order::KIND_NOT_SET: break;
  }
  return late ? late : refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
}

MaybeRefusal act_for_side(Play& play, const umpire::ActFor& ruling) {
  if (!is_side(ruling.side())) {
    return refuse(Refusal::BAD_REQUEST, "Give an order as red or as black.");
  }
  if (auto refusal = check_command(play.board().setting(), ruling.side(), ruling.command());
      refusal && !ruling.command().empty()) {
    return refusal;
  }
  return give_order(play, {.side = ruling.side(), .command = ruling.command()}, ruling.order());
}

}  // namespace vedette::rules
