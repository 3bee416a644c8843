#include "server/rules/battle/aftermath.h"

#include <vector>

#include "common/army/forces.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/chance/streams.h"
#include "common/protocol/sides.h"
#include "server/rules/army/recovery.h"
#include "server/rules/battle/dice.h"
#include "server/rules/battle/retreats.h"
#include "server/rules/map/occupation.h"
#include "server/rules/platoon/careers.h"

namespace vedette::rules {
namespace {

wire::BattleClosed closing_of(RuleContext& context, const Battle& battle) {
  wire::BattleClosed closed;
  *closed.mutable_battle() = battle;
  if (moves_map_only(battle)) {
    closed.mutable_battle()->clear_lineups();
  }
  if (battle.settlement().has_result()) {
    *closed.mutable_result() = battle.settlement().result();
    return closed;
  }
  if (battle.has_defender()) {
    context.chance().seek(ChanceStream::kBattleDice,
                          first_battle_counter(battle.number(), context.position().rewinds));
  }
  *closed.mutable_dice() = roll_battle(context.board(), battle, context.chance());
  *closed.mutable_result() = result_of(battle, closed.dice());
  if (is_platoon_battle(battle)) {
    *closed.mutable_result() =
        as_platoon_result(closed.battle(), closed.result(), context.chance());
  }
  return closed;
}

void remove_destroyed(RuleContext& context, const Battle& fought) {
  for (const Side party : parties_to(fought)) {
    for (const wire::Troops& troops : force_of(fought, party)) {
      if (const Side side = owner_of(troops, party);
          find_formation(context.army(side), troops.formation()) == nullptr) {
        destroy(context, fought, side, troops, false);
      }
    }
  }
}

void count_all_stragglers(RuleContext& context, const Battle& fought) {
  for (const Side side : sides_in(fought)) {
    for (const wire::Troops& troops : own_troops(fought, side)) {
      if (const Formation* survivor = find_formation(context.army(side), troops.formation())) {
        expect_stragglers(context, side, *survivor,
                          sp_of(troops.units()) - sp_of(survivor->units()));
      }
    }
  }
}

/// Closes the battle with its settlement's result, or by dice if there is none.
void settle(RuleContext& context, int battle) {
  const wire::BattleClosed closed =
      closing_of(context, *find_battle(context.position().battles, battle));
  context.emit(facts::battle_closed(closed));
  const Battle& fought = closed.battle();
  if (is_platoon_battle(fought)) {
    record_game(context, fought, closed.result());
  } else {
    remove_destroyed(context, fought);
  }
  if (!is_fixture(fought) && closed.result().winner() == win_for(fought.attacker())) {
    yield_ground(context, fought);
  }
  if (!is_platoon_battle(fought)) {
    count_all_stragglers(context, fought);
  }
}

}  // namespace

AutoStepResult settle_next_battle(RuleContext& context) {
  const Position& position = context.position();
  if (!position.between_cards) {
    return AutoStepResult::kNotDue;
  }
  const auto is_ready_for_dice = [&context](const Battle& battle) {
    return is_left_to_dice(context.rules(), battle) &&
           (battle.mustered() || !is_platoon_battle(battle));
  };
  if (!position.agreed_battles.empty()) {
    settle(context, position.agreed_battles.front());
  } else if (const Battle* battle = find_by(position.battles, is_ready_for_dice, true)) {
    settle(context, battle->number());
  } else {
    return AutoStepResult::kNotDue;
  }
  return AutoStepResult::kActed;
}

}  // namespace vedette::rules
