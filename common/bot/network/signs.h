#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <vector>

namespace vedette::bot {

// What the hard level looks at. Every sign is between about -1 and 1, and means the same on any
// map. The judge's weights go by their order, so after any change here it must be trained again.

/// How the campaign stands.
struct CampaignSigns {
  float standing = 0;
  /// In town points: closely, and as a share of all that there are.
  float lead = 0;
  float share_of_lead = 0;
  float sp_lead = 0;
  /// How near the last card is, on three scales.
  float last_cards = 0;
  float last_rounds = 0;
  float last_pack = 0;
  /// How near the limit of battles is, on two.
  float last_battle = 0;
  float last_battles = 0;
  float own_frailty = 0;
  float enemy_frailty = 0;
  /// Of the card in play.
  float has_two_points = 0;
  float points = 0;
  float is_step_each = 0;
  /// How far the next card, and the rest of the pack, favour the side.
  float next_card = 0;
  float pack = 0;
  float points_per_card = 0;
  /// Whether a battle opened now would be fought at once, and how many wait.
  float fights_at_once = 0;
  float open_battles = 0;
  /// The share of its decisive towns that each side holds, or -1 if it has none.
  float own_objectives = 0;
  float enemy_objectives = 0;
  float has_platoons = 0;
  float goes_by_rota = 0;
  float battle_points = 0;
  float garrisons = 0;
  float marches_to_the_guns = 0;
  /// How small the war is.
  float few_towns = 0;
  float few_formations = 0;
  float share_of_neutrals = 0;
  /// The share of the side's score that the enemy is near, and that is guarded.
  float threatened = 0;
  float guarded = 0;
  /// The share of the enemy's formations that have lately been heard of.
  float located = 0;
  /// What the normal level's best step is worth to it.
  float best_advice = 0;
  /// What the open battles are likely to do: to its chances, in SP, and in town points.
  float pending = 0;
  float pending_blood = 0;
  float pending_towns = 0;
  /// The share of the army that is tied up, and that is likely to be beaten where it stands.
  float engaged = 0;
  float exposed = 0;
  /// How close together its formations are.
  float cohesion = 0;
  /// How well the enemy's habits are known, and how given it is to each.
  float acquaintance = 0;
  float raids = 0;
  float probes = 0;
  float masses = 0;
};

/// What it would be like for a formation to stand in an area.
struct GroundSigns {
  /// That the enemy comes: at once, soon, and each weighed by the chance of losing to it.
  float threat = 0;
  float far_threat = 0;
  float danger = 0;
  float far_danger = 0;
  float is_watched = 0;
  /// What the enemy would gain by taking the area.
  float stake = 0;
  /// The other friends in it, and near it.
  float is_shared = 0;
  float stack = 0;
  float support = 0;
};

/// A formation where it stands.
struct FormationSigns {
  GroundSigns ground{};
  /// Against a usual enemy, the side's strongest, and the dice.
  float strength = 0;
  float rank = 0;
  float size = 0;
  float is_pinned = 0;
  float is_watching = 0;
  float is_swift = 0;
  float has_free_point = 0;
  float has_just_moved = 0;
  /// How much its best town draws it, and that against the formation that is drawn most.
  float pull = 0;
  float keenness = 0;
};

/// One step of that formation.
struct StepSigns {
  GroundSigns ground{};
  /// It is no step, but the end of the card. Its other signs, and its formation's, are 0.
  float is_pass = 0;
  /// What the normal level makes of it: whether it would take it, its worth, and that against the
  /// best.
  float is_advised = 0;
  float advice = 0;
  float share_of_advice = 0;
  float attacks = 0;
  float joins = 0;
  float is_slow = 0;
  float goes_back = 0;
  /// The SP that it could exchange with a friend there.
  float regroups = 0;
  /// What the town in the area would gain.
  float prize = 0;
  /// That the enemy holds the area, and then the odds: alone, and with friends who could join.
  float is_held = 0;
  float odds = 0;
  float odds_with_help = 0;
  float odds_with_all = 0;
  float blood = 0;
  float overkill = 0;
  /// The best town that the step brings nearer.
  float pull = 0;
  float town_gain = 0;
  float town_nearness = 0;
  float town_is_in_reach = 0;
  float town_is_in_time = 0;
  float town_is_neutral = 0;
  float town_is_held = 0;
  float town_odds = 0;
  float town_threat = 0;
  float town_leads_on = 0;
  float is_nearest_to_town = 0;
  /// What the step does for the nearness of all towns to be taken, and all to be guarded.
  float near_towns = 0;
  float far_towns = 0;
  float threatened_towns = 0;
  float open_towns = 0;
  float own_objective = 0;
  float enemy_objective = 0;
  /// The best enemy that the step brings nearer.
  float hunt = 0;
  float quarry_odds = 0;
  float quarry_is_in_reach = 0;
  float quarry_has_company = 0;
  /// What the step does for the nearness of a battle that it could join.
  float guns = 0;
};

template <typename Signs>
inline constexpr std::size_t kSignsIn = sizeof(Signs) / sizeof(float);

template <typename Signs>
std::array<float, kSignsIn<Signs>> numbers_of(const Signs& signs) {
  return std::bit_cast<std::array<float, kSignsIn<Signs>>>(signs);
}

/// A decision on a card, as the judge sees it.
struct Choice {
  struct Option {
    /// Its place in `formations`.
    std::size_t formation = 0;
    StepSigns signs;
  };

  CampaignSigns campaign;
  std::vector<FormationSigns> formations;
  /// The first is to end the card.
  std::vector<Option> options;
};

}  // namespace vedette::bot
