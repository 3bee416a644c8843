#include "common/bot/heuristic/planner.h"

#include <algorithm>
#include <vector>

#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/weights.h"
#include "common/bot/analysis/whim.h"
#include "common/bot/heuristic/assaults.h"
#include "common/rulebook/chance_tables.h"

namespace vedette::bot {
namespace {

constexpr int kFurthestThreat = 3;

/// Steps whose worths differ by less than this share are chosen between at whim.
constexpr double kCloseCall = 0.05;

class Planner {
 public:
  explicit Planner(const Brief& brief)
      : brief_(brief), situation_(brief), assaults_(plan_assaults(situation_)) {
    const SideKnowledge& knowledge = brief.knowledge;
    for (const wire::Town& town : knowledge.board.towns()) {
      const double worth = prospects().worth_of_entry(town.area(), knowledge.army.side());
      if (worth > 0) {
        prizes_.push_back({town.area(), worth * (1 - chance_of_enemy(town.area())),
                           fewest_steps_to(town.area())});
      }
    }
  }

  std::vector<WeighedStep> weigh_steps() const {
    std::vector<WeighedStep> weighed;
    for (const Column& column : situation_.columns) {
      std::vector<Step> steps = legal_steps(knowledge(), *column.formation);
      if (steps.empty()) {
        continue;
      }
      const double leaving = worth_of_moving(column.formation->area(), -column.sp);
      // To go straight back would be to dither.
      const wire::Moved* last = step_just_taken(brief_, column.formation->name());
      for (Step& step : steps) {
        const bool dithers =
            last != nullptr && step.area() == last->from() && contact_at(step.area()) == nullptr;
        const double worth = dithers ? 0 : worth_of(column, step, leaving);
        weighed.push_back({column.formation, std::move(step), worth});
      }
    }
    return weighed;
  }

 private:
  struct Prize {
    Area town;
    double worth;
    int fewest_steps;
  };

  const SideKnowledge& knowledge() const { return situation_.knowledge; }
  const Prospects& prospects() const { return situation_.prospects; }
  const Contact* contact_at(Area area) const {
    return find_by(situation_.enemy.contacts, &Contact::area, area);
  }
  double chance_of_enemy(Area area) const {
    const Contact* contact = contact_at(area);
    return contact == nullptr ? 0 : contact->chance;
  }

  int fewest_steps_to(Area area) const {
    int fewest = kUnreachable;
    for (const Column& column : situation_.columns) {
      if (column.formation->status() != Formation::PINNED) {
        fewest = std::min(fewest, column.reach.points_to(area));
      }
    }
    return fewest;
  }

  double worth_of(const Column& column, const Step& step, double leaving) const {
    const Area area = step.area();
    const Assault* assault = find_by(assaults_, &Assault::target, area);
    const bool takes_part = assault != nullptr && contains(assault->columns, &column);
    if (step.verb() == Step::ATTACK) {
      return takes_part && assault->stage == Assault::Stage::kStrike ? assault->worth : 0;
    }
    const double held = chance_of_enemy(area);
    const double marching = draw_of_towns(column, area) + draw_of_assaults(column, area) + leaving +
                            worth_of_moving(area, column.sp);
    if (takes_part && assault->stage == Assault::Stage::kScout) {
      // The strongest leads, since a blunder may leave it to fight alone.
      return assault->worth * column.sp / assault->columns.front()->sp +
             (1 - held) * std::max(marching, 0.0);
    }
    return (1 - held) * marching + (held > 0 ? held * worth_of_meeting(column, area) : 0);
  }

  /// When the formation is not meant to attack what it finds.
  double worth_of_meeting(const Column& column, Area area) const {
    const wire::Rules& rules = knowledge().board.rules();
    const double blunder =
        prospects().worth_of({Clash::Role::kBlunder, area, 1.0 * column.sp, contact_at(area)->sp});
    const bool is_pinned = column.formation->status() == Formation::PINNED;
    return share_of_findings(rules, wire::Rules::COMMITTED) * std::min(blunder, 0.0) +
           ((is_pinned ? 1 : 0) - share_of_findings(rules, wire::Rules::PINNED)) *
               weights::kCostOfPin;
  }

