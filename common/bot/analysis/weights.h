#pragma once
#include <cstddef>

/// The bot's judgement, in one place. The values were tuned by playing it against the other levels
/// and itself: `vedette-bench bot` measures a change.
namespace vedette::bot::weights {

// Where the enemy is.

/// How likely a step of the enemy's is to go to a formation that has been seen, against its share.
inline constexpr double kRestlessness = 0.65;
/// A formation that turns up further than this from where one was last heard of is another.
inline constexpr int kLongestTrail = 5;
/// That a beaten formation went where rule 24 would send it if nothing unseen were in the way.
inline constexpr double kTrustInRetreat = 0.95;

// Who is winning.

inline constexpr double kCardsPerBattle = 7.0;
/// The spread, in SP, of what one battle does to the gap between the armies.
inline constexpr double kLuckOfBattle = 4.0;
/// The variance, in town points, that each card adds to the lead.
inline constexpr double kDriftOfTowns = 3.0;
/// Town points for a lead of one usual formation, which will go on to take some.
inline constexpr double kWorthOfFormation = 2.0;
/// How much of a platoon's loss counts, since most of it comes back.
inline constexpr double kLastingLoss = 0.07;
/// A town that must be fought for, against one that is walked into.
inline constexpr double kContestedTown = 0.1;
/// The same if only a garrison holds it, which will not go away.
inline constexpr double kGarrisonedTown = 0.5;
/// What a platoon's win is worth beyond the map. Games are what its opponent came for, so this
/// keeps it attacking when it leads.
inline constexpr double kZestOfPlatoons = 0.02;
/// Town points that go untaken while a formation waits for its battle on the table.
inline constexpr double kCostOfWaiting = 0.2;
/// What a town point is worth even when the result seems settled.
inline constexpr double kFloorOfTown = 0.004;
/// Town points for a side's decisive towns, shared between them.
inline constexpr double kDecisiveTowns = 8;

// Where to go.

/// Steps added to every errand, so that a near one does not always beat a greater one.
inline constexpr double kOverhead = 1.8;
/// Under a rota a formation gets so few cards that a far errand is seldom finished.
inline constexpr double kOverheadByRota = -0.5;
/// How much the towns that also lie that way count beside the best one.
inline constexpr double kOtherTowns = 0.1;
/// How much a town draws a formation when another is nearer to it.
inline constexpr double kSecondComer = 0.6;
/// How much a stronger formation is preferred for a march into the unknown.
inline constexpr double kStrongLeads = 0.55;
/// Steps that waiting for a card with enough points is as bad as, for each further attacker.
inline constexpr double kWaitForPoints = 0.4;
inline constexpr double kAggression = 5.2;
/// What it is worth to keep beside an enemy that the formation is to attack.
inline constexpr double kSteadiness = 0.75;
inline constexpr double kCostOfPin = 0.02;

// What may come.

/// That an enemy next to an area soon comes for it, and the share left for each further step.
inline constexpr double kThreat = 0.1;
inline constexpr double kThreatPerStep = 0.3;
/// That an enemy which has scouted an area attacks it.
inline constexpr double kThreatWhenWatched = 0.5;
/// That an enemy which has not been seen comes for a formation.
inline constexpr double kThreatUnseen = 0.004;
/// The same for a town, on the last card. It dwindles with the time left to take the town back.
inline constexpr double kThreatAtTheEnd = 0.15;
/// How often the enemy starts a battle that it is likely to lose.
inline constexpr double kRashness = 0.55;

// Written orders.
inline constexpr double kPointsOfAce = 3;
/// How many points it gives orders for, against those that it expects, since some marches will be
/// held up.
inline constexpr double kOverbooking = 1.2;
/// How much more an assault counts than it does card by card.
inline constexpr double kZealOfOrders = 2;
inline constexpr std::size_t kMaxStops = 3;
/// Against a usual enemy formation.
inline constexpr double kStrengthToBeBold = 1.4;
/// The share by which whim may raise a town's worth.
inline constexpr double kWhimOfOrders = 0.3;

// Upkeep.
/// The share of its starting SP at which a formation is no use alone.
inline constexpr double kRemnant = 0.35;

// Where to start.

/// How much of a town's draw is left for each step to it, and for each formation already sent.
inline constexpr double kDrawPerStep = 0.2;
inline constexpr double kDrawPerFormation = 0.95;
/// The share of the army that the hard level puts in its strongest formation.
inline constexpr double kMainBody = 0.7;

}  // namespace vedette::bot::weights
