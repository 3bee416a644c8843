#include "server/rules/battle/aftermath.h"

#include <vector>

#include "common/army/forces.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/terms/sides.h"
#include "server/rules/battle/dice.h"
#include "server/rules/map/occupation.h"
#include "server/rules/platoon/careers.h"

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
  if (const Area area = nearest_vacancy(play, side, play.board().capitals(side), platoon.area());
      area != wire::NO_AREA) {
    relocate(play, side, platoon.formation(), area, wire::Moved::REFORMING);
  }
}

void retreat(Play& play, const Battle& battle) {
  const Side side = enemy_of(battle.attacker());
  std::vector<Area> attackers;
  for (const wire::Troops& attacker : survivors(play, battle, battle.attacker())) {
    attackers.push_back(attacker.area());
  }
  const std::vector<Area> ways = lines_of_retreat(play.board(), side, battle.area(), attackers);
  for (const wire::Troops& defender : survivors(play, battle, side)) {
    const auto way_out = std::ranges::find_if(
        ways, [&](Area area) { return is_allowed(check_vacancy(play, side, area)); });
    if (way_out != ways.end()) {
      relocate(play, side, defender.formation(), *way_out, wire::Moved::RETREAT);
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

wire::BattleClosed closing_of(Play& play, const Battle& battle) {
  wire::BattleClosed closed;
  *closed.mutable_battle() = battle;
  if (moves_map_only(battle)) {
    closed.mutable_battle()->clear_lineups();
  }
  if (battle.settlement().has_result()) {
    *closed.mutable_result() = battle.settlement().result();
    return closed;
  }
  *closed.mutable_dice() = roll_battle(play.board(), battle, play.chance());
  *closed.mutable_result() = result_of(battle, closed.dice());
  if (is_platoon_battle(battle)) {
    *closed.mutable_result() = as_platoon_result(closed.battle(), closed.result(), play.chance());
  }
  return closed;
}

void remove_destroyed(Play& play, const Battle& fought) {
  for (const Side side : {fought.attacker(), enemy_of(fought.attacker())}) {
    for (const wire::Troops& troops : force_of(fought, side)) {
      if (find_formation(play.army(side), troops.formation()) == nullptr) {
        destroy(play, side, troops, false);
      }
    }
  }
}

/// As its settlement says, or by dice if it has no result.
void settle(Play& play, int battle) {
  const wire::BattleClosed closed = closing_of(play, *find_battle(play.position().battles, battle));
  play.emit(facts::battle_closed(closed));
  const Battle& fought = closed.battle();
  if (is_platoon_battle(fought)) {
    record_game(play, fought, closed.result());
  } else {
    remove_destroyed(play, fought);
  }
  if (!is_fixture(fought) && closed.result().winner() == win_for(fought.attacker())) {
    yield_ground(play, fought);
  }
}

}  // namespace

Progress settle_next_battle(Play& play) {
  const Position& position = play.position();
  if (!position.between_cards) {
    return Progress::kNotDue;
  }
  const Battle* ready_for_dice = find_by(
      position.battles,
      [](const Battle& battle) { return battle.mustered() || !is_platoon_battle(battle); }, true);
  if (!position.agreed_battles.empty()) {
    settle(play, position.agreed_battles.front());
  } else if (ready_for_dice != nullptr && play.rules().battles() == wire::Rules::AUTO) {
    settle(play, ready_for_dice->number());
  } else {
    return Progress::kNotDue;
  }
  return Progress::kMade;
}

void yield_ground(Play& play, const Battle& battle) {
  play.set_aftermath_of(battle.number());
  retreat(play, battle);
  follow_up(play, battle);
  play.set_aftermath_of(0);
}

}  // namespace vedette::rules
