#include "server/rules/battle/aftermath.h"

#include <algorithm>
#include <tuple>

#include "server/rules/battle/dice.h"
#include "server/rules/map/occupation.h"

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

void retreat(Play& play, const Battle& battle) {
  const Board& board = play.board();
  const Side side = enemy_of(battle.attacker());
  const std::vector<wire::Troops> attackers = survivors(play, battle, battle.attacker());
  const Grid<int> from_capital = board.distances(board.capitals(side));
  const auto drawbacks = [&](Area area) {
    const bool exposed = any_of(attackers, [&](const wire::Troops& attacker) {
      return board.adjacent(attacker.area(), area);
    });
    return std::tuple{exposed, from_capital[area], area};
  };
  for (const wire::Troops& defender : survivors(play, battle, side)) {
    std::vector<Area> ways_out = board.neighbours(battle.area());
    std::erase_if(ways_out, [&](Area area) { return check_vacancy(play, side, area).has_value(); });
    if (ways_out.empty()) {
      destroy(play, side, defender, true);
    } else {
      relocate(play, side, defender.formation(), std::ranges::min(ways_out, {}, drawbacks),
               wire::Moved::RETREAT);
    }
  }
}

void follow_up(Play& play, const Battle& battle) {
  for (const wire::Troops& attacker : survivors(play, battle, battle.attacker())) {
    if (!check_vacancy(play, battle.attacker(), battle.area())) {
      relocate(play, battle.attacker(), attacker.formation(), battle.area(), wire::Moved::VICTORY);
    }
  }
}

wire::BattleClosed closing_of(Play& play, const Battle& battle) {
  wire::BattleClosed closed;
  *closed.mutable_battle() = battle;
  if (battle.settlement().has_result()) {
    *closed.mutable_result() = battle.settlement().result();
  } else {
    *closed.mutable_dice() = roll_battle(play.board(), battle, play.chance());
    *closed.mutable_result() = result_of(battle, closed.dice());
  }
  return closed;
}

}  // namespace

void settle(Play& play, int battle) {
  wire::Fact fact;
  const wire::BattleClosed& closed = *fact.mutable_battle_closed() =
      closing_of(play, *find_battle(play.position().battles, battle));
  play.emit(fact);
  const Battle& fought = closed.battle();
  for (const Side side : {fought.attacker(), enemy_of(fought.attacker())}) {
    for (const wire::Troops& troops : force_of(fought, side)) {
      if (find_formation(play.army(side), troops.formation()) == nullptr) {
        destroy(play, side, troops, false);
      }
    }
  }
  if (closed.result().winner() == win_for(fought.attacker())) {
    yield_ground(play, fought);
  }
}

void yield_ground(Play& play, const Battle& battle) {
  play.set_aftermath_of(battle.number());
  retreat(play, battle);
  follow_up(play, battle);
  play.set_aftermath_of(0);
}

}  // namespace vedette::rules
