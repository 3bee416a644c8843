#include "server/rules/map/knockouts.h"

#include "common/map/relations.h"
#include "server/rules/context/treaty_facts.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {
namespace {

Side first_broken_side(const RuleContext& context) {
  for (const Side side : context.board().sides()) {
    if (!is_out(context.table(), side) && is_broken(context, side)) {
      return side;
    }
  }
  return wire::NO_SIDE;
}

}  // namespace

/// Troops that have yet to arrive count towards what an army has, and what it started with.
bool is_broken(const RuleContext& context, Side side) {
  const wire::Army& army = context.army(side);
  const std::int64_t awaited = sp_awaited(army);
  return !has_platoons(context.board()) && context.table().phase() != wire::Table::DEPLOYMENT &&
         (sp_of(army) + awaited) * 100 <=
             (army.starting_sp() + awaited) * context.rules().break_percent();
}

bool has_broken_side(const RuleContext& context) {
  return is_side(first_broken_side(context));
}

void knock_out(RuleContext& context, Side side, wire::KnockedOut::Cause cause) {
  const Repeated<Formation> lost = context.army(side).formations();
  context.emit(facts::knocked_out(side, cause));
  for (const Formation& formation : lost) {
    after_leaving(context, side, formation.area());
  }
}

AutoStepResult knock_out_broken_side(RuleContext& context) {
  const Sides sides = context.board().sides();
  // With two sides, or none that is unbroken, the campaign ends instead.
  const bool goes_on = sides.size() > kColours.size() && any_of(sides, [&](Side one) {
                         return !is_out(context.table(), one) && !is_broken(context, one);
                       });
  const Side side = goes_on ? first_broken_side(context) : wire::NO_SIDE;
  if (!is_side(side)) {
    return AutoStepResult::kNotDue;
  }
  knock_out(context, side, wire::KnockedOut::ARMY_BROKEN);
  return AutoStepResult::kActed;
}

}  // namespace vedette::rules
