#include "server/rules/realm/sieges.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include "common/army/supply.h"
#include "common/map/relations.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/realm_facts.h"
#include "server/rules/map/occupation.h"
#include "server/rules/realm/strengths.h"

namespace vedette::rules {
namespace {

/// Returns the SP with which the side could besiege the town, which is 0 if it cannot.
int besieging_sp(const RuleContext& context, Side side, Area town) {
  const auto is_friendly = [&](Side other) {
    return is_side(other) && !are_hostile(context.table(), side, other);
  };
  const Side holder = rival_at(context.position(), wire::NO_SIDE, town);
  if (is_friendly(town_owner(context, town)) || is_friendly(holder) ||
      (is_side(holder) && stacked_at(context.army(holder), town) > 0)) {
    return 0;
  }
  int sp = 0;
  for (const Formation& formation : context.army(side).formations()) {
    sp += !formation.garrison() && context.board().adjacent(formation.area(), town)
              ? sp_of(formation.units())
              : 0;
  }
  return sp;
}

void lay_any_siege(RuleContext& context, Area town) {
  const Side side = std::ranges::max(context.board().sides(), {},
                                     [&](Side one) { return besieging_sp(context, one, town); });
  if (besieging_sp(context, side, town) == 0) {
    return;
  }
  reveal_owner(context, side, town);
  wire::Siege siege;
  siege.set_town(town);
  siege.set_besieger(side);
  siege.set_is_public(is_map_open(context.rules()));
  context.emit(facts::siege(siege, wire::Siege::HOLDS));
}

void take_by_siege(RuleContext& context, const wire::Siege& siege) {
  std::vector<Side> hearers;
  std::ranges::copy_if(context.board().sides(), std::back_inserter(hearers), [&](Side side) {
    return find_siege(context.army(side), siege.town()) != nullptr ||
           concerns(context.board(), context.position(), siege, side);
  });
  context.emit(facts::siege(siege, wire::Siege::FALLEN));
  if (const Side holder = rival_at(context.position(), siege.besieger(), siege.town());
      is_side(holder)) {
    for (const Formation& garrison : Repeated<Formation>{context.army(holder).formations()}) {
      if (wire::Troops troops = troops_of(garrison); garrison.area() == siege.town()) {
        troops.clear_units();
        change_strength(context, holder, std::move(troops), wire::StrengthChanged::SURRENDER);
      }
    }
  }
  take_any_town(context, siege.besieger(), siege.town());
  for (const Side side : hearers) {
    reveal_owner(context, side, siege.town());
  }
}

}  // namespace

void lift_sieges(RuleContext& context) {
  for (const wire::Siege& siege : Repeated<wire::Siege>{context.position().sieges}) {
    if (besieging_sp(context, siege.besieger(), siege.town()) == 0) {
      context.emit(facts::siege(siege, wire::Siege::LIFTED));
    }
  }
}

void press_sieges(RuleContext& context, const Position& battles_of) {
  lift_sieges(context);
  for (const wire::Town& town : context.board().towns()) {
    if (const wire::Siege* standing = siege_at(context.position(), town.area())) {
      wire::Siege siege = *standing;
      siege.set_turns(siege.turns() + 1);
      siege.turns() < town.walls() || is_locked(battles_of.battles, town.area())
          ? context.emit(facts::siege(siege, wire::Siege::HOLDS))
          : take_by_siege(context, siege);
    } else if (town.has_walls()) {
      lay_any_siege(context, town.area());
    }
  }
}

}  // namespace vedette::rules
