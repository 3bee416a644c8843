#pragma once

#include <cstddef>

/// The constants of the bot's heuristics. They were tuned by playing it against the other levels
/// and itself, and `vedette-bench bot` measures a change.
namespace vedette::bot::tuning {

// Tracking the enemy.

/// The chance that an enemy step goes to a formation that has been seen, relative to an even share.
inline constexpr double kSeenFormationActivity = 0.65;
/// A formation that turns up further than this from where one was last heard of is another.
inline constexpr int kMaxTrackingSteps = 5;
/// The chance that a beaten formation retreated to the first area that rule 24 seems to allow.
inline constexpr double kRetreatConfidence = 0.95;

// Evaluating the campaign.

inline constexpr double kCardsPerBattle = 7.0;
/// The standard deviation, in SP, of what one battle does to the gap between the armies.
inline constexpr double kBattleDeviation = 4.0;
/// The variance, in town points, that each card adds to the lead.
inline constexpr double kLeadVariancePerCard = 3.0;
/// The town points that a lead of one typical formation is worth, since it will take towns.
inline constexpr double kValueOfFormation = 2.0;
/// The share of a platoon's loss that counts, since most of it comes back.
inline constexpr double kLastingLoss = 0.07;
/// The share of a town's value that counts if it must be fought for.
inline constexpr double kContestedTown = 0.1;
/// The share that counts if only a garrison holds the town, since a garrison will not go away.
inline constexpr double kGarrisonedTown = 0.5;
/// The extra value of a platoon's win. Its opponent came for games, so this keeps the bot attacking
/// when it leads.
inline constexpr double kPlatoonWinBonus = 0.02;
/// The town points that go untaken while a formation waits for its battle on the table.
inline constexpr double kCostOfWaiting = 0.2;
/// The value that a town point keeps even when the result seems settled.
inline constexpr double kMinValueOfTownPoint = 0.004;
/// The extra town points that are shared between a side's decisive towns.
inline constexpr double kDecisiveTowns = 8;

// Choosing steps.

/// The steps that are added to every march, so that a near goal does not always beat a greater one.
inline constexpr double kOverhead = 1.8;
/// The overhead is lower under a rota, where a formation gets too few cards to finish a long march.
inline constexpr double kOverheadByRota = -0.5;
/// The weight of the other towns that lie in the same direction as the best one.
inline constexpr double kOtherTowns = 0.1;
/// The share of a town's attraction that is left when another formation is nearer to it.
inline constexpr double kNotNearest = 0.6;
/// The preference for sending a stronger formation into the unknown.
inline constexpr double kStrengthPreference = 0.55;
/// The cost in steps, for each further attacker, of waiting for a card with enough points.
inline constexpr double kWaitForPoints = 0.4;
/// The weight of an assault against that of a march on a town.
inline constexpr double kAggression = 5.2;
/// The share of an assault's value that a formation gives up by stepping away from the target.
inline constexpr double kCostOfLeavingTarget = 0.75;
inline constexpr double kCostOfPin = 0.02;

// Expecting attacks.

/// The chance that an enemy next to an area soon attacks it, and the factor for each further step.
inline constexpr double kThreat = 0.1;
inline constexpr double kThreatPerStep = 0.3;
/// The chance that an enemy which has scouted an area attacks it.
inline constexpr double kThreatWhenWatched = 0.5;
/// The chance that an enemy which has not been seen attacks a formation.
inline constexpr double kThreatUnseen = 0.004;
/// The chance that an unseen enemy takes a town on the last card. It counts for less while there is
/// time to take the town back.
inline constexpr double kThreatAtTheEnd = 0.15;
/// The chance that the enemy starts a battle that it is likely to lose.
inline constexpr double kRashness = 0.55;

// Writing orders for a run.

inline constexpr double kPointsOfAce = 3;
/// The bot gives orders for this many times the points that it expects, since some marches will be
/// held up.
inline constexpr double kOverbooking = 1.2;
/// An assault counts this many times as much in written orders as it does card by card.
inline constexpr double kAggressionInOrders = 2;
inline constexpr std::size_t kMaxStops = 3;
/// A formation is bold if it is this many times as strong as a typical enemy formation.
inline constexpr double kStrengthToBeBold = 1.4;
/// The share by which noise may raise a town's value.
inline constexpr double kNoiseInOrders = 0.3;

// Upkeep.

/// The share of its starting SP at which a formation is no use alone.
inline constexpr double kRemnant = 0.35;

// Deploying.

/// The share of a town's attraction that is left for each step to it, and for each formation that
/// has already been placed near it.
inline constexpr double kAttractionPerStep = 0.2;
inline constexpr double kAttractionPerFormation = 0.95;
/// The share of the army that the hard level puts in its strongest formation.
inline constexpr double kMainBody = 0.7;

/// A neutral garrison that has not been counted is taken to be this share of a typical formation.
inline constexpr double kNeutralGarrison = 0.5;

}  // namespace vedette::bot::tuning
