#include "common/bot/network/leader.h"

#include <algorithm>
#include <functional>

#include "common/battle/battles.h"
#include "common/bot/analysis/curves.h"
#include "common/orders/reorganising.h"
#include "common/orders/score.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

constexpr std::size_t kPrizesConsidered = 6;
constexpr std::size_t kWardsConsidered = 4;
constexpr int kFurthestHunt = 7;
/// Points added to every errand, so that a near one does not always beat a greater one.
constexpr double kOverhead = 1;

double edge_in(const Odds& odds) {
  return odds.wins - odds.loses;
}

}  // namespace

Leader::Leader(const Theatre& theatre, const Formation& formation)
    : theatre_(theatre),
      formation_(formation),
      here_(formation.area()),
      sp_(sp_of(formation.units())),
      points_(knowledge().table.allowance().kind() == wire::Allowance::EACH_FORMATION
                  ? 1
                  : points_left(knowledge().army)),
      last_step_(step_just_taken(theatre.brief(), formation.name())),
      prizes_(choose_goals(false, kPrizesConsidered)),
      wards_(choose_goals(true, kWardsConsidered)) {
  for (auto* goals : {&prizes_, &wards_}) {
    for (Goal& goal : *goals) {
      study(goal);
    }
  }
}

Odds Leader::odds_against(Area area, double enemy_sp, double help) const {
  return odds_of(knowledge().board, {Clash::Role::kAttack, area, sp_ + help, enemy_sp});
}

std::vector<Leader::Goal> Leader::choose_goals(bool is_own, std::size_t most) const {
  const PerArea<int>& from_here = theatre_.brief().atlas.points_to(here_);
  std::vector<Goal> goals;
  for (const Theatre::Town& town : theatre_.towns()) {
    if (town.is_own == is_own && town.swing > 0) {
      goals.push_back({&town, nullptr, town.swing});
    }
  }
  const auto kept = goals.begin() + std::min(std::ssize(goals), static_cast<std::ptrdiff_t>(most));
  std::ranges::partial_sort(goals, kept, std::greater{}, [&](const Goal& goal) {
    const double distance = from_here[goal.town->area] + kOverhead;
    return std::pair{goal.worth / (distance * distance), goal.town->area};
  });
  goals.erase(kept, goals.end());
  return goals;
}

void Leader::study(Goal& goal) const {
  const Theatre::Town& town = *goal.town;
  goal.points = &theatre_.brief().atlas.points_to(town.area);
  goal.threat = squash(theatre_.threat_to(town.area));
  const PerArea<int>& points = *goal.points;
  goal.is_nearest = !any_of(theatre_.friends(), [&](const Theatre::Friend& other) {
    return points[other.area] < points[here_] && other.formation->status() != Formation::ENGAGED;
  });
  if (town.is_own) {
    goal.worth *= theatre_.sp_at(town.area, &formation_) < sp_ / 2 ? 1 : 0.3;
    return;
  }
  if (is_locked(knowledge().battles, town.area)) {
    goal.worth *= 0.3;
  } else if (town.defence.chance > 0) {
    const Odds odds = odds_against(town.area, town.defence.sp);
    goal.odds = edge_in(odds);
    goal.worth *= 1 - town.defence.chance * (1 - 0.7 * odds.wins);
  }
  for (const Theatre::Town& next : theatre_.towns()) {
    if (!next.is_own && &next != &town) {
      goal.leads_on = std::max(goal.leads_on, next.swing / (points[next.area] + kOverhead));
    }
  }
}

FormationSigns Leader::own_signs() const {
  double pull = 0;
  for (const Goal& prize : prizes_) {
    pull = std::max(pull, prize.worth / ((*prize.points)[here_] + kOverhead));
  }
  const Strings swift = words_in(knowledge().board.rules().swift());
  return {.ground = theatre_.ground_at(here_, formation_),
          .strength = sign(squash(2 * (sp_ / theatre_.brief().enemy.default_sp - 1))),
          .rank = sign(sp_ / std::ranges::max(theatre_.friends(), {}, &Theatre::Friend::sp).sp),
          .size = sign(nearness(sp_, 10)),
          .is_pinned = sign(formation_.status() == Formation::PINNED),
          .is_watching = sign(formation_.status() == Formation::WATCHING),
          .is_swift =
              sign(!any_of(formation_.units(),
                           [&](const wire::Unit& unit) { return !contains(swift, unit.type()); })),
          .has_free_point = sign(has_free_point(formation_)),
          .has_just_moved =
              sign(last_step_ != nullptr && last_step_ == step_just_taken(theatre_.brief())),
          .pull = sign(squash(pull))};
}

