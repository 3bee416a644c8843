#include "server/rules/army/reorganising.h"

#include <utility>
#include <vector>

#include "common/base/unicode.h"
#include "common/orders/reorganising.h"
#include "common/orders/standing_orders.h"
#include "server/rules/army/postings.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/context/order_facts.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {
namespace {

/// Refuses a lost formation's name, since an amendment may yet bring that formation back.
MaybeRefusal check_not_a_lost_name(const RuleContext& context, Side side, const std::string& name) {
  for (const auto& [number, entry] : context.position().registers[side].formation_entries()) {
    if (fold_case(entry.formation) == fold_case(name) &&
        find_formation(context.army(side), entry.formation) == nullptr) {
      return refuse(Refusal::NAME_TAKEN, "{} was lost, and its name is not used again.",
                    entry.formation);
    }
  }
  return kAllowed;
}

/// Gives the march of a merging formation to its heir, if the heir has no orders. Otherwise the
/// march is cancelled, and either way the side is told.
void hand_over_march(RuleContext& context, const Actor& actor, const std::string& from,
                     const std::string& into) {
  const std::vector<Area> stops = stops_of(*find_formation(context.army(actor.side), from));
  const Formation& heir = *find_formation(context.army(actor.side), into);
  const wire::March march = make_march(into, stops);
  const bool inherits = !stops.empty() && !heir.has_destination() && !heir.orders().holds() &&
                        is_allowed(check_march(context.knowledge(actor), march));
  if (inherits) {
    order_march(context, actor, march);
  } else if (!stops.empty() && stops != stops_of(heir)) {
    context.emit(facts::march_ordered(actor.side, make_march(from, {}), {}));
  }
}

wire::Reorganised merger(const RuleContext& context, Side side, const std::string& from,
                         const std::string& into) {
  return reorganisation(context, side, wire::Reorganised::MERGE, from, into,
                        all_units_of(context, side, from));
}

void transfer_before_play(RuleContext& context, Side side, const wire::Transfer& order) {
  context.emit(facts::transferred(side, order));
  if (const wire::Troops left = troops_of(*find_formation(context.army(side), order.from()));
      left.units().empty()) {
    set_troops(context, side, left);
  }
}

}  // namespace

MaybeRefusal transfer(RuleContext& context, const Actor& actor, const wire::Transfer& order) {
  if (auto refusal = check_transfer(context.knowledge(actor), order)) {
    return refusal;
  }
  if (!context.rules().reorganise()) {
    transfer_before_play(context, actor.side, order);
  } else if (find_formation(context.army(actor.side), order.from())->units_size() == 1) {
    hand_over_march(context, actor, order.from(), order.to());
    wire::Reorganised change = merger(context, actor.side, order.from(), order.to());
    change.set_by_transfer(true);
    context.emit(facts::reorganised(std::move(change)));
  } else {
    post_units(context, actor.side, wire::Reorganised::TRANSFER, order.from(), order.to(),
               {order.unit()});
  }
  return kAllowed;
}

MaybeRefusal detach(RuleContext& context, const Actor& actor, const wire::Detach& order) {
  if (auto refusal = check_detach(context.knowledge(actor), order)) {
    return refusal;
  }
  const std::string name = tidy(order.name());
  if (auto refusal = check_not_a_lost_name(context, actor.side, name)) {
    return refusal;
  }
  post_units(context, actor.side, wire::Reorganised::DETACH, order.formation(), name,
             {order.units().begin(), order.units().end()});
  return kAllowed;
}

MaybeRefusal merge(RuleContext& context, const Actor& actor, const wire::Merge& order) {
  if (auto refusal = check_merge(context.knowledge(actor), order)) {
    return refusal;
  }
  hand_over_march(context, actor, order.from(), order.into());
  context.emit(facts::reorganised(merger(context, actor.side, order.from(), order.into())));
  return kAllowed;
}

MaybeRefusal rename(RuleContext& context, const Actor& actor, const wire::Rename& order) {
  if (auto refusal = check_rename(context.knowledge(actor), order)) {
    return refusal;
  }
  const std::string name = tidy(order.name());
  if (auto refusal = check_not_a_lost_name(context, actor.side, name)) {
    return refusal;
  }
  context.emit(facts::renamed(actor.side, order.formation(), name));
  return kAllowed;
}

}  // namespace vedette::rules
