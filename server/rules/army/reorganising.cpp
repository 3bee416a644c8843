#include "server/rules/army/reorganising.h"

#include <utility>
#include <vector>

#include "common/base/unicode.h"
#include "common/orders/reorganising.h"
#include "common/orders/standing_orders.h"
#include "server/rules/army/postings.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/occupation.h"
#include "server/rules/play/army_facts.h"
#include "server/rules/play/order_facts.h"

namespace vedette::rules {
namespace {

/// An amendment may yet bring the formation back.
MaybeRefusal check_not_of_the_lost(const Play& play, Side side, const std::string& name) {
  for (const auto& [number, page] : play.position().rolls[side].pages()) {
    if (fold_case(page.formation) == fold_case(name) &&
        find_formation(play.army(side), page.formation) == nullptr) {
      return refuse(Refusal::NAME_TAKEN, "{} was lost, and its name is not used again.",
                    page.formation);
    }
  }
  return kAllowed;
}

/// A formation with no orders takes over the march of one that merges into it. Otherwise the march
/// is cancelled, and either way the side is told.
void hand_over_march(Play& play, const Actor& actor, const std::string& from,
                     const std::string& into) {
  const std::vector<Area> stops = stops_of(*find_formation(play.army(actor.side), from));
  const Formation& heir = *find_formation(play.army(actor.side), into);
  const wire::March march = make_march(into, stops);
  const bool inherits = !stops.empty() && !heir.has_destination() && !heir.orders().holds() &&
                        is_allowed(check_march(play.knowledge(actor), march));
  if (inherits) {
    order_march(play, actor, march);
  } else if (!stops.empty() && stops != stops_of(heir)) {
    play.emit(facts::march_ordered(actor.side, make_march(from, {}), {}));
  }
}

wire::Reorganised merger(const Play& play, Side side, const std::string& from,
                         const std::string& into) {
  return reorganisation(play, side, wire::Reorganised::MERGE, from, into,
                        all_units_of(play, side, from));
}

void transfer_before_play(Play& play, Side side, const wire::Transfer& order) {
  play.emit(facts::transferred(side, order));
  if (const wire::Troops left = troops_of(*find_formation(play.army(side), order.from()));
      left.units().empty()) {
    set_troops(play, side, left);
  }
}

}  // namespace

MaybeRefusal transfer(Play& play, const Actor& actor, const wire::Transfer& order) {
  if (auto refusal = check_transfer(play.knowledge(actor), order)) {
    return refusal;
  }
  if (!play.rules().reorganise()) {
    transfer_before_play(play, actor.side, order);
  } else if (find_formation(play.army(actor.side), order.from())->units_size() == 1) {
    hand_over_march(play, actor, order.from(), order.to());
    wire::Reorganised change = merger(play, actor.side, order.from(), order.to());
    change.set_by_transfer(true);
    play.emit(facts::reorganised(std::move(change)));
  } else {
    post_units(play, actor.side, wire::Reorganised::TRANSFER, order.from(), order.to(),
               {order.unit()});
  }
  return kAllowed;
}

MaybeRefusal detach(Play& play, const Actor& actor, const wire::Detach& order) {
  if (auto refusal = check_detach(play.knowledge(actor), order)) {
    return refusal;
  }
  const std::string name = tidy(order.name());
  if (auto refusal = check_not_of_the_lost(play, actor.side, name)) {
    return refusal;
  }
  post_units(play, actor.side, wire::Reorganised::DETACH, order.formation(), name,
             {order.units().begin(), order.units().end()});
  return kAllowed;
}

MaybeRefusal merge(Play& play, const Actor& actor, const wire::Merge& order) {
  if (auto refusal = check_merge(play.knowledge(actor), order)) {
    return refusal;
  }
  hand_over_march(play, actor, order.from(), order.into());
  play.emit(facts::reorganised(merger(play, actor.side, order.from(), order.into())));
  return kAllowed;
}

MaybeRefusal rename(Play& play, const Actor& actor, const wire::Rename& order) {
  if (auto refusal = check_rename(play.knowledge(actor), order)) {
    return refusal;
  }
  const std::string name = tidy(order.name());
  if (auto refusal = check_not_of_the_lost(play, actor.side, name)) {
    return refusal;
  }
  play.emit(facts::renamed(actor.side, order.formation(), name));
  return kAllowed;
}

}  // namespace vedette::rules