int Leader::points_by(const Stride& step, const PerArea<int>& points) {
  return step.points_owed + points[step.area];
}

double Leader::gain_in_nearness(const Stride& step, const PerArea<int>& points,
                                double fading) const {
  return power(fading, points_by(step, points) - 1) - power(fading, points[here_]);
}

double Leader::gain_on_objectives(const Stride& step, Side side) const {
  double gain = 0;
  for (const wire::Prize& prize : knowledge().board.setting().decisive()) {
    gain += prize.side() == side
                ? gain_in_nearness(step, theatre_.brief().atlas.points_to(prize.town()), 0.75)
                : 0;
  }
  return squash(5 * gain);
}

int Leader::sp_to_regroup(Area area) const {
  const wire::Rules& rules = knowledge().board.rules();
  int most = 0;
  for (const Theatre::Friend& other : theatre_.friends()) {
    if (other.area == area && rules.reorganise() &&
        other.formation->command() == formation_.command()) {
      const Formation& stronger = other.sp > sp_ ? *other.formation : formation_;
      most = std::max(
          most, std::min(room_in(rules, stronger), static_cast<int>(std::min(other.sp, sp_))));
    }
  }
  return most;
}

void Leader::read_fight(const Stride& step, StepSigns& signs) const {
  const Area area = step.area;
  if (const Battle* battle = joinable_battle(knowledge(), area)) {
    const Clash without = clash_of(*battle, knowledge().army.side());
    const Clash with = clash_of(*battle, knowledge().army.side(), sp_);
    const Odds before = odds_of(knowledge().board, without);
    const Odds after = odds_of(knowledge().board, with);
    signs.joins = signs.is_held = 1;
    signs.odds_with_all = signs.odds_with_help = sign(edge_in(after));
    signs.odds = sign(edge_in(after) - edge_in(before));
    signs.blood = sign(squash((blood_in(with, after) - blood_in(without, before)) / 4));
    return;
  }
  const Theatre::Defence defence = theatre_.defence_of(area);
  if (defence.chance == 0) {
    return;
  }
  double help = 0;
  double all = 0;
  int spare = points_left(knowledge().army) - 1;
  for (const Theatre::Friend& other : theatre_.friends()) {
    const Formation& helper = *other.formation;
    if (&helper != &formation_ && helper.status() != Formation::ENGAGED &&
        knowledge().board.adjacent(other.area, area)) {
      all += other.sp;
      help += can_step(knowledge(), helper, step.verb, area) && spare-- > 0 ? other.sp : 0;
    }
  }
  const Clash clash{Clash::Role::kAttack, area, sp_ + help, defence.sp};
  const Odds odds = odds_of(knowledge().board, clash);
  signs.is_held = sign(defence.chance);
  signs.odds = sign(defence.chance * edge_in(odds_against(area, defence.sp)));
  signs.odds_with_help = sign(defence.chance * edge_in(odds));
  signs.odds_with_all = sign(defence.chance * edge_in(odds_against(area, defence.sp, all)));
  signs.blood = sign(defence.chance * squash(blood_in(clash, odds) / 4));
  signs.overkill =
      sign(defence.chance *
           squash(odds.own_hits / std::min(defence.sp, theatre_.prospects().enemy_margin())));
}

