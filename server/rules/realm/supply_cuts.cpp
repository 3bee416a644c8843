#include "server/rules/realm/supply_cuts.h"

#include <set>

#include "common/army/supply.h"
#include "common/map/relations.h"
#include "server/rules/context/realm_facts.h"

namespace vedette::rules {
namespace {

Strings formations_cut_off(const RuleContext& context, Side side) {
  std::set<Area> held;
  for (const Side other : context.position().sides) {
    for (const Formation& formation : context.army(other).formations()) {
      if (are_hostile(context.table(), side, other)) {
        held.insert(formation.area());
      }
    }
  }
  const wire::Army& army = context.army(side);
  const Supply in_range{context.board(), context.table(), army};
  const Supply past_enemy{context.board(), context.table(), army,
                          [&held](Area area) { return !held.contains(area); }};
  Strings names;
  for (const Formation& formation : army.formations()) {
    if (in_range.reaches(formation.area()) && !past_enemy.reaches(formation.area())) {
      names.push_back(formation.name());
    }
  }
  return names;
}

}  // namespace

void trace_supply(RuleContext& context, Side side) {
  const Strings names =
      context.rules().supply_cut() ? formations_cut_off(context, side) : Strings{};
  if (!names.empty() || any_of(context.army(side).formations(), std::mem_fn(&Formation::cut_off))) {
    context.emit(facts::supply_cut(side, names));
  }
}

}  // namespace vedette::rules
