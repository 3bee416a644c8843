#include "common/bot/written_orders.h"

#include <map>
#include <set>

#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/weights.h"
#include "common/bot/analysis/whim.h"
#include "common/bot/heuristic/assaults.h"
#include "common/bot/heuristic/situation.h"
#include "common/orders/authority.h"
#include "common/orders/standing_orders.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

struct Page {
  std::vector<Area> stops;
  wire::Stance stance = wire::STEADY;
  bool is_first = false;
};

/// By formation. It depends on nothing that writing them changes, so the bot can write them one at
/// a time.
using OrderBook = std::map<std::string, Page>;

/// Something that some formations could be sent to do.
struct Mission {
  std::vector<const Column*> columns{};
  Area goal = wire::NO_AREA;
  wire::Stance stance = wire::STEADY;
  int points = 0;
  /// For each point.
  double worth = 0;
};

/// What the outlook's formations can expect to be given in a run. An Ace moves only those that have
/// a march.
double points_in_run(const SideKnowledge& knowledge, std::size_t own_columns) {
  const wire::Rules& rules = knowledge.board.rules();
  double points = 0;
  for (const wire::Grant& grant : rules.card_points()) {
    points += grant.kind() == wire::Grant::EACH ? weights::kPointsOfAce : grant.count();
  }
  const auto all = std::count_if(
      knowledge.army.formations().begin(), knowledge.army.formations().end(),
      [](const Formation& one) { return !one.garrison() && one.status() != Formation::ENGAGED; });
  return points / rules.card_points_size() * cards_per_run(rules) / kSides.size() *
         static_cast<double>(own_columns) / static_cast<double>(std::max<std::ptrdiff_t>(all, 1));
}

/// Hands out the run's points, to the mission that is worth most for them each time.
class Staff {
 public:
  Staff(const Brief& brief, const Character& character)
      : situation_(brief),
        character_(character),
        assaults_(character.level == Level::kEasy ? std::vector<Assault>{}
                                                  : plan_assaults(situation_)) {}

  OrderBook write() && {
    for (double points =
             weights::kOverbooking * points_in_run(situation_.knowledge, situation_.columns.size());
         points > 0;) {
      const Mission mission = std::ranges::max({best_assault(), best_town()}, {}, &Mission::worth);
      if (mission.worth <= 0) {
        break;
      }
      for (const Column* column : mission.columns) {
        Page& orders = book_[column->formation->name()];
        orders.stops.push_back(mission.goal);
        orders.is_first = orders.is_first || goals_.empty();
        orders.stance = orders.stops.size() == 1 ? mission.stance : orders.stance;
      }
      goals_.insert(mission.goal);
      points -= mission.points;
      points_given_[mission.columns.front()->formation->command()] += mission.points;
    }
    return std::move(book_);
  }

 private:
  bool is_busy(const Column* column) const { return book_.contains(column->formation->name()); }

  /// Under a rota every command gets its cards, so one that has little to do comes first.
  double claim_of(const Column& column) const {
    const auto given = points_given_.find(column.formation->command());
    return situation_.knowledge.board.rules().purse() != wire::Rules::ROTA ||
                   given == points_given_.end()
               ? 1
               : 1.0 / (1 + given->second);
  }

  /// If its own army is mostly garrisons, it expects the enemy's towns to hold no worse.
  bool may_be_bold(const Column& column) const {
    const Repeated<Formation>& army = situation_.knowledge.army.formations();
    return column.sp >= weights::kStrengthToBeBold * situation_.enemy.default_sp ||
           2 * std::count_if(army.begin(), army.end(), std::mem_fn(&Formation::garrison)) >
               army.size();
  }

  Mission best_assault() const {
    Mission best;
    for (const Assault& assault : assaults_) {
      const double worth =
          weights::kZealOfOrders * assault.worth * claim_of(*assault.columns.front());
      if (worth > best.worth && !goals_.contains(assault.target) &&
          count_at(situation_.knowledge.army, assault.target) == 0 &&
          !any_of(assault.columns, std::bind_front(&Staff::is_busy, this))) {
        best = {assault.columns, assault.target,
                assault.columns.size() == 1 ? wire::BOLD : wire::STEADY, 1, worth};
        for (const Column* column : assault.columns) {
          best.points += column->reach.points_to_attack(assault.target);
        }
      }
    }
    return best;
  }

  Mission best_town() const {
    Mission best;
    auto choice = static_cast<std::uint64_t>(situation_.knowledge.table.card_number()) << 32U;
    for (const wire::Town& town : situation_.knowledge.board.towns()) {
      const double worth = goals_.contains(town.area()) ? 0 : worth_of_town(town.area());
      for (const Column& column : situation_.columns) {
        const double luck = 1 + weights::kWhimOfOrders * whim(character_.seed, ++choice);
        if (const Mission mission =
                worth > 0 ? march_on(column, town.area(), worth * luck * claim_of(column))
                          : Mission{};
            mission.worth > best.worth) {
          best = mission;
        }
      }
    }
    return best;
  }

  double worth_of_town(Area town) const {
    const double worth =
        situation_.prospects.worth_of_entry(town, situation_.knowledge.army.side());
    if (character_.level == Level::kEasy) {
      return worth > 0 ? 1 : 0;
    }
    const Contact* contact = find_by(situation_.enemy.contacts, &Contact::area, town);
    return worth * (1 - (contact == nullptr ? 0 : contact->chance));
  }

  /// From the end of the march that it has, if it has one.
  Mission march_on(const Column& column, Area town, double worth) const {
    const auto written = book_.find(column.formation->name());
    const std::size_t stops = written == book_.end() ? 0 : written->second.stops.size();
    const int points =
        stops == 0 ? column.reach.points_to(town)
                   : situation_.knowledge.board.crow_steps(written->second.stops.back(), town);
    if (points == 0 || points == kUnreachable || stops >= weights::kMaxStops) {
      return {};
    }
    const double strength = column.sp / situation_.enemy.default_sp;
    return {{&column},
            town,
            may_be_bold(column) ? wire::BOLD : wire::STEADY,
            points,
            worth * situation_.prospects.chance_of_time_for(points) *
                (1 + weights::kStrongLeads * squash(strength - 1)) / (points + weights::kOverhead)};
  }

  Situation situation_;
  Character character_;
  std::vector<Assault> assaults_;
  OrderBook book_;
  std::set<Area> goals_;
  /// By command.
  std::map<std::string, int> points_given_;
};

}  // namespace

wire::Order written_order(const Brief& brief, const Character& character) {
  const SideKnowledge& knowledge = brief.knowledge;
  OrderBook book = Staff{brief, character}.write();
  wire::Order order;
  for (const Formation& formation : knowledge.army.formations()) {
    if (!manoeuvres(knowledge, formation)) {
      continue;
    }
    const auto& [stops, stance, is_first] = book[formation.name()];
    if (stops != stops_of(formation)) {
      *order.mutable_march() = make_march(formation.name(), stops);
      return order;
    }
    if (is_first != (formation.orders().priority() > 0)) {
      order.mutable_instruction()->set_first(is_first);
    } else if (!stops.empty() && stance != formation.orders().stance()) {
      order.mutable_instruction()->set_stance(stance);
    }
    if (order.has_instruction()) {
      order.mutable_instruction()->set_formation(formation.name());
      return order;
    }
  }
  order.mutable_seal()->set_on(true);
  return order;
}

}  // namespace vedette::bot