void Leader::read_towns(const Stride& step, StepSigns& signs) const {
  const Goal* best = nullptr;
  double pull = 0;
  double near = 0;
  double far = 0;
  for (const Goal& prize : prizes_) {
    near += prize.worth * gain_in_nearness(step, *prize.points, 0.5);
    far += prize.worth * gain_in_nearness(step, *prize.points, 0.85);
    const int points = points_by(step, *prize.points);
    if (points <= (*prize.points)[here_] && prize.worth > pull * (points + kOverhead)) {
      best = &prize;
      pull = prize.worth / (points + kOverhead);
    }
  }
  signs.near_towns = sign(squash(near));
  signs.far_towns = sign(squash(far));
  double threatened = 0;
  double open = 0;
  for (const Goal& ward : wards_) {
    threatened += ward.worth * ward.threat * gain_in_nearness(step, *ward.points, 0.6);
    open += ward.worth * (ward.is_nearest ? 1 : 0.3) * gain_in_nearness(step, *ward.points, 0.7);
  }
  signs.threatened_towns = sign(squash(threatened));
  signs.open_towns = sign(squash(open));
  if (best == nullptr) {
    return;
  }
  const int points = points_by(step, *best->points);
  signs.pull = sign(squash(pull));
  signs.town_gain = sign(squash(best->town->swing / 5));
  signs.town_nearness = sign(nearness(points - 1, 2));
  signs.town_is_in_reach = sign(points <= points_);
  signs.town_is_in_time = sign(theatre_.prospects().chance_of_time_for(points));
  signs.town_is_neutral = sign(best->town->is_neutral);
  signs.town_is_held = sign(best->town->defence.chance);
  signs.town_odds = sign(best->town->defence.chance * best->odds);
  signs.town_threat = sign(best->threat);
  signs.town_leads_on = sign(squash(best->leads_on));
  signs.is_nearest_to_town = sign(best->is_nearest);
}

void Leader::read_hunt(const Stride& step, StepSigns& signs) const {
  for (const Theatre::Foe& foe : theatre_.foes()) {
    const PerArea<int>& to_foe = *foe.points;
    if (foe.is_garrison || foe.area == step.area || to_foe[here_] > kFurthestHunt ||
        to_foe[step.area] >= to_foe[here_]) {
      continue;
    }
    const int points = points_by(step, to_foe);
    const Odds odds = odds_against(foe.area, foe.sp);
    if (const float hunt = sign((0.2 + foe.chance) * (0.2 + odds.wins) * nearness(points - 2, 2));
        hunt > signs.hunt) {
      signs.hunt = hunt;
      signs.quarry_odds = sign(edge_in(odds));
      signs.quarry_is_in_reach = sign(points <= points_);
      signs.quarry_has_company = sign(any_of(theatre_.friends(), [&](const Theatre::Friend& other) {
        return other.formation != &formation_ && other.formation->status() != Formation::ENGAGED &&
               knowledge().board.adjacent(other.area, foe.area);
      }));
    }
  }
  for (const Battle& battle : knowledge().battles) {
    if (knowledge().board.contains(battle.area()) &&
        joinable_battle(knowledge(), battle.area()) != nullptr) {
      signs.guns +=
          sign(2 * gain_in_nearness(step, theatre_.brief().atlas.points_to(battle.area()), 0.6));
    }
  }
}

StepSigns Leader::signs_of(const Step& order) const {
  const Area area = order.area();
  const Stride step{order.verb(), area,
                    points_owed(knowledge().board, formation_, area, order.verb())};
  const Theatre::Town* town = theatre_.town_at(area);
  StepSigns signs{
      .ground = theatre_.ground_at(area, formation_),
      .attacks = sign(step.verb == Step::ATTACK),
      .is_slow = sign(squash(step.points_owed - 1)),
      .goes_back = sign(last_step_ != nullptr && last_step_->from() == area),
      .regroups = sign(squash(sp_to_regroup(area) / 6.0)),
      .prize = sign(town != nullptr && !town->is_own ? squash(town->swing / 4) : 0),
      .own_objective = sign(gain_on_objectives(step, knowledge().army.side())),
      .enemy_objective = sign(gain_on_objectives(step, enemy_of(knowledge().army.side())))};
  read_fight(step, signs);
  read_towns(step, signs);
  read_hunt(step, signs);
  return signs;
}

}  // namespace vedette::bot
