#include "common/bot/network/formation_features.h"

#include <algorithm>
#include <functional>

#include "common/battle/battles.h"
#include "common/bot/analysis/curves.h"
#include "common/map/relations.h"
#include "common/orders/reorganising.h"
#include "common/orders/score.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

constexpr std::size_t kMaxTownsToTake = 6;
constexpr std::size_t kMaxTownsToGuard = 4;
constexpr int kMaxTargetPoints = 7;
/// These points are added to every march, so that a near goal does not always beat a greater one.
constexpr double kOverhead = 1;

/// A formation considers marching to this many of the nearest enemies, and of the nearest friends.
constexpr std::size_t kMaxEnemiesToSeek = 3;
constexpr std::size_t kMaxFriendsToJoin = 1;

int points_on_card(const SideKnowledge& knowledge) {
  return knowledge.table.allowance().kind() == wire::Allowance::EACH_FORMATION
             ? 1
             : points_left(knowledge.army);
}

/// Adds the areas of the forces that are nearest to `here`, but not in it.
template <typename Force>
void add_nearest(std::vector<Area>& areas, const std::vector<Force>& forces, Area here,
                 std::size_t count) {
  std::vector<std::pair<int, Area>> nearest;
  for (const MapAnalysis::Force& force : forces) {
    if (const int points = (*force.points)[here];
        points > 0 && points <= kMaxTargetPoints && !contains(areas, force.area)) {
      nearest.emplace_back(points, force.area);
    }
  }
  std::ranges::sort(nearest);
  for (const auto& [points, area] : std::span{nearest}.first(std::min(count, nearest.size()))) {
    if (!contains(areas, area)) {
      areas.push_back(area);
    }
  }
}

}  // namespace

FormationFeatureExtractor::FormationFeatureExtractor(const MapAnalysis& analysis,
                                                     const Formation& formation)
    : FormationFeatureExtractor(analysis, formation, formation.area(),
                                points_on_card(analysis.context().knowledge)) {}

FormationFeatureExtractor::FormationFeatureExtractor(const MapAnalysis& analysis,
                                                     const Formation& formation, Area here,
                                                     int points)
    : analysis_(analysis),
      formation_(formation),
      here_(here),
      sp_(sp_of(formation.units())),
      points_(points),
      last_step_(recent_step(analysis.context(), formation.name())),
      towns_to_take_(choose_goals(false, kMaxTownsToTake)),
      towns_to_guard_(choose_goals(true, kMaxTownsToGuard)) {
  for (auto* goals : {&towns_to_take_, &towns_to_guard_}) {
    for (Goal& goal : *goals) {
      evaluate_goal(goal);
    }
  }
}

BattleOdds FormationFeatureExtractor::odds_against(Area area, double enemy_sp, double help) const {
  return odds_of(knowledge().board, {Matchup::Role::kAttack, area, sp_ + help, enemy_sp});
}

std::vector<FormationFeatureExtractor::Goal> FormationFeatureExtractor::choose_goals(
    bool is_own, std::size_t max_goals) const {
  const PerArea<int>& from_here = analysis_.context().paths.points_to(here_);
  std::vector<Goal> goals;
  for (const MapAnalysis::Town& town : analysis_.towns()) {
    if (town.is_own == is_own && town.swing > 0) {
      goals.push_back({&town, nullptr, town.swing});
    }
  }
  const auto kept =
      goals.begin() + std::min(std::ssize(goals), static_cast<std::ptrdiff_t>(max_goals));
  std::ranges::partial_sort(goals, kept, std::greater{}, [&](const Goal& goal) {
    const double distance = from_here[goal.town->area] + kOverhead;
    return std::pair{goal.value / (distance * distance), goal.town->area};
  });
  goals.erase(kept, goals.end());
  return goals;
}

void FormationFeatureExtractor::evaluate_goal(Goal& goal) const {
  const MapAnalysis::Town& town = *goal.town;
  goal.points = &analysis_.context().paths.points_to(town.area);
  goal.threat = squash(analysis_.threat_to(town.area));
  const PerArea<int>& points = *goal.points;
  goal.is_nearest = !any_of(analysis_.own_forces(), [&](const MapAnalysis::OwnForce& other) {
    return points[other.area] < points[here_] && other.formation->status() != Formation::ENGAGED;
  });
  if (town.is_own) {
    goal.value *= analysis_.sp_at(town.area, &formation_) < sp_ / 2 ? 1 : 0.3;
    return;
  }
  if (is_locked(knowledge().battles, town.area)) {
    goal.value *= 0.3;
  } else if (town.defence.chance > 0) {
    const BattleOdds odds = odds_against(town.area, town.defence.sp);
    goal.odds = edge_in(odds);
    goal.value *= 1 - town.defence.chance * (1 - 0.7 * odds.wins);
  }
  for (const MapAnalysis::Town& next : analysis_.towns()) {
    if (!next.is_own && &next != &town) {
      goal.onward_attraction =
          std::max(goal.onward_attraction, next.swing / (points[next.area] + kOverhead));
    }
  }
}

