#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <vector>

#include "common/base/words.h"

namespace vedette::bot {

// The features are the inputs of the hard level's network. Each is between about -1 and 1, and
// means the same on any map. Their weights are stored by name, so a new feature may go anywhere in
// its group. It must be named in features.cpp too, and has no effect until it has been trained.

/// The network's inputs that describe the whole campaign, and so are shared by every step.
struct CampaignFeatures {
  /// The CampaignEvaluator's rating of the side's chances.
  float evaluation = 0;
  /// The lead in town points, on a fine scale and relative to all the towns, and the lead in SP.
  float lead = 0;
  float share_of_lead = 0;
  float sp_lead = 0;
  /// The nearness of the last card, on three scales.
  float last_cards = 0;
  float last_rounds = 0;
  float last_pack = 0;
  /// The nearness of the limit on battles, on two scales.
  float last_battle = 0;
  float last_battles = 0;
  float own_near_breaking = 0;
  float enemy_near_breaking = 0;
  /// The movement that is left on the card in play.
  float has_two_points = 0;
  float points = 0;
  float is_step_each = 0;
  /// The side's advantage in points from the next card, and from the rest of the pack.
  float next_card_edge = 0;
  float pack_edge = 0;
  float points_per_card = 0;
  /// The value is 1 if a battle that was opened now would be fought at once.
  float fights_at_once = 0;
  float open_battles = 0;
  /// The share of its decisive towns that each side holds, or -1 if it has none.
  float own_objectives = 0;
  float enemy_objectives = 0;
  /// The next five features describe the scenario and its house rules.
  float has_platoons = 0;
  float goes_by_rota = 0;
  float battle_points = 0;
  float garrisons = 0;
  float marches_to_the_guns = 0;
  /// The next two features rise towards 1 as the campaign gets smaller.
  float few_towns = 0;
  float few_formations = 0;
  float share_of_neutrals = 0;
  /// The shares of the side's town points that lie open with the enemy near, and that are guarded.
  float threatened = 0;
  float guarded = 0;
  /// The share of the enemy's formations that have lately been heard of.
  float enemy_located = 0;
  /// The value that the normal level gives its best step.
  float best_heuristic_value = 0;
  /// The likely effect of the open battles on the side's chances, its SP and its town points.
  float open_battles_value = 0;
  float open_battles_sp = 0;
  float open_battles_towns = 0;
  /// The parts of the army that are in battle, and that are likely to be beaten where they stand.
  float engaged = 0;
  float exposed = 0;
  /// The closeness of the side's formations to each other.
  float cohesion = 0;
  /// The weight of the evidence for the enemy's habits, and then the strength of each habit.
  float habits_known = 0;
  float enemy_takes_towns = 0;
  float enemy_scouts = 0;
  float enemy_attacks_jointly = 0;
  /// The value rises with each side beyond the second.
  float many_sides = 0;
  /// With written orders, the points that a run gives, the points that the plan so far needs
  /// against those, and the towns that it is likely to take.
  float points_in_run = 0;
  float booked_points = 0;
  float booked_value = 0;
};

/// The network's inputs that describe an area as somewhere for a formation to stand.
struct GroundFeatures {
  /// The threat of an attack at once and of one soon, then each weighted by the chance of losing.
  float threat = 0;
  float far_threat = 0;
  float danger = 0;
  float far_danger = 0;
  float is_watched = 0;
  /// The town points that the enemy would gain by taking the area.
  float own_town_value = 0;
  /// The side's other troops: whether the area has any, their SP, and the SP that is near.
  float is_shared = 0;
  float stack = 0;
  float support = 0;
};

/// The network's inputs that describe one formation where it stands.
struct FormationFeatures {
  GroundFeatures ground{};
  /// The formation's SP relative to a typical enemy, to the side's strongest, and to a fixed scale.
  float strength = 0;
  float share_of_strongest = 0;
  float smallness = 0;
  float is_pinned = 0;
  float is_watching = 0;
  float is_swift = 0;
  float has_free_point = 0;
  float has_just_moved = 0;
  /// The value of its best town over the distance, and that relative to the highest in the army.
  float town_attraction = 0;
  float relative_attraction = 0;
  float has_one_unit = 0;
  /// The value is 1 if no other formation of its command can move, and less for each that can.
  float share_of_command = 0;
};

/// The network's inputs that describe a march of written orders. They are 0 in live play.
struct MarchFeatures {
  /// The length of the march, on two scales.
  float nearness = 0;
  float length = 0;
  /// The points by which the side's nearest other formation is further from the goal.
  float head_start = 0;
  /// The enemy that lies along the way, and that weighted by the chance of beating it.
  float opposition = 0;
  float odds_on_the_way = 0;
  /// The next five features place the march in the plan so far. The first is the chance that the
  /// run pays for it.
  float arrives = 0;
  float points_before = 0;
  float points_delayed = 0;
  float is_further_stop = 0;
  float is_booked = 0;
  /// Whether the normal level's plan has this stop, and whether it sends others there too.
  float is_advised = 0;
  float is_advised_jointly = 0;
  /// One of these is 1 once the goal has been chosen, and the choice is of a stance.
  float is_cautious = 0;
  float is_steady = 0;
  float is_bold = 0;
};

/// The network's inputs that describe one step of a formation. A march is described as one long
/// step to its goal.
struct StepFeatures {
  GroundFeatures ground{};
  /// The value is 1 for ending the card. That option has no formation, and its other features are 0
  /// apart from `is_heuristic_choice`.
  float is_pass = 0;
  /// The normal level's view: whether it rates the step best, its value, and that against the best.
  float is_heuristic_choice = 0;
  float heuristic_value = 0;
  float relative_heuristic_value = 0;
  float attacks = 0;
  float joins = 0;
  float is_slow = 0;
  float goes_back = 0;
  /// The SP that the formation could exchange with a friend in the area.
  float regroups = 0;
  /// The town points that entering the area would gain.
  float capture_value = 0;
  /// The chance that the enemy holds the area.
  float is_held = 0;
  /// The odds of an attack alone, with the friends that can join now, and with all that adjoin.
  float odds = 0;
  float odds_with_help = 0;
  float odds_with_all = 0;
  /// The enemy's likely loss less the side's own, and the likely hits against what it can take.
  float sp_exchange = 0;
  float overkill = 0;
  /// The next eleven features describe the most attractive town that the step brings nearer.
  float town_attraction = 0;
  float town_gain = 0;
  float town_nearness = 0;
  float town_is_in_reach = 0;
  float town_is_in_time = 0;
  float town_is_neutral = 0;
  float town_is_held = 0;
  float town_odds = 0;
  float town_threat = 0;
  float next_town_attraction = 0;
  float is_nearest_to_town = 0;
  /// The gain in nearness to the towns to take, the towns to guard, and each side's decisive towns.
  float near_towns = 0;
  float far_towns = 0;
  float threatened_towns = 0;
  float open_towns = 0;
  float own_objective = 0;
  float enemy_objective = 0;
  /// The next four features describe the most attractive enemy that the step brings nearer.
  float target_attraction = 0;
  float target_odds = 0;
  float target_is_in_reach = 0;
  float target_is_beside_friend = 0;
  /// The gain in nearness to the battles that the formation could join.
  float joinable_battles = 0;
  /// The value is 1 if the formation stays where it is, and detaches its weakest unit.
  float detaches = 0;
  /// These two features also describe the most attractive town that the step brings nearer.
  float town_is_rivals = 0;
  float town_has_walls = 0;
  MarchFeatures march{};
};

template <typename Group>
inline constexpr std::size_t kFeatureCount = sizeof(Group) / sizeof(float);

// The network's inputs are the campaign's features, then a formation's, and then a step's.
inline constexpr std::size_t kFirstCampaignInput = 0;
inline constexpr std::size_t kFirstFormationInput = kFeatureCount<CampaignFeatures>;
inline constexpr std::size_t kFirstStepInput =
    kFirstFormationInput + kFeatureCount<FormationFeatures>;
inline constexpr std::size_t kInputCount = kFirstStepInput + kFeatureCount<StepFeatures>;

/// Returns the name of each of the network's inputs in order, such as "step.ground.threat".
Strings input_names();

template <typename Group>
std::array<float, kFeatureCount<Group>> as_inputs(const Group& features) {
  return std::bit_cast<std::array<float, kFeatureCount<Group>>>(features);
}

constexpr float as_feature(double value) {
  return static_cast<float>(value);
}
constexpr float as_feature(bool value) {
  return value ? 1 : 0;
}

/// The network's view of one decision: the features of every option that the side has.
struct Observation {
  /// One step, march or detachment that the side could make, or the end of the card or the plan.
  struct Option {
    /// The index of the step's formation in `formations`.
    std::size_t formation = 0;
    StepFeatures features;
  };

  CampaignFeatures campaign;
  std::vector<FormationFeatures> formations;
  std::vector<Option> options;
};

}  // namespace vedette::bot
