#include "server/rules/battle/retreats.h"

#include <algorithm>
#include <vector>

#include "common/battle/lineups.h"
#include "common/orders/retreats.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/map/occupation.h"
#include "server/rules/play/army_facts.h"

namespace vedette::rules {
namespace {

std::vector<wire::Troops> survivors(const Play& play, const Battle& battle, Side side) {
  std::vector<wire::Troops> alive;
  for (const wire::Troops& troops : force_of(battle, side)) {
    if (const Formation* formation = find_formation(play.army(side), troops.formation());
        formation != nullptr && formation->area() == troops.area()) {
      alive.push_back(troops);
    }
  }
  return alive;
}

/// Platoon rule 15.
void re_form(Play& play, Side side, const wire::Troops& platoon) {
  if (const Area area =
          nearest_vacancy(play, side, play.board().capitals(side), std::array{platoon.area()});
      area != wire::NO_AREA) {
    relocate(play, side, platoon.formation(), area, wire::Moved::REFORMING);
  }
}

/// Its chosen area if that is open, or else the first of `ways` that is. A garrison has none.
Area way_out(const Play& play, Side side, const Formation& formation, std::vector<Area> ways) {
  std::ranges::stable_partition(ways, [&](Area area) { return area == formation.retreat(); });
  const auto open = std::ranges::find_if(
      ways, [&](Area area) { return is_allowed(check_vacancy(play, side, area)); });
  return formation.garrison() || open == ways.end() ? wire::NO_AREA : *open;
}

void fall_back(Play& play, const Battle& battle) {
  const Side side = enemy_of(battle.attacker());
  std::vector<Area> attackers;
  for (const wire::Troops& attacker : survivors(play, battle, battle.attacker())) {
    attackers.push_back(attacker.area());
  }
  const std::vector<Area> ways = lines_of_retreat(play.board(), side, battle.area(), attackers);
  for (const wire::Troops& defender : survivors(play, battle, side)) {
    // One that marched to the guns is still in its own area.
    if (defender.area() != battle.area()) {
      continue;
    }
    if (const Area area =
            way_out(play, side, *find_formation(play.army(side), defender.formation()), ways);
        area != wire::NO_AREA) {
      relocate(play, side, defender.formation(), area, wire::Moved::RETREAT);
    } else if (is_platoon_battle(battle)) {
      re_form(play, side, defender);
    } else {
      destroy(play, side, defender, true);
    }
  }
}

void follow_up(Play& play, const Battle& battle) {
  for (const wire::Troops& attacker : survivors(play, battle, battle.attacker())) {
    if (is_allowed(check_vacancy(play, battle.attacker(), battle.area()))) {
      relocate(play, battle.attacker(), attacker.formation(), battle.area(), wire::Moved::VICTORY);
    }
  }
}

}  // namespace

MaybeRefusal choose_retreat(Play& play, const Actor& actor, const wire::Retreat& order) {
  if (auto refusal = check_retreat(play.knowledge(actor), order)) {
    return refusal;
  }
  play.emit(facts::retreat_chosen(actor.side, order.formation(), order.area()));
  return kAllowed;
}

void yield_ground(Play& play, const Battle& battle) {
  play.set_aftermath_of(battle.number());
  fall_back(play, battle);
  if (winner_advances(play.rules())) {
    follow_up(play, battle);
  }
  play.set_aftermath_of(0);
}

}  // namespace vedette::rules