  double draw_of_towns(const Column& column, Area first) const {
    double best = 0;
    double all = 0;
    for (const Prize& prize : prizes_) {
      if (column.reach.leads_to(first, prize.town)) {
        const int steps = column.reach.points_to(prize.town);
        const double draw = prize.worth * prospects().chance_of_time_for(steps) *
                            (steps > prize.fewest_steps ? weights::kSecondComer : 1) /
                            (steps + situation_.overhead);
        best = std::max(best, draw);
        all += draw;
      }
    }
    const double strength = squash(column.sp / situation_.enemy.default_sp - 1);
    // However many towns lie that way, one formation takes them one at a time.
    const double others = std::min(weights::kOtherTowns * (all - best), best);
    return (best + others) * (1 + weights::kStrongLeads * strength);
  }

  double draw_of_assaults(const Column& column, Area first) const {
    double onward = 0;
    double given_up = 0;
    for (const Assault& assault : assaults_) {
      if (!contains(assault.columns, &column)) {
        continue;
      }
      if (column.reach.points_to_attack(assault.target) == 1) {
        given_up = std::max(given_up, weights::kSteadiness * assault.worth);
      } else if (column.reach.leads_to(first, assault.target)) {
        onward = std::max(onward, assault.worth);
      }
    }
    return onward - given_up;
  }

  /// What that much SP arriving in the area, or leaving it, does for its defence.
  double worth_of_moving(Area area, int sp) const {
    int garrison = 0;
    for (const Formation& formation : knowledge().army.formations()) {
      if (formation.area() == area && formation.status() != Formation::ENGAGED) {
        garrison += sp_of(formation.units());
      }
    }
    return exposure(area, garrison + sp) - exposure(area, garrison);
  }

  /// What the enemy is likely to do to an area with that garrison. It is seldom above 0.
  double exposure(Area area, int garrison) const {
    using namespace weights;
    const bool is_town = knowledge().board.town_at(area) != nullptr;
    if (garrison == 0 && !is_town) {
      return 0;
    }
    double chance = kThreatUnseen + (is_town ? kThreatAtTheEnd * prospects().nearness_of_end() : 0);
    double sp = chance * situation_.enemy.default_sp;
    for (const Contact& contact : situation_.enemy.contacts) {
      if (const int steps = knowledge().board.crow_steps(contact.area, area);
          steps > 0 && steps <= kFurthestThreat && !contact.is_garrison) {
        const double threat = kThreat * contact.chance * power(kThreatPerStep, steps - 1);
        chance += threat;
        sp += threat * contact.sp;
      }
    }
    sp /= chance;
    if (const Contact* watched = find_by(situation_.enemy.watched, &Contact::area, area)) {
      chance += kThreatWhenWatched * watched->chance;
    }
    const double outcome =
        garrison == 0 ? prospects().worth_of_entry(area, enemy_of(knowledge().army.side()))
                      : prospects().worth_of({Clash::Role::kDefence, area, 1.0 * garrison, sp});
    return std::min(chance, 1.0) * outcome * (outcome > 0 ? kRashness : 1);
  }

  const Brief& brief_;
  Situation situation_;
  std::vector<Assault> assaults_;
  std::vector<Prize> prizes_;
};

}  // namespace

std::vector<WeighedStep> weigh_steps(const Brief& brief) {
  return Planner{brief}.weigh_steps();
}

std::optional<Step> planned_step(const Brief& brief, std::uint64_t seed) {
  std::optional<Step> best;
  double best_worth = 0;
  auto choice = static_cast<std::uint64_t>(brief.knowledge.table.card_number()) << 32U;
  for (WeighedStep& weighed : weigh_steps(brief)) {
    if (const double worth = weighed.worth * (1 + kCloseCall * whim(seed, ++choice));
        worth > best_worth) {
      best = std::move(weighed.step);
      best_worth = worth;
    }
  }
  return best;
}

}  // namespace vedette::bot
