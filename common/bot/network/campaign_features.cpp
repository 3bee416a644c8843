#include "common/bot/network/campaign_features.h"

#include <algorithm>
#include <cmath>

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/run_plan.h"
#include "common/map/relations.h"
#include "common/orders/score.h"
#include "common/orders/steps.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/pack.h"

namespace vedette::bot {
namespace {

/// An Ace is seldom worth a point for every formation.
constexpr int kPointsOfAce = 3;

void describe_pack(const SideKnowledge& knowledge, Side rival, CampaignFeatures& features) {
  const wire::Rules& rules = knowledge.board.rules();
  const Side side = knowledge.army.side();
  std::vector<Card> cards = cards_left(knowledge.board.setting(), knowledge.table);
  if (cards.empty()) {
    cards = full_pack(knowledge.board.setting());
  }
  PerSide<int> points;
  for (const Card card : cards) {
    const wire::Allowance allowance = allowance_of(rules, card);
    points[side_of(card)] +=
        allowance.kind() == wire::Allowance::EACH_FORMATION ? kPointsOfAce : allowance.points();
  }
  const double all = std::max(1, points[side] + points[rival]);
  const int edge = points[side] - points[rival];
  const int frozen =
      part_of(knowledge.table.frozen(), rival) - part_of(knowledge.table.frozen(), side);
  features.next_card_edge = as_feature(squash(2 * edge / all + frozen));
  features.pack_edge = as_feature(squash(edge / 10.0));
  features.points_per_card = as_feature(squash(rules.card_points(1).count() - 1));
}

double share_of_objectives(const MapAnalysis& analysis, Side side) {
  const SideKnowledge& knowledge = analysis.context().knowledge;
  const std::vector<Area> towns = decisive_towns(knowledge.board.setting(), side);
  const auto held = std::ranges::count(towns, side, [&](Area town) {
    return knowledge.army.town_owners(*knowledge.board.town_index(town));
  });
  return towns.empty() ? -1 : static_cast<double>(held) / static_cast<double>(towns.size());
}

void describe_towns(const MapAnalysis& analysis, CampaignFeatures& features) {
  double all = 1;
  double own = 1;
  double neutral = 0;
  double threatened = 0;
  double guarded = 0;
  for (const MapAnalysis::Town& town : analysis.towns()) {
    all += town.swing;
    neutral += town.is_neutral ? town.swing : 0;
    if (town.is_own) {
      const bool is_guarded = analysis.sp_at(town.area) > 0;
      own += town.swing;
      guarded += is_guarded ? town.swing : 0;
      threatened += is_guarded ? 0 : town.swing * squash(analysis.threat_to(town.area));
    }
  }
  features.share_of_lead = as_feature(squash(analysis.evaluator().lead() / (1.5 * std::sqrt(all))));
  features.few_towns = as_feature(nearness(all, 25));
  features.share_of_neutrals = as_feature(squash(4 * neutral / all));
  features.threatened = as_feature(squash(3 * threatened / own));
  features.guarded = as_feature(guarded / own);
}

void describe_battles(const MapAnalysis& analysis, CampaignFeatures& features) {
  const SideKnowledge& knowledge = analysis.context().knowledge;
  double value = 0;
  double exchange = 0;
  double towns = 0;
  for (const Battle& battle : knowledge.battles) {
    if (is_fixture(battle)) {
      continue;
    }
    const Matchup matchup = matchup_of(battle, knowledge.army.side());
    const BattleOdds odds = odds_of(knowledge.board, matchup);
    value += analysis.evaluator().value_of(matchup);
    exchange += sp_exchange(matchup, odds);
    if (const MapAnalysis::Town* town = analysis.town_at(battle.area())) {
      towns += town->swing * (town->is_own ? -odds.loses : odds.wins);
    }
  }
  features.open_battles_value = as_feature(squash(3 * value));
  features.open_battles_sp = as_feature(
      has_platoons(knowledge.board) ? 0 : squash(exchange / analysis.context().enemy.typical_sp));
  features.open_battles_towns = as_feature(squash(towns / 5));
}

void describe_army(const MapAnalysis& analysis, CampaignFeatures& features) {
  const auto formations = static_cast<float>(analysis.own_forces().size());
  for (const MapAnalysis::OwnForce& one : analysis.own_forces()) {
    if (one.formation->status() == Formation::ENGAGED) {
      features.engaged += 1 / formations;
    } else {
      const GroundFeatures ground = analysis.ground_at(one.area, *one.formation);
      features.exposed += ground.danger + ground.is_watched * ground.far_danger;
      features.cohesion += ground.support / formations;
    }
  }
  features.exposed = as_feature(squash(features.exposed));
}

/// Each habit is measured against typical play, and counts for more as the evidence grows.
void describe_habits(const EnemyHabits& habits, CampaignFeatures& features) {
  constexpr double kPriorPoints = 15;
  const double points = habits.points + kPriorPoints;
  features.habits_known = as_feature(habits.points / points);
  features.enemy_takes_towns =
      as_feature(squash((10.0 * habits.towns_taken - habits.points) / points));
  features.enemy_scouts = as_feature(squash((12.0 * habits.scoutings - habits.points) / points));
  features.enemy_attacks_jointly =
      as_feature(squash((4.0 * habits.joint_attacks - habits.attacks) / (habits.attacks + 2)));
}

}  // namespace

CampaignFeatures campaign_features(const MapAnalysis& analysis) {
  const SideKnowledge& knowledge = analysis.context().knowledge;
  const EnemyEstimate& enemy = analysis.context().enemy;
  const CampaignEvaluator& evaluator = analysis.evaluator();
  const wire::Rules& rules = knowledge.board.rules();
  const int open = knowledge.battles.size();
  const int battles_to_open = std::max(0, evaluator.battles_left() - open - 1);
  const bool is_step_each = knowledge.table.allowance().kind() == wire::Allowance::EACH_FORMATION;
  const int points = is_step_each ? 1 : knowledge.army.points();
  const auto formations = static_cast<double>(analysis.own_forces().size());
  double located = 0;
  for (const MapAnalysis::EnemyForce& enemy_force : analysis.enemy_forces()) {
    located += enemy_force.is_garrison ? 0 : enemy_force.chance;
  }
  CampaignFeatures features{
      .evaluation = as_feature(evaluator.evaluation()),
      .lead = as_feature(squash(evaluator.lead() / 3)),
      .sp_lead = as_feature(squash(evaluator.sp_lead() / enemy.typical_sp)),
      .last_cards = as_feature(nearness(evaluator.cards_left(), 3)),
      .last_rounds = as_feature(nearness(evaluator.cards_left(), 12)),
      .last_pack = as_feature(nearness(evaluator.cards_left(), 50)),
      .last_battle = as_feature(power(0.4, battles_to_open)),
      .last_battles = as_feature(nearness(battles_to_open, 4)),
      .own_near_breaking = as_feature(nearness(evaluator.own_margin() - 1, 10)),
      .enemy_near_breaking = as_feature(nearness(evaluator.enemy_margin() - 1, 10)),
      .has_two_points = as_feature(points > 1),
      .points = as_feature(squash((points - 1) / 3.0)),
      .is_step_each = as_feature(is_step_each),
      .fights_at_once =
          as_feature(rules.battles() == wire::Rules::AUTO || open + 1 >= rules.battles_per_halt()),
      .open_battles = as_feature(squash(open)),
      .own_objectives = as_feature(share_of_objectives(analysis, knowledge.army.side())),
      .enemy_objectives = as_feature(share_of_objectives(analysis, evaluator.rival())),
      .has_platoons = as_feature(has_platoons(knowledge.board)),
      .goes_by_rota = as_feature(goes_by_rota(knowledge)),
      .battle_points = as_feature(squash(rules.battle_points())),
      .garrisons = as_feature(enemy.chance_of_garrison),
      .marches_to_the_guns = as_feature(rules.march_to_the_guns()),
      .few_formations = as_feature(nearness(formations, 4)),
      .enemy_located = as_feature(squash(2 * located / std::max(formations, 1.0))),
      .many_sides = as_feature(squash(static_cast<double>(knowledge.board.sides().size()) / 2 - 1)),
      .points_in_run = as_feature(
          is_by_orders(rules) ? squash(points_in_run(knowledge, analysis.own_forces().size()) / 15)
                              : 0)};
  describe_pack(knowledge, evaluator.rival(), features);
  describe_towns(analysis, features);
  describe_battles(analysis, features);
  describe_army(analysis, features);
  describe_habits(enemy.habits, features);
  return features;
}

}  // namespace vedette::bot
