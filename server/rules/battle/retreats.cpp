#include "server/rules/battle/retreats.h"

#include <algorithm>
#include <vector>

#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/orders/retreats.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {
namespace {

std::vector<wire::Troops> survivors(const RuleContext& context, const Battle& battle, Side side) {
  std::vector<wire::Troops> alive;
  for (const wire::Troops& troops : own_troops(battle, side)) {
    if (const Formation* formation = find_formation(context.army(side), troops.formation());
        formation != nullptr && formation->area() == troops.area()) {
      alive.push_back(troops);
    }
  }
  return alive;
}

/// Puts a trapped platoon back on the map near its capital (platoon rule 15).
void re_form(RuleContext& context, Side side, const wire::Troops& platoon) {
  if (const Area area = nearest_vacancy(context, side, context.board().capitals(side),
                                        std::array{platoon.area()});
      area != wire::NO_AREA) {
    relocate(context, side, *find_formation(context.army(side), platoon.formation()), area,
             wire::Moved::REFORMING);
  }
}

/// Returns the formation's chosen retreat if that is open, or else the first of `ways` that is.
/// Returns NO_AREA if none is, and for a garrison.
Area way_out(const RuleContext& context, Side side, const Formation& formation,
             std::vector<Area> ways) {
  std::ranges::stable_partition(ways, [&](Area area) { return area == formation.retreat(); });
  const auto open = std::ranges::find_if(
      ways, [&](Area area) { return is_allowed(check_vacancy(context, side, area)); });
  return formation.garrison() || open == ways.end() ? wire::NO_AREA : *open;
}

void fall_back(RuleContext& context, const Battle& battle) {
  const Side side = defender_of(battle);
  std::vector<Area> attackers;
  for (const wire::Troops& attacker : survivors(context, battle, battle.attacker())) {
    attackers.push_back(attacker.area());
  }
  const std::vector<Area> ways = lines_of_retreat(context.board(), side, battle.area(), attackers);
  for (const wire::Troops& defender : survivors(context, battle, side)) {
    // A defender that marched to the guns is still in its own area.
    if (defender.area() != battle.area()) {
      continue;
    }
    const Formation& formation = *find_formation(context.army(side), defender.formation());
    if (const Area area = way_out(context, side, formation, ways); area != wire::NO_AREA) {
      relocate(context, side, formation, area, wire::Moved::RETREAT);
    } else if (is_platoon_battle(battle)) {
      re_form(context, side, defender);
    } else {
      destroy(context, battle, side, defender, true);
    }
  }
}

void follow_up(RuleContext& context, const Battle& battle) {
  const Side side = battle.attacker();
  for (const wire::Troops& attacker : survivors(context, battle, side)) {
    if (is_allowed(check_vacancy(context, side, battle.area()))) {
      relocate(context, side, *find_formation(context.army(side), attacker.formation()),
               battle.area(), wire::Moved::VICTORY);
    }
  }
}

}  // namespace

MaybeRefusal choose_retreat(RuleContext& context, const Actor& actor, const wire::Retreat& order) {
  if (auto refusal = check_retreat(context.knowledge(actor), order)) {
    return refusal;
  }
  context.emit(facts::retreat_chosen(actor.side, order.formation(), order.area()));
  return kAllowed;
}

void yield_ground(RuleContext& context, const Battle& battle) {
  context.set_aftermath_of(battle.number());
  fall_back(context, battle);
  if (winner_advances(context.rules())) {
    follow_up(context, battle);
  }
  context.set_aftermath_of(0);
}

}  // namespace vedette::rules
