#include "common/bot/analysis/odds.h"

#include <algorithm>
#include <cmath>

#include "common/army/forces.h"
#include "common/battle/battles.h"
#include "common/bot/analysis/curves.h"

namespace vedette::bot {
namespace {

constexpr double kVariancePerDie = kHitsPerDie * (1 - kHitsPerDie);

/// A part of a die is rounded up.
double default_dice_for(double sp) {
  return (sp + (kSpPerDie - 1) / 2.0) / kSpPerDie;
}

}  // namespace

Clash clash_of(const Battle& battle, Side side, double help) {
  return {side == battle.attacker() ? Clash::Role::kAttack : Clash::Role::kDefence, battle.area(),
          sp_of(force_of(battle, side)) + help, 1.0 * sp_of(force_of(battle, enemy_of(side)))};
}

Odds odds_of(const Board& board, const Clash& clash) {
  const bool attacks = clash.role != Clash::Role::kDefence;
  const double walls = board.town_at(clash.area) != nullptr ? kDiceForTown : 0;
  const double blunder = clash.role == Clash::Role::kBlunder ? kDiceLostToBlunder : 0;
  const double own_dice =
      std::max(1.0, default_dice_for(clash.own_sp) + (attacks ? -blunder : walls));
  const double enemy_dice = default_dice_for(clash.enemy_sp) + (attacks ? walls : 0);
  const double edge = (own_dice - enemy_dice) * kHitsPerDie;
  const double spread = std::sqrt((own_dice + enemy_dice) * kVariancePerDie);
  return {own_dice * kHitsPerDie, enemy_dice * kHitsPerDie, spread,
          chance_below((edge - 0.5) / spread), chance_below((-edge - 0.5) / spread)};
}

double blood_in(const Clash& clash, const Odds& odds) {
  return std::min(clash.enemy_sp, odds.own_hits + kPursuit * odds.wins) -
         std::min(clash.own_sp, odds.enemy_hits + kPursuit * odds.loses);
}

}  // namespace vedette::bot
