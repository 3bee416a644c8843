#include "common/bot/network/features.h"

#include <numeric>
#include <span>
#include <string>
#include <type_traits>

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

namespace vedette::bot {

// These lists give each feature its name in the weights file. Their order does not matter.
BOOST_DESCRIBE_STRUCT(CampaignFeatures, (),
                      (evaluation, lead, share_of_lead, sp_lead, last_cards, last_rounds, last_pack,
                       last_battle, last_battles, own_near_breaking, enemy_near_breaking,
                       has_two_points, points, is_step_each, next_card_edge, pack_edge,
                       points_per_card, fights_at_once, open_battles, own_objectives,
                       enemy_objectives, has_platoons, goes_by_rota, battle_points, garrisons,
                       marches_to_the_guns, few_towns, few_formations, share_of_neutrals,
                       threatened, guarded, enemy_located, best_heuristic_value, open_battles_value,
                       open_battles_sp, open_battles_towns, engaged, exposed, cohesion,
                       habits_known, enemy_takes_towns, enemy_scouts, enemy_attacks_jointly,
                       many_sides, points_in_run, booked_points, booked_value))
BOOST_DESCRIBE_STRUCT(GroundFeatures, (),
                      (threat, far_threat, danger, far_danger, is_watched, own_town_value,
                       is_shared, stack, support))
BOOST_DESCRIBE_STRUCT(FormationFeatures, (),
                      (ground, strength, share_of_strongest, smallness, is_pinned, is_watching,
                       is_swift, has_free_point, has_just_moved, town_attraction,
                       relative_attraction, has_one_unit, share_of_command))
BOOST_DESCRIBE_STRUCT(MarchFeatures, (),
                      (nearness, length, head_start, opposition, odds_on_the_way, arrives,
                       points_before, points_delayed, is_further_stop, is_booked, is_advised,
                       is_advised_jointly, is_cautious, is_steady, is_bold))
BOOST_DESCRIBE_STRUCT(StepFeatures, (),
                      (ground, is_pass, is_heuristic_choice, heuristic_value,
                       relative_heuristic_value, attacks, joins, is_slow, goes_back, regroups,
                       capture_value, is_held, odds, odds_with_help, odds_with_all, sp_exchange,
                       overkill, town_attraction, town_gain, town_nearness, town_is_in_reach,
                       town_is_in_time, town_is_neutral, town_is_held, town_odds, town_threat,
                       next_town_attraction, is_nearest_to_town, near_towns, far_towns,
                       threatened_towns, open_towns, own_objective, enemy_objective,
                       target_attraction, target_odds, target_is_in_reach, target_is_beside_friend,
                       joinable_battles, detaches, town_is_rivals, town_has_walls, march))

namespace {

template <typename Group>
using MembersOf = boost::describe::describe_members<Group, boost::describe::mod_public>;

/// Returns the group with each feature set to its own index.
template <typename Group>
constexpr Group numbered() {
  std::array<float, kFeatureCount<Group>> indices{};
  std::iota(indices.begin(), indices.end(), 0.0F);
  return std::bit_cast<Group>(indices);
}

template <typename Group>
constexpr bool names_every_feature() {
  std::size_t bytes = 0;
  boost::mp11::mp_for_each<MembersOf<Group>>(
      [&bytes]<typename Member>(Member /*member*/) { bytes += sizeof(Group{}.*Member::pointer); });
  return bytes == sizeof(Group);
}

/// Writes each feature's name into `names`, at the index that is its value in `indices`.
template <typename Group>
void write_names(const Group& indices, const std::string& prefix, std::span<std::string> names) {
  static_assert(names_every_feature<Group>(), "Add the new feature to its list in this file.");
  boost::mp11::mp_for_each<MembersOf<Group>>([&]<typename Member>(Member /*member*/) {
    const std::string name = prefix + '.' + Member::name;
    if constexpr (std::is_same_v<decltype(Member::pointer), float Group::*const>) {
      names[static_cast<std::size_t>(indices.*Member::pointer)] = name;
    } else {
      write_names(indices.*Member::pointer, name, names);
    }
  });
}

}  // namespace

Strings input_names() {
  Strings names(kInputCount);
  const std::span all{names};
  write_names(numbered<CampaignFeatures>(), "campaign", all.subspan(kFirstCampaignInput));
  write_names(numbered<FormationFeatures>(), "formation", all.subspan(kFirstFormationInput));
  write_names(numbered<StepFeatures>(), "step", all.subspan(kFirstStepInput));
  return names;
}

}  // namespace vedette::bot
