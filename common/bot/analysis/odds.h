#pragma once

#include <cstdint>

#include "common/map/board.h"
#include "common/rulebook/numbers.h"
#include "proto/wire/view.pb.h"

namespace vedette::bot {

// Rule 23, on average.
inline constexpr int kHittingFaces = kDefaultFaces - kLowestHit + 1;
inline constexpr double kHitsPerDie = 1.0 * kHittingFaces / kDefaultFaces;
inline constexpr double kPursuit = [] {
  double sum = 0;
  for (int die = 1; die <= kDefaultFaces; ++die) {
    sum += pursuit_loss(die);
  }
  return sum / kDefaultFaces;
}();

/// A battle that might be fought.
struct Clash {
  enum class Role : std::uint8_t { kAttack, kBlunder, kDefence };

  Role role = Role::kAttack;
  Area area = wire::NO_AREA;
  double own_sp = 0;
  double enemy_sp = 0;
  bool is_against_garrison = false;
};

/// An open battle, with `help` more SP on that side.
Clash clash_of(const wire::Battle& battle, Side side, double help = 0);

/// How the dice are likely to settle it.
struct Odds {
  double own_hits;
  double enemy_hits;
  /// The standard deviation of the difference between them.
  double spread;
  double wins;
  double loses;
};

Odds odds_of(const Board& board, const Clash& clash);

/// The SP that the enemy is likely to lose, less the side's own.
double blood_in(const Clash& clash, const Odds& odds);

}  // namespace vedette::bot
