#include "server/rules/state/known_battles.h"

#include "common/battle/parties.h"
#include "common/map/relations.h"
#include "common/rulebook/house_rules.h"

namespace vedette::rules {

bool knows_area_of(const Board& board, const wire::Table& table, const Battle& battle, Side side) {
  return is_map_open(board.rules()) ||
         any_of(parties_to(battle), [&](Side party) { return are_allied(table, side, party); });
}

Battle seen_from_outside(const Board& board, const wire::Table& table, const Battle& battle,
                         Side side) {
  Battle seen;
  seen.set_number(battle.number());
  if (knows_area_of(board, table, battle, side)) {
    seen.set_area(battle.area());
  }
  if (battle.has_defender()) {
    seen.set_card(battle.card());
    seen.set_attacker(battle.attacker());
    seen.set_defender(battle.defender());
    *seen.mutable_allies() = battle.allies();
  }
  return seen;
}

void update_known_battles(const Board& board, Position& position) {
  if (!position.known_battles) {
    return;
  }
  for (const Side side : position.sides) {
    Battles& known = (*position.known_battles)[side];
    known.Clear();
    for (const Battle& battle : position.battles) {
      *known.Add() = takes_part(battle, side)
                         ? battle
                         : seen_from_outside(board, position.table, battle, side);
    }
  }
}

}  // namespace vedette::rules
