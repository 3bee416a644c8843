#include "common/bot/analysis/odds.h"

#include <algorithm>
#include <cmath>

#include "common/army/forces.h"
#include "common/battle/battles.h"
#include "common/bot/analysis/curves.h"

namespace vedette::bot {
namespace {

constexpr double kVariancePerDie = kHitsPerDie * (1 - kHitsPerDie);

/// Returns the mean number of dice for about that many SP, given that part of a die is rounded up.
double mean_dice_for(double sp) {
  return (sp + (kSpPerDie - 1) / 2.0) / kSpPerDie;
}

}  // namespace

Matchup matchup_of(const Battle& battle, Side side, double help) {
  return {side == battle.attacker() ? Matchup::Role::kAttack : Matchup::Role::kDefence,
          battle.area(), sp_of(force_of(battle, side)) + help,
          1.0 * sp_of(force_of(battle, opponent_in(battle, side)))};
}

BattleOdds odds_of(const Board& board, const Matchup& matchup) {
  const bool attacks = matchup.role != Matchup::Role::kDefence;
  const double town_dice = dice_for_ground(board, matchup.area);
  const double blunder = matchup.role == Matchup::Role::kBlunder ? kDiceLostToBlunder : 0;
  const double own_dice =
      std::max(1.0, mean_dice_for(matchup.own_sp) + (attacks ? -blunder : town_dice));
  const double enemy_dice = mean_dice_for(matchup.enemy_sp) + (attacks ? town_dice : 0);
  const double edge = (own_dice - enemy_dice) * kHitsPerDie;
  const double spread = std::sqrt((own_dice + enemy_dice) * kVariancePerDie);
  return {own_dice * kHitsPerDie, enemy_dice * kHitsPerDie, spread,
          normal_cdf((edge - 0.5) / spread), normal_cdf((-edge - 0.5) / spread)};
}

double sp_exchange(const Matchup& matchup, const BattleOdds& odds) {
  return std::min(matchup.enemy_sp, odds.own_hits + kMeanPursuitLoss * odds.wins) -
         std::min(matchup.own_sp, odds.enemy_hits + kMeanPursuitLoss * odds.loses);
}

}  // namespace vedette::bot
