#pragma once

namespace vedette {

/// No house rule changes these numbers. The rules, the bot and the help all take them from here.

inline constexpr int kDefaultFaces = 6;

// Rule 23 settles a battle by dice with these numbers.
inline constexpr int kSpPerDie = 2;
inline constexpr int kLowestHit = 5;
inline constexpr int kDiceForTown = 1;
inline constexpr int kDiceForWalls = 2;
inline constexpr int kDiceLostToBlunder = 1;

constexpr int dice_for(int sp) {
  return (sp + kSpPerDie - 1) / kSpPerDie;
}

/// Returns the SP that the last die costs the side with fewer hits.
constexpr int pursuit_loss(int die) {
  return (die + 1) / 2;
}

// Rule 26 scores towns with these numbers.
inline constexpr int kTownPoints = 1;
inline constexpr int kCapitalPoints = 3;

// These defaults belong to campaign rules 8 and 11.
inline constexpr int kDefaultCardsPerTurn = 4;
inline constexpr int kDefaultReplacementRate = 3;

/// A steady formation scouts again what held it up after this many cards (campaign rule 19).
inline constexpr int kCardsUntilStale = 12;
/// A run plays this many cards unless a house rule says otherwise (campaign rule 20).
inline constexpr int kDefaultCardsPerRun = 12;
/// The umpire is asked to act once a seat has missed this many deadlines in a row.
inline constexpr int kMissesToTell = 2;

/// A roll of at least this number goes in the player's favour (platoon rule 4).
inline constexpr int kLowestFavour = 4;
/// One roll on a table leads to at most this many, itself included (platoon rule 17).
inline constexpr int kLongestChain = 20;
/// At most this many sections arrive late (platoon rule 5).
inline constexpr int kMaxLate = 2;
/// A commander is sacked after this many defeats in a row (platoon rule 11).
inline constexpr int kDefeatsToSack = 4;
// Platoon rule 14 scores the standings with these defaults.
inline constexpr int kWinPoints = 3;
inline constexpr int kDrawPoints = 1;
/// Dice take one section or piece of kit for each loss of this many SP (platoon rule 16).
inline constexpr int kSpPerLoss = 2;

}  // namespace vedette
