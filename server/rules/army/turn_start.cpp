#include "server/rules/army/turn_start.h"

#include <functional>
#include <set>

#include "common/map/relations.h"
#include "common/rulebook/calendar.h"
#include "server/rules/army/arrivals.h"
#include "server/rules/army/attrition.h"
#include "server/rules/army/recovery.h"
#include "server/rules/context/army_facts.h"

namespace vedette::rules {
namespace {

/// Returns whether anything can happen at the start of a turn. Stragglers count by themselves,
/// since the umpire may end recovery while some are still due.
bool needs_turns(const RuleContext& context) {
  return context.board().setting().has_calendar() || context.rules().has_supply_range() ||
         context.rules().recover_percent() > 0 || any_of(context.board().sides(), [&](Side side) {
           const wire::Army& army = context.army(side);
           return army.has_replacements() || !army.awaited().empty() ||
                  any_of(army.formations(), std::mem_fn(&Formation::has_stragglers));
         });
}

}  // namespace

std::optional<wire::Turn> turn_due(const Board& board, const Position& position) {
  const wire::Turn ended = current_turn(board.setting(), position.table);
  if (position.table.card_number() != ended.last_card() ||
      position.last_turn_begun > ended.number()) {
    return std::nullopt;
  }
  return turn_after(board.setting(), ended);
}

AutoStepResult begin_turn(RuleContext& context) {
  const std::optional<wire::Turn> turn = turn_due(context.board(), context.position());
  if (!turn || !needs_turns(context)) {
    return AutoStepResult::kNotDue;
  }
  context.emit(facts::turn_began(*turn));
  for (const Side side : sides_left(context.board(), context.table())) {
    bring_on_arrivals(context, side, turn->number());
  }
  apply_recovery_and_attrition(context, context.position());
  return AutoStepResult::kActed;
}

void apply_recovery_and_attrition(RuleContext& context, const Position& battles_of) {
  for (const Side side : context.board().sides()) {
    std::set<int> engaged;
    for (const Formation& formation : battles_of.armies[side].formations()) {
      if (formation.status() == Formation::ENGAGED) {
        engaged.insert(formation.number());
      }
    }
    recover_stragglers(context, side, engaged);
    // The first turn has no attrition, since nobody has had a card to get into supply with.
    if (context.position().last_turn_begun > 1) {
      suffer_attrition(context, side, engaged);
    }
  }
}

}  // namespace vedette::rules
