#include "common/bot/realm_policy.h"

#include <algorithm>
#include <ranges>

#include "common/army/supply.h"
#include "common/bot/analysis/rivals.h"
#include "common/orders/paying.h"
#include "common/orders/steps.h"
#include "common/realm/event_tables.h"
#include "common/realm/resources.h"

namespace vedette::bot {
namespace {

/// The bot recruits only if it could pay its upkeep for this many turns, on three quarters of its
/// yields, since it may lose a town.
constexpr int kTurnsOfReserve = 8;
/// A formation may leave supply for a town that is no more than this many steps further on.
constexpr int kStepsToTown = 2;
/// The bot takes one SP to be worth this much of any resource.
constexpr double kWorthOfSp = 2;

double mean_of(const wire::Amount& amount) {
  return (min_of(amount) + max_of(amount)) / 2.0;
}

/// Returns roughly what the option is worth in resources.
double worth_of(const wire::Army& army, const TableEntry& option) {
  const wire::Consequences& effects = option.consequences();
  const bool is_widespread =
      contains(std::array{wire::Consequences::EACH_FORMATION, wire::Consequences::EACH_UNIT,
                          wire::Consequences::EACH_TOWN},
               effects.target());
  const double sp = mean_of(effects.sp()) * (is_widespread ? army.formations_size() : 1) +
                    sp_of(effects.bring_on().units());
  double worth = kWorthOfSp * (sp + effects.card_points()) - effects.freeze();
  for (const wire::Consequences::Change& change : effects.resources()) {
    worth += mean_of(change.by());
  }
  return worth;
}

bool can_sustain(const SideKnowledge& knowledge, const wire::Recruit& recruit) {
  wire::Army larger = knowledge.army;
  *larger.add_formations()->add_units() = recruit.unit();
  return !any_of(knowledge.board.setting().resources(), [&](const wire::Resource& resource) {
    const std::string& name = resource.name();
    const std::int64_t balance =
        expected_yield(knowledge.board, larger, name) * 3 / 4 - upkeep_of(resource, larger);
    return amount_of(larger.resources(), name) - amount_of(recruit.cost(), name) +
               kTurnsOfReserve * balance <
           0;
  });
}

int steps_to_front(const SideKnowledge& knowledge, Area area) {
  int fewest = kUnreachable;
  for (int index = 0; const wire::Town& town : knowledge.board.towns()) {
    const Side owner = knowledge.army.town_owners(index++);
    if (is_fair_game(knowledge, owner)) {
      fewest = std::min(fewest, knowledge.board.straight_line_steps(area, town.area()));
    }
  }
  return fewest;
}

/// A siege is laid as a turn begins, so one that has come in this turn has yet to be tried.
bool has_come_this_turn(const SideKnowledge& knowledge, std::span<const wire::Report> log,
                        const Formation& formation) {
  for (const wire::Report& report : log | std::views::reverse) {
    if (report.fact().has_turn_began()) {
      break;
    }
    if (report.fact().moved().formation() == formation.name()) {
      return true;
    }
  }
  return !knowledge.table.has_turn();
}

/// Returns the weakest formation next to the town, which leaves the rest free to storm it.
const Formation* besieger_of(const SideKnowledge& knowledge, std::span<const wire::Report> log,
                             Area town) {
  const wire::Siege* siege = find_siege(knowledge.army, town);
  const bool is_laid = siege != nullptr && siege->besieger() == knowledge.army.side();
  const bool is_defended =
      find_by(knowledge.army.sightings(), &wire::Sighting::area, town) != nullptr;
  const Formation* weakest = nullptr;
  for (const Formation& formation : knowledge.army.formations()) {
    if (is_defended && !formation.garrison() && knowledge.board.adjacent(formation.area(), town) &&
        (is_laid || has_come_this_turn(knowledge, log, formation)) &&
        (weakest == nullptr || sp_of(formation.units()) < sp_of(weakest->units()))) {
      weakest = &formation;
    }
  }
  return weakest;
}

bool is_near_town_to_take(const SideKnowledge& knowledge, Area area) {
  return steps_to_front(knowledge, area) <= kStepsToTown;
}

}  // namespace

wire::Decision best_decision(const SideKnowledge& knowledge) {
  const wire::Army& army = knowledge.army;
  const TableEntry& entry = entry_behind(knowledge.board.setting(), army.dilemmas(0));
  wire::Decision decision;
  decision.set_dilemma(army.dilemmas(0).number());
  decision.set_option(
      std::ranges::max(std::views::iota(1, entry.options_size() + 1), {}, [&](int option) {
        return std::pair{is_allowed(check_option(army, entry, option)),
                         worth_of(army, entry.options(option - 1))};
      }));
  return decision;
}

std::optional<wire::Purchase> next_purchase(const SideKnowledge& knowledge) {
  std::vector<const wire::Recruit*> list =
      recruits_of(knowledge.board.setting(), knowledge.army.side());
  std::ranges::stable_sort(list, std::greater{},
                           [](const wire::Recruit* one) { return one->unit().sp(); });
  for (const wire::Recruit* recruit : list) {
    if (const std::vector<Area> towns = towns_to_recruit_at(knowledge, *recruit);
        !towns.empty() && can_sustain(knowledge, *recruit)) {
      // A unit is of more use in a formation than alone.
      return make_purchase(recruit->unit().name(), std::ranges::min(towns, {}, [&](Area town) {
                             return std::pair{
                                 formation_to_join(knowledge, recruit->unit(), town) == nullptr,
                                 steps_to_front(knowledge, town)};
                           }));
    }
  }
  return std::nullopt;
}

Strings besiegers_of(const SideKnowledge& knowledge, std::span<const wire::Report> log) {
  Strings names;
  for (int index = 0; const wire::Town& town : knowledge.board.towns()) {
    const Side owner = knowledge.army.town_owners(index++);
    if (const Formation* besieger = town.has_walls() && is_fair_game(knowledge, owner)
                                        ? besieger_of(knowledge, log, town.area())
                                        : nullptr) {
      names.push_back(besieger->name());
    }
  }
  return names;
}

bool strays_from_supply(const SideKnowledge& knowledge, const wire::Step& step) {
  if (knowledge.board.rules().attrition() == 0 || step.verb() == Step::ATTACK) {
    return false;
  }
  const Supply supply{knowledge.board, knowledge.table, knowledge.army};
  return supply.reaches(find_formation(knowledge.army, step.formation())->area()) &&
         !supply.reaches(step.area()) && !is_near_town_to_take(knowledge, step.area());
}

std::optional<wire::Step> step_towards_supply(const SideKnowledge& knowledge) {
  const Board& board = knowledge.board;
  if (board.rules().attrition() == 0) {
    return std::nullopt;
  }
  const Supply supply{board, knowledge.table, knowledge.army};
  std::vector<Area> supplied = board.passable_areas();
  std::erase_if(supplied, [&supply](Area area) { return !supply.reaches(area); });
  const PerArea<int> points = board.points_to(supplied);
  for (const Formation& formation : knowledge.army.formations()) {
    for (const Step& step : supply.reaches(formation.area()) ? std::vector<Step>{}
                                                             : legal_steps(knowledge, formation)) {
      if (step.verb() == Step::MOVE && points[step.area()] < points[formation.area()]) {
        return step;
      }
    }
  }
  return std::nullopt;
}

}  // namespace vedette::bot