FormationFeatures FormationFeatureExtractor::formation_features() const {
  double attraction = 0;
  for (const Goal& wanted : towns_to_take_) {
    attraction = std::max(attraction, wanted.value / ((*wanted.points)[here_] + kOverhead));
  }
  const auto comrades =
      std::ranges::count_if(analysis_.own_forces(), [&](const MapAnalysis::OwnForce& other) {
        return other.formation != &formation_ &&
               other.formation->command() == formation_.command() &&
               other.formation->status() != Formation::ENGAGED;
      });
  const Strings swift = words_in(knowledge().board.rules().swift());
  return {.ground = analysis_.ground_at(here_, formation_),
          .strength = as_feature(squash(2 * (sp_ / analysis_.context().enemy.typical_sp - 1))),
          .share_of_strongest = as_feature(
              sp_ / std::ranges::max(analysis_.own_forces(), {}, &MapAnalysis::OwnForce::sp).sp),
          .smallness = as_feature(nearness(sp_, 10)),
          .is_pinned = as_feature(formation_.status() == Formation::PINNED),
          .is_watching = as_feature(formation_.status() == Formation::WATCHING),
          .is_swift = as_feature(
              !any_of(formation_.units(),
                      [&](const wire::Unit& unit) { return !contains(swift, unit.type()); })),
          .has_free_point = as_feature(has_free_point(formation_)),
          .has_just_moved =
              as_feature(last_step_ != nullptr && last_step_ == recent_step(analysis_.context())),
          .town_attraction = as_feature(squash(attraction)),
          .has_one_unit = as_feature(formation_.units_size() == 1),
          .share_of_command = as_feature(nearness(static_cast<double>(comrades), 1))};
}

int FormationFeatureExtractor::points_by(const CostedStep& step, const PerArea<int>& points) {
  return step.points_owed + points[step.area];
}

double FormationFeatureExtractor::gain_in_nearness(const CostedStep& step,
                                                   const PerArea<int>& points, double decay) const {
  return power(decay, points_by(step, points) - 1) - power(decay, points[here_]);
}

double FormationFeatureExtractor::gain_on_objectives(const CostedStep& step, Side side) const {
  double gain = 0;
  for (const wire::Prize& objective : knowledge().board.setting().decisive()) {
    gain +=
        objective.side() == side
            ? gain_in_nearness(step, analysis_.context().paths.points_to(objective.town()), 0.75)
            : 0;
  }
  return squash(5 * gain);
}

int FormationFeatureExtractor::sp_to_regroup(Area area) const {
  const wire::Rules& rules = knowledge().board.rules();
  int max_sp = 0;
  for (const MapAnalysis::OwnForce& other : analysis_.own_forces()) {
    if (other.area == area && rules.reorganise() &&
        other.formation->command() == formation_.command()) {
      const Formation& stronger = other.sp > sp_ ? *other.formation : formation_;
      max_sp = std::max(
          max_sp, std::min(room_in(rules, stronger), static_cast<int>(std::min(other.sp, sp_))));
    }
  }
  return max_sp;
}

void FormationFeatureExtractor::describe_fight(const CostedStep& step,
                                               StepFeatures& features) const {
  const Area area = step.area;
  if (const Battle* battle = joinable_battle(knowledge(), area)) {
    const Matchup without = matchup_of(*battle, knowledge().army.side());
    const Matchup with = matchup_of(*battle, knowledge().army.side(), sp_);
    const BattleOdds before = odds_of(knowledge().board, without);
    const BattleOdds after = odds_of(knowledge().board, with);
    features.joins = features.is_held = 1;
    features.odds_with_all = features.odds_with_help = as_feature(edge_in(after));
    features.odds = as_feature(edge_in(after) - edge_in(before));
    features.sp_exchange =
        as_feature(squash((sp_exchange(with, after) - sp_exchange(without, before)) / 4));
    return;
  }
  const MapAnalysis::Defence defence = analysis_.defence_of(area);
  if (defence.chance == 0) {
    return;
  }
  double help = 0;
  double all = 0;
  int spare = points_left(knowledge().army) - 1;
  for (const MapAnalysis::OwnForce& other : analysis_.own_forces()) {
    const Formation& helper = *other.formation;
    if (&helper != &formation_ && helper.status() != Formation::ENGAGED &&
        knowledge().board.adjacent(other.area, area)) {
      all += other.sp;
      help += can_step(knowledge(), helper, step.verb, area) && spare-- > 0 ? other.sp : 0;
    }
  }
  const Matchup matchup{Matchup::Role::kAttack, area, sp_ + help, defence.sp};
  const BattleOdds odds = odds_of(knowledge().board, matchup);
  features.is_held = as_feature(defence.chance);
  features.odds = as_feature(defence.chance * edge_in(odds_against(area, defence.sp)));
  features.odds_with_help = as_feature(defence.chance * edge_in(odds));
  features.odds_with_all =
      as_feature(defence.chance * edge_in(odds_against(area, defence.sp, all)));
  features.sp_exchange = as_feature(defence.chance * squash(sp_exchange(matchup, odds) / 4));
  features.overkill = as_feature(
      defence.chance *
      squash(odds.own_hits / std::min(defence.sp, analysis_.evaluator().enemy_margin())));
}

