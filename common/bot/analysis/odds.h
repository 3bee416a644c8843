#pragma once

#include <cstdint>

#include "common/map/board.h"
#include "common/rulebook/numbers.h"
#include "proto/wire/view.pb.h"

namespace vedette::bot {

// The constants below are the averages of a battle that is settled by dice (rule 23).
inline constexpr int kHittingFaces = kDefaultFaces - kLowestHit + 1;
inline constexpr double kHitsPerDie = 1.0 * kHittingFaces / kDefaultFaces;
inline constexpr double kMeanPursuitLoss = [] {
  double sum = 0;
  for (int die = 1; die <= kDefaultFaces; ++die) {
    sum += pursuit_loss(die);
  }
  return sum / kDefaultFaces;
}();

/// The two forces in a real or possible battle, from one side's point of view.
struct Matchup {
  enum class Role : std::uint8_t { kAttack, kBlunder, kDefence };

  Role role = Role::kAttack;
  Area area = wire::NO_AREA;
  double own_sp = 0;
  double enemy_sp = 0;
  bool is_against_garrison = false;
};

/// Describes an open battle from the point of view of `side`, with `help` SP added to its force.
Matchup matchup_of(const wire::Battle& battle, Side side, double help = 0);

/// The likely result of settling a Matchup by dice.
struct BattleOdds {
  /// The mean number of hits that each side scores.
  double own_hits;
  double enemy_hits;
  /// The standard deviation of the difference in hits.
  double spread;
  /// The chances that the side wins and that it loses. The remainder is a draw.
  double wins;
  double loses;
};

BattleOdds odds_of(const Board& board, const Matchup& matchup);

/// Returns the chance of winning less the chance of losing.
inline double edge_in(const BattleOdds& odds) {
  return odds.wins - odds.loses;
}

/// Returns the SP that the enemy is likely to lose, less the side's own likely loss.
double sp_exchange(const Matchup& matchup, const BattleOdds& odds);

}  // namespace vedette::bot
