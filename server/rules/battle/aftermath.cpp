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
    if (find_formation(play.army(side), troops.formation()) != nullptr) {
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

void carry_out(Play& play, const wire::BattleClosed& closed) {
  wire::Fact fact;
  *fact.mutable_battle_closed() = closed;
  play.emit(fact);
  const Battle& battle = closed.battle();
  for (const Side side : {battle.attacker(), enemy_of(battle.attacker())}) {
    for (const wire::Troops& troops : force_of(battle, side)) {
      if (find_formation(play.army(side), troops.formation()) == nullptr) {
        destroy(play, side, troops, false);
      }
    }
  }
  if (closed.result().winner() == win_for(battle.attacker())) {
    retreat(play, battle);
    follow_up(play, battle);
  }
}

}  // namespace

void settle(Play& play, int battle) {
  const Battle& open = *find_battle(play.position().battles, battle);
  if (open.settlement().has_result()) {
    return close_battle(play, battle, open.settlement().result());
  }
  wire::BattleClosed closed;
  *closed.mutable_battle() = open;
  *closed.mutable_dice() = roll_battle(play.board(), open, play.chance());
  *closed.mutable_result() = result_of(open, closed.dice());
  carry_out(play, closed);
}

void close_battle(Play& play, int battle, const wire::Result& result) {
  wire::BattleClosed closed;
  *closed.mutable_battle() = *find_battle(play.position().battles, battle);
  *closed.mutable_result() = result;
  carry_out(play, closed);
}

Battle without_paperwork(Battle battle) {
  battle.clear_offer();
  battle.clear_dispute();
  battle.clear_settlement();
  return battle;
}

}  // namespace vedette::rules
