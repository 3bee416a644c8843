#include "server/rules/realm/strengths.h"

#include "common/army/levelling.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {

void change_strength(RuleContext& context, Side side, wire::Troops troops,
                     wire::StrengthChanged::Cause cause) {
  const int gain = sp_of(troops.units()) -
                   sp_of(find_formation(context.army(side), troops.formation())->units());
  if (gain == 0) {
    return;
  }
  erase_by(*troops.mutable_units(), &wire::Unit::sp, 0);
  wire::Fact fact = facts::strength_changed(side, troops, cause, std::abs(gain));
  if (gain > 0) {
    fact.mutable_strength_changed()->set_is_gain(true);
  }
  context.emit(std::move(fact));
  if (troops.units().empty()) {
    after_leaving(context, side, troops.area());
  }
}

void weaken(RuleContext& context, Side side, std::span<const Formation> formations,
            const UnitFilter& liable, int sp, wire::StrengthChanged::Cause cause) {
  std::vector<int> strengths;
  for (const Formation& formation : formations) {
    for (const wire::Unit& unit : formation.units()) {
      strengths.push_back(liable(formation, unit) ? unit.sp() : 0);
    }
  }
  const std::vector<int> left = levelled(strengths, sp);
  for (std::size_t index = 0; const Formation& formation : formations) {
    wire::Troops troops = troops_of(formation);
    for (wire::Unit& unit : *troops.mutable_units()) {
      unit.set_sp(unit.sp() - (strengths[index] - left[index]));
      ++index;
    }
    change_strength(context, side, std::move(troops), cause);
  }
}

std::vector<Formation> disengaged_formations(const RuleContext& context, Side side,
                                             const Position& battles_of) {
  const std::set<int> engaged = engaged_formations(battles_of, side);
  std::vector<Formation> formations;
  for (const Formation& formation : context.army(side).formations()) {
    if (!engaged.contains(formation.number())) {
      formations.push_back(formation);
    }
  }
  return formations;
}

}  // namespace vedette::rules