void FormationFeatureExtractor::describe_towns(const CostedStep& step,
                                               StepFeatures& features) const {
  const Goal* best = nullptr;
  double attraction = 0;
  double short_range = 0;
  double long_range = 0;
  for (const Goal& wanted : towns_to_take_) {
    short_range += wanted.value * gain_in_nearness(step, *wanted.points, 0.5);
    long_range += wanted.value * gain_in_nearness(step, *wanted.points, 0.85);
    const int points = points_by(step, *wanted.points);
    if (points <= (*wanted.points)[here_] && wanted.value > attraction * (points + kOverhead)) {
      best = &wanted;
      attraction = wanted.value / (points + kOverhead);
    }
  }
  features.near_towns = as_feature(squash(short_range));
  features.far_towns = as_feature(squash(long_range));
  double threatened = 0;
  double open = 0;
  for (const Goal& guarded : towns_to_guard_) {
    threatened += guarded.value * guarded.threat * gain_in_nearness(step, *guarded.points, 0.6);
    open += guarded.value * (guarded.is_nearest ? 1 : 0.3) *
            gain_in_nearness(step, *guarded.points, 0.7);
  }
  features.threatened_towns = as_feature(squash(threatened));
  features.open_towns = as_feature(squash(open));
  if (best == nullptr) {
    return;
  }
  const int points = points_by(step, *best->points);
  features.town_attraction = as_feature(squash(attraction));
  features.town_gain = as_feature(squash(best->town->swing / 5));
  features.town_nearness = as_feature(nearness(points - 1, 2));
  features.town_is_in_reach = as_feature(points <= points_);
  features.town_is_in_time = as_feature(analysis_.evaluator().chance_of_time_for(points));
  features.town_is_neutral = as_feature(best->town->is_neutral);
  features.town_is_held = as_feature(best->town->defence.chance);
  features.town_odds = as_feature(best->town->defence.chance * best->odds);
  features.town_threat = as_feature(best->threat);
  features.next_town_attraction = as_feature(squash(best->onward_attraction));
  features.is_nearest_to_town = as_feature(best->is_nearest);
  features.town_is_rivals = as_feature(best->town->is_rivals);
  features.town_has_walls = as_feature(best->town->has_walls);
}

void FormationFeatureExtractor::describe_targets(const CostedStep& step,
                                                 StepFeatures& features) const {
  for (const MapAnalysis::EnemyForce& enemy_force : analysis_.enemy_forces()) {
    const PerArea<int>& to_enemy = *enemy_force.points;
    if (enemy_force.is_garrison || enemy_force.area == step.area ||
        to_enemy[here_] > kMaxTargetPoints || to_enemy[step.area] >= to_enemy[here_]) {
      continue;
    }
    const int points = points_by(step, to_enemy);
    const BattleOdds odds = odds_against(enemy_force.area, enemy_force.sp);
    if (const float attraction =
            as_feature((0.2 + enemy_force.chance) * (0.2 + odds.wins) * nearness(points - 2, 2));
        attraction > features.target_attraction) {
      features.target_attraction = attraction;
      features.target_odds = as_feature(edge_in(odds));
      features.target_is_in_reach = as_feature(points <= points_);
      features.target_is_beside_friend =
          as_feature(any_of(analysis_.own_forces(), [&](const MapAnalysis::OwnForce& other) {
            return other.formation != &formation_ &&
                   other.formation->status() != Formation::ENGAGED &&
                   knowledge().board.adjacent(other.area, enemy_force.area);
          }));
    }
  }
  for (const Battle& battle : knowledge().battles) {
    if (knowledge().board.contains(battle.area()) &&
        joinable_battle(knowledge(), battle.area()) != nullptr) {
      features.joinable_battles += as_feature(
          2 * gain_in_nearness(step, analysis_.context().paths.points_to(battle.area()), 0.6));
    }
  }
}

