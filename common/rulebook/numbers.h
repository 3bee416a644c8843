#pragma once

namespace vedette {

/// The numbers that no house rule changes, for the rules, the bot and the help alike.

inline constexpr int kDefaultFaces = 6;

// Rule 23.
inline constexpr int kSpPerDie = 2;
inline constexpr int kLowestHit = 5;
inline constexpr int kDiceForTown = 1;
inline constexpr int kDiceLostToBlunder = 1;

constexpr int dice_for(int sp) {
  return (sp + kSpPerDie - 1) / kSpPerDie;
}

/// What the last die costs the side with fewer hits.
constexpr int pursuit_loss(int die) {
  return (die + 1) / 2;
}

// Rule 26.
inline constexpr int kTownPoints = 1;
inline constexpr int kCapitalPoints = 3;

// Campaign rules 8 and 11.
inline constexpr int kDefaultCardsPerTurn = 4;
inline constexpr int kDefaultReplacementRate = 3;

/// Campaign rule 19: after this many cards, a steady formation looks again at what held it up.
inline constexpr int kCardsUntilStale = 12;
/// Campaign rule 20.
inline constexpr int kDefaultCardsPerRun = 12;

/// Platoon rule 4: the lowest roll that favours the player.
inline constexpr int kLowestFavour = 4;
/// Platoon rule 17: the most rolls on tables that one roll can lead to, itself included.
inline constexpr int kLongestChain = 20;
/// Platoon rule 5.
inline constexpr int kMaxLate = 2;
/// Platoon rule 11.
inline constexpr int kDefeatsToSack = 4;
// Platoon rule 14.
inline constexpr int kWinPoints = 3;
inline constexpr int kDrawPoints = 1;
/// Platoon rule 16.
inline constexpr int kSpPerLoss = 2;

}  // namespace vedette
