#include "server/rules/battle/dice.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/army/levelling.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/chance/streams.h"
#include "common/platoon/items.h"
#include "common/protocol/sides.h"
#include "common/rulebook/numbers.h"

namespace vedette::rules {
namespace {

/// Takes each SP from the unit that is then strongest, and on a tie from the first listed.
void take_losses(const Battle& battle, Side side, int losses, wire::Result& result) {
  std::vector<wire::Strength> units = strengths_of(battle, side);
  for (std::size_t index = 0; const int sp : levelled(units, &wire::Strength::sp, losses)) {
    units[index++].set_sp(sp);
  }
  result.mutable_remaining()->Add(units.begin(), units.end());
}

std::vector<wire::Loss> possible_losses(const Battle& battle, Side side) {
  std::vector<wire::Loss> losses;
  for (const wire::Lineup& lineup : battle.lineups()) {
    for (const Item& item : lineup.items()) {
      if (party_of(battle, lineup.side()) == side &&
          (is_kit(item) || item.kind() == Item::SECTION)) {
        losses.push_back(make_loss(lineup.platoon(), item.name()));
      }
    }
  }
  return losses;
}

/// Returns a win for the side with the greater number, or a draw.
wire::Outcome greater_wins(const Battle& battle, int attackers, int defenders) {
  if (attackers == defenders) {
    return wire::DRAW;
  }
  return win_for(attackers > defenders ? battle.attacker() : defender_of(battle));
}

}  // namespace

wire::BattleDice roll_battle(const Board& board, const Battle& battle, ChanceSource& chance) {
  const int attacking = std::max(
      1, dice_for(sp_of(battle.attackers())) - (battle.blunder() ? kDiceLostToBlunder : 0));
  const int defending = dice_for(sp_of(battle.defenders())) + dice_for_ground(board, battle.area());
  wire::BattleDice dice;
  while (dice.attacker_size() < attacking) {
    dice.add_attacker(chance.roll(dice_stream_of(battle)));
  }
  while (dice.defender_size() < defending) {
    dice.add_defender(chance.roll(dice_stream_of(battle)));
  }
  if (hits_in(dice.attacker()) != hits_in(dice.defender())) {
    dice.set_pursuit(chance.roll(dice_stream_of(battle)));
  }
  return dice;
}

wire::Result result_of(const Battle& battle, const wire::BattleDice& dice) {
  const Side attacker = battle.attacker();
  const Side defender = defender_of(battle);
  PerSide<int> hits;
  hits[attacker] = hits_in(dice.attacker());
  hits[defender] = hits_in(dice.defender());

  wire::Result all;
  for (const Side side : parties_in_order(battle)) {
    const int suffered = hits[opponent_in(battle, side)];
    take_losses(battle, side, suffered + (suffered > hits[side] ? pursuit_loss(dice.pursuit()) : 0),
                all);
  }
  wire::Result result = merge_results(battle, all, {});
  const int attackers_left = sp_left(battle, result, attacker);
  const int defenders_left = sp_left(battle, result, defender);
  const bool wiped_out = attackers_left == 0 || defenders_left == 0;
  result.set_winner(wiped_out ? greater_wins(battle, attackers_left, defenders_left)
                              : greater_wins(battle, hits[attacker], hits[defender]));
  return result;
}

wire::Result as_platoon_result(const Battle& battle, const wire::Result& in_sp,
                               ChanceSource& chance) {
  wire::Result result;
  result.set_winner(in_sp.winner());
  for (const Side side : parties_to(battle)) {
    std::vector<wire::Loss> spared = possible_losses(battle, side);
    const int sp_lost = sp_of(force_of(battle, side)) - sp_left(battle, in_sp, side);
    for (int losses = sp_lost / kSpPerLoss; losses > 0 && !spared.empty(); --losses) {
      const auto hit = spared.begin() + static_cast<std::ptrdiff_t>(
                                            chance.pick(dice_stream_of(battle), spared.size()));
      *result.add_losses() = *hit;
      spared.erase(hit);
    }
  }
  return merge_results(battle, result, {});
}

}  // namespace vedette::rules