StepFeatures FormationFeatureExtractor::step_features(const Step& legal_step) const {
  const Area area = legal_step.area();
  return features_of({legal_step.verb(), area,
                      points_owed(knowledge().board, formation_, area, legal_step.verb())});
}

StepFeatures FormationFeatureExtractor::features_of(const CostedStep& step) const {
  const Area area = step.area;
  const MapAnalysis::Town* town = analysis_.town_at(area);
  StepFeatures features{
      .ground = analysis_.ground_at(area, formation_),
      .attacks = as_feature(step.verb == Step::ATTACK),
      .is_slow = as_feature(squash(step.points_owed - 1)),
      .goes_back = as_feature(last_step_ != nullptr && last_step_->from() == area),
      .regroups = as_feature(squash(sp_to_regroup(area) / 6.0)),
      .capture_value = as_feature(town != nullptr && !town->is_own ? squash(town->swing / 4) : 0),
      .own_objective = as_feature(gain_on_objectives(step, knowledge().army.side())),
      .enemy_objective = as_feature(gain_on_objectives(step, analysis_.evaluator().rival()))};
  describe_fight(step, features);
  describe_towns(step, features);
  describe_targets(step, features);
  return features;
}

StepFeatures FormationFeatureExtractor::detachment_features() const {
  return {.ground = analysis_.ground_at(here_, formation_), .detaches = 1};
}

std::vector<Area> FormationFeatureExtractor::goals_of_marches(std::optional<Area> advised) const {
  std::vector<Area> areas;
  for (const auto* goals : {&towns_to_take_, &towns_to_guard_}) {
    for (const Goal& goal : *goals) {
      areas.push_back(goal.town->area);
    }
  }
  add_nearest(areas, analysis_.enemy_forces(), here_, kMaxEnemiesToSeek);
  add_nearest(areas, analysis_.own_forces(), here_, kMaxFriendsToJoin);
  if (advised && !contains(areas, *advised)) {
    areas.push_back(*advised);
  }
  std::erase_if(areas, [this](Area area) { return area == here_ || area == formation_.area(); });
  return areas;
}

void FormationFeatureExtractor::describe_march(const CostedStep& step,
                                               StepFeatures& features) const {
  const PerArea<int>& to_goal = analysis_.context().paths.points_to(step.area);
  int others_points = 2 * step.points_owed;
  for (const MapAnalysis::OwnForce& other : analysis_.own_forces()) {
    if (other.formation != &formation_) {
      others_points = std::min(others_points, to_goal[other.area]);
    }
  }
  double opposition = 0;
  double edge = 0;
  for (const MapAnalysis::EnemyForce& enemy_force : analysis_.enemy_forces()) {
    if (const int detour =
            (*enemy_force.points)[here_] + to_goal[enemy_force.area] - step.points_owed;
        enemy_force.area != step.area && detour <= 2) {
      const double chance = (0.2 + enemy_force.chance) * power(0.5, detour);
      opposition += chance;
      edge += chance * edge_in(odds_against(enemy_force.area, enemy_force.sp));
    }
  }
  features.march = {.nearness = as_feature(nearness(step.points_owed - 1, 2)),
                    .length = as_feature(squash(step.points_owed / 8.0)),
                    .head_start = as_feature(squash((others_points - step.points_owed) / 2.0)),
                    .opposition = as_feature(squash(opposition)),
                    .odds_on_the_way = as_feature(squash(edge))};
  for (const Goal& wanted : towns_to_take_) {
    if (wanted.town->area == step.area) {
      features.heuristic_value = as_feature(squash(wanted.value / (step.points_owed + kOverhead)));
    }
  }
}

std::vector<FormationFeatureExtractor::Leg> FormationFeatureExtractor::possible_legs(
    std::optional<Area> advised) const {
  std::vector<Leg> legs;
  for (const Area goal : goals_of_marches(advised)) {
    const Step::Verb verb = may_attack(knowledge(), goal) ? Step::ATTACK : Step::MOVE;
    if (const CostedStep step{verb, goal, analysis_.context().paths.points_to(goal)[here_]};
        step.points_owed != kUnreachable) {
      describe_march(step,
                     legs.emplace_back(Leg{goal, step.points_owed, features_of(step)}).features);
    }
  }
  return legs;
}

}  // namespace vedette::bot
